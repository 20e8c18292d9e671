//! The watcher: the thread that answers signals.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use libc::{
    SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGUSR1, SIGUSR2,
    SIGVTALRM, SIGXCPU, SIGXFSZ, c_int, siginfo_t,
};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::iterator::exfiltrator::WithRawSiginfo;
use signal_hook::iterator::{Handle, SignalsInfo};
use signal_hook::{flag, low_level};

use super::inherited::is_ignored;
use super::{DEFERS_INTERRUPT, DRAFTS, INTERRUPTED, SUSPEND_WANTED, abort, drafts, remove, terminal};
use crate::start_thread;

/// The requests to end, which give status 130 unless they were typed.
const REQUESTS: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];
/// The other signals that end a process, but for those that report a faulty instruction.
const FATAL: [c_int; 9] = [SIGQUIT, SIGALRM, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU];
/// A signal that comes this long after a deferred one finds the command stuck, and ends it at once.
const PATIENCE: Duration = Duration::from_secs(1);
const STACK: usize = 256 << 10;

/// `None` if the system refused the thread. Signals then keep their usual effect.
static WATCHER: LazyLock<Option<Handle>> = LazyLock::new(start_watcher);
/// The deferred signal to die by, or 0.
static DIES_BY: AtomicI32 = AtomicI32::new(0);

pub(crate) fn begin() {
    // A write past the file size limit becomes an ordinary error. By default it kills the process.
    let _ = flag::register(SIGXFSZ, Arc::default());
    abort::exit_at_once();
}

pub(super) fn catch_abort() {
    LazyLock::force(&WATCHER);
}

pub(super) fn catch_fatal() {
    let Some(watcher) = &*WATCHER else { return };
    let signals = REQUESTS.into_iter().chain(FATAL);
    #[cfg(target_os = "linux")]
    let signals =
        signals.chain([libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT]).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    for signal in signals.filter(|&signal| !is_ignored(signal)) {
        // One that is caught already is passed over.
        let _ = watcher.add_signal(signal);
    }
}

pub(super) fn defer_interrupt() {
    let Some(watcher) = &*WATCHER else {
        for signal in REQUESTS.into_iter().chain([SIGQUIT]).filter(|&signal| !is_ignored(signal)) {
            let _ = flag::register(signal, Arc::clone(&INTERRUPTED));
        }
        return;
    };
    catch_fatal();
    // Even where it is ignored: a script can stop a background job in good order with `kill -INT`.
    let _ = watcher.add_signal(SIGINT);
    if !is_ignored(SIGTSTP) {
        let _ = watcher.add_signal(SIGTSTP);
    }
}

pub(super) fn defer_suspend() {
    terminal::remember();
    catch_fatal();
    if let Some(watcher) = WATCHER.as_ref().filter(|_| !is_ignored(SIGTSTP)) {
        let _ = watcher.add_signal(SIGTSTP);
    }
}

pub(super) fn suspend(by_signal: bool) {
    if by_signal {
        let _ = low_level::raise(SIGSTOP);
    } else if terminal::has_job_control() && !is_ignored(SIGTSTP) {
        // The shell takes over only when the whole job has stopped, which the terminal would have seen to.
        let _ = kill_current_process_group(Signal::STOP);
    }
    // `bg` and `kill` resume a job too, but without its terminal. No signal tells of a later `fg`.
    while terminal::is_in_background() && !INTERRUPTED.load(Ordering::SeqCst) {
        thread::sleep(Duration::from_millis(50));
    }
}

pub(super) fn pressed_ctrl_c() {
    DIES_BY.store(SIGINT, Ordering::SeqCst);
    // A script leaves its loop only if it gets the signal too, which the terminal would have seen to.
    if terminal::is_in_foreground() {
        let _ = kill_current_process_group(Signal::INT);
    }
}

pub(super) fn end() {
    match DIES_BY.load(Ordering::SeqCst) {
        0 => {}
        signal => die_by(signal),
    }
}

fn start_watcher() -> Option<Handle> {
    let mut signals = SignalsInfo::<WithRawSiginfo>::new([0; 0]).ok()?;
    let handle = signals.handle();
    // A signal that is caught with nobody listening would be lost, so the thread comes first.
    let watch = move || signals.forever().for_each(|signal| answer(&signal));
    match abort::out_of_reach(|| start_thread(STACK, watch)) {
        Ok(()) => abort::grow_stack(),
        // The command is about to abort, and nobody could clean up then.
        Err(error) if error.kind() == ErrorKind::OutOfMemory => abort::report(),
        Err(_) => return None,
    }

    let _ = handle.add_signal(SIGABRT).and_then(|()| abort::wait_for_watcher());
    Some(handle)
}

fn answer(info: &siginfo_t) {
    static FIRST_DEFERRED: OnceLock<Instant> = OnceLock::new();

    let (signal, is_typed) = (info.si_signo, is_from_kernel(info));
    let dies_by_it = !REQUESTS.contains(&signal) || signal == SIGINT && is_typed;
    let defers = DEFERS_INTERRUPT.load(Ordering::SeqCst);
    match signal {
        SIGINT if is_typed && is_ignored(SIGINT) => {}
        SIGTSTP if is_typed && !terminal::has_job_control() => {}
        SIGTSTP if terminal::is_taken() => SUSPEND_WANTED.store(true, Ordering::SeqCst),
        SIGTSTP => program_runner::while_paused(|| _ = low_level::raise(SIGSTOP)),
        SIGABRT => {
            // The aborting thread may hold the lock, and will never let go.
            let drafts = DRAFTS.try_lock();
            clean_up(drafts.as_ref().map_or(&[], |drafts| drafts));
            if is_from_ourselves(info) { abort::report() } else { die_by(SIGABRT) }
        }
        _ if defers && FIRST_DEFERRED.get_or_init(Instant::now).elapsed() < PATIENCE => {
            if dies_by_it {
                DIES_BY.store(signal, Ordering::SeqCst);
            }
            INTERRUPTED.store(true, Ordering::SeqCst);
        }
        _ => {
            let drafts = drafts();
            clean_up(&drafts);
            if dies_by_it { die_by(signal) } else { low_level::exit(crate::INTERRUPTED.into()) }
        }
    }
}

fn clean_up(drafts: &[PathBuf]) {
    program_runner::kill_all();
    remove(drafts);
    terminal::restore();
}

fn die_by(signal: c_int) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    // A signal that signal-hook cannot raise anew, such as a real-time one, gets the status that a shell would show.
    low_level::exit(128 + signal)
}

/// For SIGINT and SIGTSTP, this means that a key was pressed at the terminal.
fn is_from_kernel(info: &siginfo_t) -> bool {
    cfg_select! {
        target_os = "linux" => { info.si_code == libc::SI_KERNEL }
        any(target_vendor = "apple", target_os = "freebsd") => { info.si_pid == 0 }
        _ => { info.si_code > 0 }
    }
}

fn is_from_ourselves(info: &siginfo_t) -> bool {
    cfg_select! {
        target_os = "linux" => { info.si_code == libc::SI_TKILL }
        any(target_vendor = "apple", target_os = "freebsd") => { info.si_pid.unsigned_abs() == std::process::id() }
        _ => { info.si_code != 0 }
    }
}
