//! Ctrl-C and its kin. One thread answers them all, and is started only when there is something to clean up.

#[cfg(unix)]
mod abort;
#[cfg(unix)]
mod inherited;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use tempfile::NamedTempFile;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub(crate) use platform::begin;

/// The drafts, and some that are gone by now.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static DEFERS_INTERRUPT: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SUSPEND_WANTED: AtomicBool = AtomicBool::new(false);

/// From now on a signal that would end the process only raises the returned flag, and Ctrl-Z also pauses the programs
/// that `program_runner` runs.
///
/// The caller watches the flag, ends its children, and returns [`INTERRUPTED`](crate::INTERRUPTED) to
/// [`run`](crate::run), which knows whether to exit with that or to die by the signal.
pub fn defer_interrupt() -> &'static AtomicBool {
    DEFERS_INTERRUPT.store(true, Ordering::SeqCst);
    platform::defer_interrupt();
    &INTERRUPTED
}

/// For a command that is about to take over the terminal on stdout: from now on a request to suspend only raises the
/// returned flag, and a sudden end, such as a lack of memory, puts the terminal back as it is now.
///
/// When the flag is up or Ctrl-Z is read as a key, the caller restores the terminal, calls [`suspend`], and takes the
/// terminal again.
pub fn defer_suspend() -> &'static AtomicBool {
    platform::defer_suspend();
    &SUSPEND_WANTED
}

/// Stops until the job is in the foreground again or is interrupted, and lowers the flag of [`defer_suspend`]. Without
/// job control, a key stops nothing.
pub fn suspend() {
    platform::suspend(SUSPEND_WANTED.swap(false, Ordering::SeqCst));
}

/// The status to return for a Ctrl-C that was read as a key, once the terminal is restored. The rest of the job gets
/// the signal, and [`run`](crate::run) dies by it.
pub fn pressed_ctrl_c() -> ExitCode {
    platform::pressed_ctrl_c();
    crate::INTERRUPTED.into()
}

/// From now on memory that runs out ends the command with an error of its own, as it does once there is a draft. It
/// costs a thread, so it is for commands that are about to need much memory.
pub fn report_lack_of_memory() {
    platform::catch_abort();
}

/// Creates a draft that no signal will leave behind.
pub(crate) fn remove_on_signal(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    platform::catch_fatal();
    // Held while creating, so that the watcher cannot miss the file.
    let mut drafts = drafts();
    drafts.retain(|path| path.exists());
    let draft = create()?;
    drafts.push(draft.path().to_owned());
    Ok(draft)
}

/// Dies by a deferred signal, if that is how it must end.
pub(crate) fn end() {
    // A watcher that is ending the process holds this for good.
    let _drafts = drafts();
    platform::end();
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove(drafts: &[PathBuf]) {
    for draft in drafts {
        let _ = fs::remove_file(draft);
    }
}
