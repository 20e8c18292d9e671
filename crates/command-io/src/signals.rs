//! Ctrl-C and its kin. A process has one handler, so it lives here.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

use tempfile::NamedTempFile;

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static DEFERRED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// False when Ctrl-C or hang-ups are ignored, as in a background job or under `nohup`: that choice is respected.
static HANDLES_ALL: LazyLock<bool> = LazyLock::new(|| {
    let handles_all = ctrlc::try_set_handler(on_interrupt).is_ok();
    #[cfg(unix)]
    if !handles_all && let Ok(mut requests) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
        let _ = std::thread::Builder::new().spawn(move || requests.forever().for_each(|_| on_interrupt()));
    }
    handles_all
});

/// From now on Ctrl-C, a termination request or a hang-up only raises the returned flag.
///
/// The caller watches it, ends its children, and exits with [`INTERRUPTED`](crate::INTERRUPTED).
pub fn defer_interrupt() -> &'static AtomicBool {
    DEFERRED.store(true, Ordering::SeqCst);
    if !*HANDLES_ALL {
        // Under `nohup`, Ctrl-C would otherwise leave the children running.
        let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&INTERRUPTED));
    }
    &INTERRUPTED
}

/// Creates a draft that an interrupt will not leave behind.
pub(crate) fn remove_on_interrupt(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    LazyLock::force(&HANDLES_ALL);
    // Held while creating, so that the handler cannot miss the file.
    let mut drafts = drafts();
    drafts.retain(|path| path.exists());
    let draft = create()?;
    drafts.push(draft.path().to_owned());
    Ok(draft)
}

/// Makes a write past the file size limit an ordinary error. By default it kills the process.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_interrupt() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    if !DEFERRED.load(Ordering::SeqCst) {
        let drafts = drafts();
        for draft in drafts.iter() {
            let _ = fs::remove_file(draft);
        }
        process::exit(crate::INTERRUPTED.into());
    }
}
