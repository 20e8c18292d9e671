//! A deferred signal sets a flag, which the command polls. A watcher thread handles Ctrl-Z and ends a stuck command.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::{Duration, Instant};

use libc::{
    SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGUSR1, SIGUSR2,
    SIGVTALRM, SIGXCPU, SIGXFSZ, c_int, siginfo_t,
};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithRawSiginfo;
use signal_hook::{flag, low_level};

use super::disposition::{is_ignored, restore_default};
use super::terminal;

/// The signals that end a process by default, except those that report a faulty instruction or a failed write.
const FATAL: [c_int; 13] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
];
/// If a second signal arrives this long after the first, the command counts as stuck and is ended at once.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The number of the deferred signal. It is stored before [`INTERRUPTED`] is set, and means nothing until then.
static DEFERRED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static CTRL_C_WAS_A_KEY: AtomicBool = AtomicBool::new(false);
static SUSPEND_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on a signal that would end the process only sets the returned flag, and Ctrl-Z also pauses the programs
/// that `program_runner` runs.
///
/// The caller must poll the flag, stop its work and return to [`run`](crate::run), which raises the signal again.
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

/// Handles a Ctrl-C that a terminal in raw mode delivered as a key press, as if it were a deferred SIGINT.
pub fn interrupt() {
    if !is_ignored(SIGINT) {
        CTRL_C_WAS_A_KEY.store(true, Ordering::SeqCst);
        DEFERRED.store(SIGINT as usize, Ordering::SeqCst);
        INTERRUPTED.store(true, Ordering::SeqCst);
    }
}

/// From now on SIGTSTP only sets the returned flag. Call it after [`defer_interrupt`], and before switching the
/// terminal on stdout to raw mode.
///
/// When the flag is set or Ctrl-Z is read as a key, the caller must restore the terminal, call [`suspend`], and then
/// set the terminal up again.
pub fn defer_suspend() -> &'static AtomicBool {
    terminal::save_settings();
    &SUSPEND_WANTED
}

/// Clears the flag of [`defer_suspend`], and stops the process until it is in the foreground again or is interrupted.
///
/// Without job control the key Ctrl-Z is ignored, because no shell could resume the process.
pub fn suspend() {
    if SUSPEND_WANTED.swap(false, Ordering::SeqCst) {
        let _ = low_level::raise(SIGSTOP);
    } else if terminal::has_job_control() && !is_ignored(SIGTSTP) {
        // A terminal in raw mode sends no signal, and the shell waits until every process of the job has stopped.
        let _ = kill_current_process_group(Signal::STOP);
    }
    // `bg` resumes a job without giving it the terminal. A later `fg` sends no signal, so this has to poll.
    while terminal::is_in_background() && !INTERRUPTED.load(Ordering::SeqCst) {
        thread::sleep(Duration::from_millis(50));
    }
}

/// Makes a write past the limit on file sizes an ordinary error. By default it kills the process.
pub(crate) fn fail_oversized_writes() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}

/// Ends the process with the deferred signal, if there was one.
pub(crate) fn raise_deferred() {
    // A calling script stops only if it gets the signal too, but a terminal in raw mode has not sent one.
    if CTRL_C_WAS_A_KEY.load(Ordering::SeqCst) && terminal::is_in_foreground() {
        let _ = kill_current_process_group(Signal::INT);
    }
    if INTERRUPTED.load(Ordering::SeqCst) {
        exit_by(DEFERRED.load(Ordering::SeqCst) as c_int);
    }
}

/// Returns the signals that would end this process. Those that it was started with as ignored stay ignored.
fn fatal_signals() -> impl Iterator<Item = c_int> {
    let signals = FATAL.into_iter();
    #[cfg(target_os = "linux")]
    let signals =
        signals.chain([libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT]).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals.filter(|&signal| !is_ignored(signal))
}

/// Starts the watcher thread. If the system refuses another thread, Ctrl-Z keeps its usual effect.
fn start_watcher() {
    let Ok(signals) = SignalsInfo::<WithRawSiginfo>::new([0; 0]) else { return };
    let handle = signals.handle();
    // The signals are added only once the thread exists, because they would otherwise be caught and never handled.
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
            SIGTSTP if terminal::is_taken_over() => SUSPEND_WANTED.store(true, Ordering::SeqCst),
            SIGTSTP => program_runner::while_paused(|| _ = low_level::raise(SIGSTOP)),
            _ if first_deferred.get_or_insert_with(Instant::now).elapsed() < GRACE_PERIOD => {}
            signal => {
                program_runner::kill_all();
                terminal::restore();
                exit_by(signal);
            }
        }
    }
}

fn exit_by(signal: c_int) -> ! {
    restore_default(signal);
    let _ = low_level::raise(signal);
    // The process survives if the signal is blocked, or if it is the first process of a container.
    low_level::exit(128 + signal)
}

/// Returns whether the signal comes from the kernel, which sends SIGTSTP only for a key that was pressed at the terminal.
fn is_typed(info: &siginfo_t) -> bool {
    cfg_select! {
        target_os = "linux" => { info.si_code == libc::SI_KERNEL }
        any(target_vendor = "apple", target_os = "freebsd") => { info.si_pid == 0 }
        _ => { info.si_code > 0 }
    }
}
