//! Job control, and restoring a terminal that the command has switched to raw mode.

use std::sync::OnceLock;

use rustix::process::{getpgrp, getsid};
use rustix::stdio::stdout;
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

/// The escape sequences that leave the alternate screen and show the cursor.
const LEAVE_SCREEN: &[u8] = b"\x1b[?1049l\x1b[?25h";

/// The terminal's settings from before the command took it over.
static SETTINGS: OnceLock<Termios> = OnceLock::new();

pub(super) fn save_settings() {
    if let Ok(settings) = tcgetattr(stdout()) {
        let _ = SETTINGS.set(settings);
    }
}

pub(super) fn is_taken_over() -> bool {
    SETTINGS.get().is_some()
}

/// If stdout is not this session's terminal, both this and [`is_in_background`] return false.
pub(super) fn is_in_foreground() -> bool {
    tcgetpgrp(stdout()) == Ok(getpgrp())
}

/// A background job must leave the terminal alone, because the shell is using it.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Restores the terminal for a command that is stuck. It bypasses `io::stdout`, whose lock the command may be holding.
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

/// Returns whether a shell could resume this command if it stopped. Such a shell gives each job its own process group.
/// Under `ssh -t COMMAND`, for example, there is none.
pub(super) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}
