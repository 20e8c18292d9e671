//! Signals that are sent, and keys that are typed at a terminal.

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Once};
use std::thread::sleep;
use std::time::Duration;

use pty_process::blocking::{Command, Pty, open};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTSTP};

use crate::support::{Folder, PASTURE, SCREAMERS, text, wait_until};

const ENDLESS: &str = "stats world.in --turns 1e18 -o /dev/null --plot old.svg";
const JUDGE: &str = "judge --time-limit 600 --save-failure old.svg -- sh -c 'sleep 600 & echo $! >id; mv id pid; wait'";

/// The command in a terminal of its own, beside a file `old.svg`.
struct Session {
    folder: Folder,
    terminal: Pty,
    child: Child,
}

impl Session {
    /// In `script`, `$0` is the command.
    fn start(script: &str) -> Self {
        // Tests that run in the background inherit these as ignored. A signal that we catch is not passed on so.
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| {
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTSTP] {
                signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
            }
        });
        let folder = Folder::with(PASTURE);
        fs::write(folder.path("old.svg"), "old").unwrap();
        let (terminal, pts) = open().unwrap();
        let shell = Command::new("sh").args(["-c", &format!("ulimit -c 0; {script}"), SCREAMERS]);
        Self { child: shell.current_dir(folder.path("")).spawn(pts).unwrap(), folder, terminal }
    }

    /// Starts the command itself, and waits until it has something to clean up.
    fn at_work(setup: &str, arguments: &str) -> Self {
        let session = Self::start(&format!("{setup} exec \"$0\" {arguments} >/dev/null 2>&1"));
        wait_until("it is at work", || if arguments == JUDGE { session.has("pid") } else { session.has(".draft") });
        session
    }

    fn has(&self, start: &str) -> bool {
        self.folder.names().iter().any(|name| name.starts_with(start))
    }

    fn press(&self, keys: &str) {
        (&self.terminal).write_all(keys.as_bytes()).unwrap();
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// How it ended, having left no draft and no process, and the old file whole.
    fn clean_end(mut self) -> ExitStatus {
        wait_until("it ends", || self.child.try_wait().unwrap().is_some());
        assert!(!self.has(".draft") && self.folder.read("old.svg") == b"old");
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
fn a_request_from_a_program_gives_status_130_whatever_else_is_ignored() {
    let requests =
        [("", Signal::INT), ("", Signal::TERM), ("trap '' HUP;", Signal::INT), ("trap '' INT;", Signal::HUP)];
    for arguments in [ENDLESS, JUDGE] {
        for (setup, signal) in requests {
            let session = Session::at_work(setup, arguments);
            session.send(signal);
            assert_eq!(session.clean_end().code(), Some(130), "{setup} {signal:?} {arguments}");
        }
    }
}

#[test]
fn every_other_fatal_signal_is_died_by_after_cleaning_up() {
    for signal in [Signal::QUIT, Signal::USR1, Signal::USR2, Signal::ALARM, Signal::XCPU, Signal::ABORT] {
        for arguments in [ENDLESS, JUDGE] {
            let session = Session::at_work("trap '' INT HUP;", arguments);
            session.send(signal);
            assert_eq!(session.clean_end().signal(), Some(signal.as_raw()), "{arguments}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_is_answered_whichever_thread_gets_it() {
    for (signal, index) in [Signal::ABORT, Signal::USR1].into_iter().flat_map(|signal| [(signal, 0), (signal, 1)]) {
        let session = Session::at_work("", ENDLESS);
        // Sent to a thread's id, it is still for the whole process, but that thread is asked first.
        let thread = fs::read_dir(format!("/proc/{}/task", session.child.id())).unwrap().nth(index).unwrap().unwrap();
        kill_process(Pid::from_raw(thread.file_name().to_str().unwrap().parse().unwrap()).unwrap(), signal).unwrap();
        assert_eq!(session.clean_end().signal(), Some(signal.as_raw()), "thread {index}");
    }
}

#[test]
fn what_is_ignored_stays_ignored_and_ctrl_z_needs_a_shell_that_can_resume() {
    for arguments in [ENDLESS, JUDGE] {
        let session = Session::at_work("trap '' INT HUP;", arguments);
        session.send(Signal::HUP);
        session.press("\x03\x1a");
        sleep(Duration::from_millis(100));
        assert!(session.has(".draft"));
        session.send(Signal::TERM);
        assert_eq!(session.clean_end().code(), Some(130));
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
