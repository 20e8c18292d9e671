//! Signals that are sent, and keys that are typed at a terminal.

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::thread::sleep;
use std::time::Duration;

use pty_process::blocking::{Command, Pty, open};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use signal_hook::consts::{SIGINT, SIGQUIT};

use crate::support::{Folder, PASTURE, SCREAMERS, text, unignore_signals, wait_until};

const ENDLESS: &str = "stats world.in --turns 1e18 -o /dev/null --plot old.svg";
const JUDGE: &str = "judge --time-limit 600 --save-failure old.in -- sh -c 'sleep 600 & echo $! >id; mv id pid; wait'";
const OLD_FILES: [&str; 2] = ["old.svg", "old.in"];

/// The command in a terminal of its own, beside the old files.
struct Session {
    folder: Folder,
    terminal: Pty,
    child: Child,
}

impl Session {
    /// In `script`, `$0` is the command.
    fn start(script: &str) -> Self {
        unignore_signals();
        let folder = Folder::with(PASTURE);
        OLD_FILES.iter().for_each(|name| fs::write(folder.path(name), "old").unwrap());
        let (terminal, pts) = open().unwrap();
        let shell = Command::new("sh").args(["-c", &format!("ulimit -c 0; {script}"), SCREAMERS]);
        Self { child: shell.current_dir(folder.path("")).spawn(pts).unwrap(), folder, terminal }
    }

    /// Starts the command itself, and waits until it has something to clean up.
    fn at_work(setup: &str, arguments: &str) -> Self {
        let session = Self::start(&format!("{setup} exec \"$0\" {arguments} >/dev/null 2>&1"));
        wait_until("it is at work", || if arguments == JUDGE { session.has("pid") } else { session.has_draft() });
        session
    }

    fn has(&self, start: &str) -> bool {
        self.folder.names().iter().any(|name| name.starts_with(start))
    }

    fn has_draft(&self) -> bool {
        !self.folder.drafts(&self.child).is_empty()
    }

    fn press(&self, keys: &str) {
        (&self.terminal).write_all(keys.as_bytes()).unwrap();
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// How it ended, having left no process, the old files whole, and on Linux no draft.
    fn clean_end(mut self) -> ExitStatus {
        wait_until("it ends", || self.child.try_wait().unwrap().is_some());
        OLD_FILES.iter().for_each(|name| assert_eq!(self.folder.read(name), b"old"));
        assert!(!(cfg!(target_os = "linux") && self.has(".")));
        if self.has("pid") {
            let pid = Pid::from_raw(text(self.folder.read("pid")).trim().parse().unwrap()).unwrap();
            wait_until("the program's child ends", || test_kill_process(pid).is_err());
        }
        self.child.wait().unwrap()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_typed_ctrl_c_or_ctrl_backslash_is_died_by_so_that_a_loop_stops() {
    for arguments in [ENDLESS, JUDGE] {
        for (setup, key, signal) in [("", "\x03", SIGINT), ("trap '' HUP;", "\x03", SIGINT), ("", "\x1c", SIGQUIT)] {
            let session = Session::at_work(setup, arguments);
            session.press(key);
            assert_eq!(session.clean_end().signal(), Some(signal), "{setup} {arguments}");
        }
    }
}

#[test]
fn a_command_dies_by_the_signal_that_it_got_after_ending_its_children() {
    let requests = [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT];
    for signal in requests.into_iter().chain([Signal::USR1, Signal::USR2, Signal::ALARM, Signal::XCPU, Signal::ABORT]) {
        for arguments in [ENDLESS, JUDGE] {
            let session = Session::at_work("", arguments);
            session.send(signal);
            assert_eq!(session.clean_end().signal(), Some(signal.as_raw()), "{arguments}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_dies_by_the_signals_that_only_linux_has_too() {
    const REAL_TIME: i32 = 40;
    for signal in [Signal::IO.as_raw(), Signal::POWER.as_raw(), REAL_TIME] {
        let session = Session::at_work("", JUDGE);
        assert_eq!(session.folder.script(&format!("kill -{signal} {}", session.child.id())).0, Some(0));
        assert_eq!(session.clean_end().signal(), Some(signal));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn not_even_sigkill_leaves_a_draft() {
    let session = Session::at_work("", ENDLESS);
    session.send(Signal::KILL);
    assert_eq!(session.clean_end().signal(), Some(Signal::KILL.as_raw()));
}

#[test]
fn a_later_signal_ends_a_command_that_is_stuck() {
    // Nobody reads the pipe, so the sweep soon waits in a write.
    let sweep = "sweep --rows 2,3 --seeds 1e12 -o pipe --plot old.svg";
    let mut session = Session::at_work("mkfifo pipe; exec 3<>pipe;", sweep);
    sleep(Duration::from_millis(500));
    wait_until("it ends", || {
        session.send(Signal::TERM);
        session.child.try_wait().unwrap().is_some()
    });
    assert_eq!(session.clean_end().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn what_is_ignored_stays_ignored_and_ctrl_z_needs_a_shell_that_can_resume() {
    for arguments in [ENDLESS, JUDGE] {
        let session = Session::at_work("trap '' INT HUP;", arguments);
        session.send(Signal::HUP);
        session.send(Signal::INT);
        session.press("\x03\x1a");
        sleep(Duration::from_millis(100));
        assert!(session.has_draft());
        session.send(Signal::TERM);
        assert_eq!(session.clean_end().signal(), Some(Signal::TERM.as_raw()));
    }
}

#[test]
fn ctrl_z_pauses_a_solution_until_the_shell_resumes_it() {
    let solution = "echo . >>beats; until [ -e resumed ]; do echo . >>beats; sleep 0.01; done; exec \"$0\"";
    let judge = format!("\"$0\" judge --case world.in --time-limit 60 -- sh -c '{solution}' \"$0\" >report 2>&1");
    let session = Session::start(&format!("set -m; {judge}; : >stopped; read _; : >resumed; fg"));
    wait_until("the solution runs", || session.has("beats"));
    session.press("\x1a");
    wait_until("the shell takes over", || session.has("stopped"));
    let beats_after_a_while = || {
        sleep(Duration::from_millis(100));
        session.folder.read("beats").len()
    };
    assert_eq!(beats_after_a_while(), beats_after_a_while());
    session.press("\n");
    assert_eq!(session.clean_end().code(), Some(0));
}
