//! Memory that runs out.
//!
//! Large allocations are fallible, but any small one can be the last straw. Rust then prints a line and aborts, and it
//! has no stable hook for that. So SIGABRT is caught, and ends the command as an error does.

use std::hint;
use std::io::{self, Write};
use std::mem::{self, MaybeUninit};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use libc::SIGABRT;
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use rustix::io::ioctl_fionbio;
use signal_hook::{flag, low_level};

use crate::exit::FAILED;

static EXITS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// While there is nothing to clean up, only the status needs putting right.
pub(super) fn exit_at_once() {
    let _ = flag::register_conditional_shutdown(SIGABRT, FAILED.into(), Arc::clone(&EXITS_AT_ONCE));
}

/// Keeps an aborting thread in its signal handler, for the process dies as soon as that returns.
///
/// The one way in which safe code can make a handler wait is to have it write to a full pipe. The watcher must already
/// be listening for SIGABRT, since handlers run in the order of their registration.
pub(super) fn wait_for_watcher() -> io::Result<()> {
    let (unread, mut pipe) = io::pipe()?;
    mem::forget(unread);
    ioctl_fionbio(&pipe, true)?;
    while pipe.write(&[0; 1 << 14]).is_ok() {}
    // Registering makes the pipe non-blocking, so it must come before the switch back.
    low_level::pipe::register(SIGABRT, pipe.try_clone()?)?;
    ioctl_fionbio(&pipe, false)?;
    EXITS_AT_ONCE.store(false, Ordering::SeqCst);
    Ok(())
}

/// Starts a thread that is never handed SIGABRT. The watcher would wait in the handler for itself.
pub(super) fn out_of_reach<T>(start_thread: impl FnOnce() -> T) -> T {
    // A new thread inherits what is blocked.
    let before = SigSet::from(Signal::SIGABRT).thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let started = start_thread();
    let _ = before.and_then(|before| before.thread_set_mask());
    started
}

/// The main thread's stack takes memory as it grows, and when it gets none there is a fault instead of an abort.
#[inline(never)]
pub(super) fn grow_stack() {
    let mut room = MaybeUninit::<[u8; 384 << 10]>::uninit();
    hint::black_box(&mut room);
}

/// It allocates nothing, and does not wait for the lock on stderr.
pub(super) fn report() -> ! {
    let _ = rustix::io::write(rustix::stdio::stderr(), b"error: there is not enough memory to go on\n");
    low_level::exit(FAILED.into())
}
