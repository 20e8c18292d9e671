//! Job control, and a terminal that the command has taken over.

use std::sync::OnceLock;

use rustix::process::{getpgrp, getsid};
use rustix::stdio::stdout;
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

/// Leaves the alternate screen, and shows the cursor.
const LEAVE_SCREEN: &[u8] = b"\x1b[?1049l\x1b[?25h";

static SETTINGS: OnceLock<Termios> = OnceLock::new();

pub(super) fn remember() {
    if let Ok(settings) = tcgetattr(stdout()) {
        let _ = SETTINGS.set(settings);
    }
}

pub(super) fn is_taken() -> bool {
    SETTINGS.get().is_some()
}

/// Neither this nor [`is_in_background`] holds on a terminal of another session.
pub(super) fn is_in_foreground() -> bool {
    tcgetpgrp(stdout()) == Ok(getpgrp())
}

/// The terminal and its settings are then the shell's.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// For a command that is stuck, and may hold the lock on stdout.
pub(super) fn restore() {
    let is_raw = |now: Termios| !now.local_modes.contains(LocalModes::ICANON);
    if let Some(settings) = SETTINGS.get()
        && !is_in_background()
        && tcgetattr(stdout()).is_ok_and(is_raw)
    {
        let _ = rustix::io::write(stdout(), LEAVE_SCREEN);
        let _ = tcsetattr(stdout(), OptionalActions::Now, settings);
    }
}

/// A shell gives each job a group of its own. Without one, as under `ssh -t`, nobody could resume a stopped command.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}
