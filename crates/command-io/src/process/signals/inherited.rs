//! The signals that the parent has set to be ignored, as `nohup` and a script's `&` do. That choice is respected.

use std::fs;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use libc::{
    SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGUSR1, SIGUSR2, SIGVTALRM,
    SIGXCPU, c_int,
};

/// The signals that end a process, but for those that report a faulty instruction or a failed write.
const FATAL: [c_int; 13] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGPROF, SIGSYS, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU,
];

/// A bit for each signal, from 1. Safe code cannot ask `sigaction`.
static IGNORED: LazyLock<u64> = LazyLock::new(|| ask_linux().or_else(|| ask_shell("")).unwrap_or(0));

/// The first call must come before a handler replaces what was inherited.
pub(super) fn is_ignored(signal: c_int) -> bool {
    *IGNORED & bit(signal) != 0
}

/// The signals that would end this process.
pub(super) fn fatal_signals() -> impl Iterator<Item = c_int> {
    let signals = FATAL.into_iter();
    #[cfg(target_os = "linux")]
    let signals =
        signals.chain([libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT]).chain(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals.filter(|&signal| !is_ignored(signal))
}

fn ask_linux() -> Option<u64> {
    let status = String::from_utf8_lossy(&fs::read("/proc/self/status").ok()?).into_owned();
    u64::from_str_radix(status.split_once("\nSigIgn:")?.1.split_whitespace().next()?, 16).ok()
}

/// A shell inherits the same, and cannot trap a signal that was ignored when it started.
fn ask_shell(prelude: &str) -> Option<u64> {
    let script = r#"for signal; do trap "echo $signal" "$signal"; kill -"$signal" $$; done"#;
    let asked = || FATAL.into_iter().chain([SIGTSTP]);
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("{prelude}exec /bin/sh -c '{script}' sh \"$@\""), "sh"]).stdin(Stdio::null());
    let output =
        shell.args(asked().map(|signal| signal.to_string())).output().ok().filter(|ran| ran.status.success())?;
    let trapped = String::from_utf8_lossy(&output.stdout);
    Some(asked().filter(|signal| !trapped.lines().any(|line| line == signal.to_string())).map(bit).sum())
}

fn bit(signal: c_int) -> u64 {
    1_u64.checked_shl(signal.unsigned_abs() - 1).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_tells_which_signals_are_ignored() {
        let before = ask_shell("").unwrap();
        assert_eq!(before & bit(SIGTERM), 0);
        assert_eq!(ask_shell("trap '' HUP XCPU; "), Some(before | bit(SIGHUP) | bit(SIGXCPU)));
    }
}
