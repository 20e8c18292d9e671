//! A deferred signal raises a flag, which the command watches. One thread answers Ctrl-Z and ends a stuck command.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::{Duration, Instant};

use libc::{SIGINT, SIGSTOP, SIGTSTP, SIGXFSZ, c_int, siginfo_t};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;
use signal_hook::{flag, low_level};

use super::inherited::{fatal_signals, is_ignored};
use super::terminal;

/// A signal that comes this long after a deferred one finds the command stuck, and ends it at once.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The number of the deferred signal. It is stored before [`INTERRUPTED`] is raised, and means nothing until then.
static DEFERRED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static CTRL_C_WAS_A_KEY: AtomicBool = AtomicBool::new(false);
static SUSPEND_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on a signal that would end the process only raises the returned flag, and Ctrl-Z also pauses the programs
/// that `program_runner` runs.
///
/// The caller watches the flag, ends its work and returns to [`run`](crate::run), which dies by the signal.
pub fn defer_interrupt() -> &'static AtomicBool {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        for signal in fatal_signals() {
            let _ = flag::register_usize(signal, Arc::clone(&DEFERRED), signal as usize);
            let _ = flag::register(signal, Arc::clone(&INTERRUPTED));
        }
        start_watcher();
    });
    &INTERRUPTED
}

/// Answers a Ctrl-C that a raw terminal delivered as a key, as if it were the deferred signal.
pub fn interrupt() {
    if !is_ignored(SIGINT) {
        CTRL_C_WAS_A_KEY.store(true, Ordering::SeqCst);
        DEFERRED.store(SIGINT as usize, Ordering::SeqCst);
        INTERRUPTED.store(true, Ordering::SeqCst);
    }
}

/// For a command that defers interrupts and is about to take over the terminal on stdout: from now on a request to
/// suspend only raises the returned flag.
///
/// When the flag is up or Ctrl-Z is read as a key, the caller restores the terminal, calls [`suspend`], and takes the
/// terminal again.
pub fn defer_suspend() -> &'static AtomicBool {
    terminal::remember();
    &SUSPEND_WANTED
}

/// Stops until the job is in the foreground again or is interrupted, and lowers the flag of [`defer_suspend`]. Without
/// job control, a key stops nothing.
pub fn suspend() {
    if SUSPEND_WANTED.swap(false, Ordering::SeqCst) {
        let _ = low_level::raise(SIGSTOP);
    } else if terminal::has_job_control() && !is_ignored(SIGTSTP) {
        // The shell takes over only when the whole job has stopped, and a raw terminal stops nobody.
        let _ = kill_current_process_group(Signal::STOP);
    }
    // `bg` and `kill` resume a job too, but without its terminal. No signal tells of a later `fg`.
    while terminal::is_in_background() && !INTERRUPTED.load(Ordering::SeqCst) {
        thread::sleep(Duration::from_millis(50));
    }
}

/// Makes a write past the limit on file sizes an ordinary error. By default it kills the process.
pub(crate) fn fail_oversized_writes() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}

pub(crate) fn die_by_deferred() {
    // A script leaves its loop only if it gets the signal too, and a raw terminal sends it to nobody.
    if CTRL_C_WAS_A_KEY.load(Ordering::SeqCst) && terminal::is_in_foreground() {
        let _ = kill_current_process_group(Signal::INT);
    }
    if INTERRUPTED.load(Ordering::SeqCst) {
        die_by(DEFERRED.load(Ordering::SeqCst) as c_int);
    }
}

/// If the system refuses the thread, Ctrl-Z keeps its usual effect.
fn start_watcher() {
    let Ok(signals) = SignalsInfo::<WithRawSiginfo>::new([0; 0]) else { return };
    let handle = signals.handle();
    // A signal that is caught with nobody listening would be lost, so the thread comes first.
    if thread::Builder::new().spawn(move || watch(signals)).is_ok() {
        for signal in fatal_signals().chain((!is_ignored(SIGTSTP)).then_some(SIGTSTP)) {
            let _ = handle.add_signal(signal);
        }
    }
}

fn watch(mut signals: SignalsInfo<WithRawSiginfo>) {
    let mut first_deferred = None;
    for info in &mut signals {
        match info.si_signo {
            SIGTSTP if is_typed(&info) && !terminal::has_job_control() => {}
            SIGTSTP if terminal::is_taken() => SUSPEND_WANTED.store(true, Ordering::SeqCst),
            SIGTSTP => program_runner::while_paused(|| _ = low_level::raise(SIGSTOP)),
            _ if first_deferred.get_or_insert_with(Instant::now).elapsed() < GRACE_PERIOD => {}
            signal => {
                program_runner::kill_all();
                terminal::restore();
                die_by(signal);
            }
        }
    }
}

fn die_by(signal: c_int) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    // signal-hook cannot uncatch the signals that only Linux has, but a new program starts with none caught.
    let _ = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).exec();
    low_level::exit(128 + signal)
}

/// Whether the signal comes from the kernel, which sends SIGTSTP only for a key that was pressed at the terminal.
fn is_typed(info: &siginfo_t) -> bool {
    cfg_select! {
        target_os = "linux" => { info.si_code == libc::SI_KERNEL }
        any(target_vendor = "apple", target_os = "freebsd") => { info.si_pid == 0 }
        _ => { info.si_code > 0 }
    }
}
