//! The runner against programs that misbehave.
#![cfg(unix)]

mod alone;
mod limits;

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use program_runner::{Ending, Limits, Outcome, RunError, STDERR_KEPT, run, start_hint};
use rustix::process::{Pid, test_kill_process};

const AMPLE: Limits =
    Limits { time: Duration::from_secs(60), stdout: 1 << 20, stderr: 1 << 20, stack: None, memory: None };
const BRIEF: Limits = Limits { time: Duration::from_millis(200), ..AMPLE };
static NEVER: AtomicBool = AtomicBool::new(false);

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

fn outcome(script: &str, limits: Limits) -> Outcome {
    run(shell(script), b"", limits, &NEVER).unwrap()
}

fn parse_pid(text: &[u8]) -> Pid {
    Pid::from_raw(str::from_utf8(text).unwrap().trim().parse().unwrap()).unwrap()
}

/// Waits a while, since on some systems it is for `init` to clear a killed process away.
fn assert_ends(pid: &[u8]) {
    let pid = parse_pid(pid);
    let is_gone = |_| {
        thread::sleep(Duration::from_millis(10));
        test_kill_process(pid).is_err()
    };
    assert!((0..3000).any(is_gone), "process {pid:?} lives on");
}

#[test]
fn bytes_pass_through_unchanged() {
    let input: Vec<u8> = (0..=255).cycle().take(300_000).collect();
    let outcome = run(Command::new("cat"), &input, AMPLE, &NEVER).unwrap();
    assert_eq!((outcome.ending, outcome.stdout == input), (Ending::Success, true));
}

#[test]
fn a_program_need_not_read_its_input() {
    let outcome = run(shell("echo done"), &vec![b'.'; 1 << 20], AMPLE, &NEVER).unwrap();
    assert_eq!((outcome.ending, outcome.stdout), (Ending::Success, b"done\n".to_vec()));
}

#[test]
fn arguments_meet_no_shell() {
    let mut command = Command::new("printf");
    command.args(["%s|", "a b", "$HOME", "*", ""]);
    assert_eq!(run(command, b"", AMPLE, &NEVER).unwrap().stdout, b"a b|$HOME|*||");
}

#[test]
fn a_failure_keeps_its_status_and_stderr() {
    let Outcome { ending: Ending::Failure(status), stderr, .. } = outcome("echo oops >&2; exit 3", AMPLE) else {
        panic!("not a failure")
    };
    assert_eq!((status.code(), stderr), (Some(3), b"oops\n".to_vec()));
    assert!(matches!(outcome("kill -9 $$", AMPLE).ending, Ending::Failure(status) if status.code().is_none()));
}

#[test]
fn a_missing_program_is_an_error_that_names_it() {
    let error = run(Command::new("./no such program"), b"", AMPLE, &NEVER).unwrap_err();
    assert_eq!(error.to_string(), "cannot start ./no such program");
}

#[test]
fn a_file_that_does_not_start_gets_a_hint_for_its_kind() {
    let folder = tempfile::tempdir().unwrap();
    let hint = |program: &str| match run(Command::new(program), b"", AMPLE, &NEVER) {
        Err(RunError::Start { program, source }) => start_hint(&program, &source),
        other => panic!("{other:?}"),
    };
    for (name, advice) in [("a.py", "write python3 /"), ("a.cpp", "compile it"), ("a", "chmod +x")] {
        let path = folder.path().join(name);
        fs::write(&path, "").unwrap();
        assert!(hint(path.to_str().unwrap()).unwrap().contains(advice), "{name}");
    }
    assert_eq!(hint("Cargo.toml").unwrap(), "for the file in this folder, write ./Cargo.toml");
    assert_eq!(hint("no such program"), None);
}

#[test]
fn an_endless_program_times_out_whatever_it_does_with_its_pipes_and_signals() {
    for script in ["sleep 600", "echo 1,1; exec >&- 2>&-; sleep 600", "trap '' TERM INT; sleep 600", "kill -STOP $$"] {
        assert_eq!(outcome(script, BRIEF).ending, Ending::TimedOut, "{script}");
    }
}

#[test]
fn a_late_exit_is_late_even_with_status_0() {
    assert_eq!(outcome("exit 0", Limits { time: Duration::from_nanos(1), ..AMPLE }).ending, Ending::TimedOut);
    assert_eq!(outcome("exit 0", Limits { time: Duration::MAX, ..AMPLE }).ending, Ending::Success);
}

#[test]
fn output_limits_hold_to_the_byte() {
    let limits = Limits { stdout: 3, stderr: 2, ..AMPLE };
    assert_eq!(outcome("printf abc; printf ab >&2", limits).ending, Ending::Success);
    assert_eq!(outcome("printf abcd", limits).ending, Ending::FloodedStdout);
    assert_eq!(outcome("printf abc >&2", limits).ending, Ending::FloodedStderr);
}

#[test]
fn a_flood_is_stopped_and_only_a_part_is_kept() {
    let flood = outcome("yes", AMPLE);
    assert_eq!((flood.ending, flood.stdout.len()), (Ending::FloodedStdout, AMPLE.stdout));
    let flood = outcome("yes >&2", AMPLE);
    assert_eq!((flood.ending, flood.stderr.len()), (Ending::FloodedStderr, STDERR_KEPT));
    assert_eq!(outcome("yes >&2", Limits { stderr: usize::MAX, ..BRIEF }).ending, Ending::TimedOut);
}

#[test]
fn the_end_of_a_long_stderr_is_kept() {
    let outcome = outcome("yes | head -n 1200000 >&2; echo last >&2", Limits { stderr: usize::MAX, ..AMPLE });
    assert_eq!(outcome.ending, Ending::Success);
    assert!(outcome.stderr.ends_with(b"y\nlast\n"));
}

#[test]
fn a_child_that_holds_the_pipe_is_ended_and_delays_nothing() {
    let outcome = outcome("sleep 600 & echo $!", AMPLE);
    assert_eq!(outcome.ending, Ending::Success);
    assert_ends(&outcome.stdout);
}

#[test]
#[cfg(target_os = "linux")]
fn a_grandchild_in_another_session_is_ended() {
    let outcome = outcome("{ setsid sh -c 'sleep 600 & echo $!; wait' & } | head -n 1", AMPLE);
    assert_eq!(outcome.ending, Ending::Success);
    assert_ends(&outcome.stdout);
}

#[test]
fn cancelling_ends_the_program_and_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = shell("sleep 600 & echo $! > draft; mv draft pid; wait");
    command.current_dir(&folder);
    let cancel = AtomicBool::new(false);
    let pid = folder.path().join("pid");
    thread::scope(|scope| {
        let running = scope.spawn(|| run(command, b"", AMPLE, &cancel));
        while !pid.exists() && !running.is_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        cancel.store(true, Ordering::Relaxed);
        assert!(matches!(running.join().unwrap(), Err(RunError::Cancelled)));
    });
    assert_ends(&fs::read(pid).unwrap());
}

#[test]
fn runs_on_several_threads_keep_their_own_environment_and_output() {
    thread::scope(|scope| {
        for seat in 0..8 {
            scope.spawn(move || {
                for _ in 0..20 {
                    let mut command = shell("sleep 600 & printf $SEAT");
                    command.env("SEAT", seat.to_string());
                    let outcome = run(command, b"", AMPLE, &NEVER).unwrap();
                    assert_eq!((outcome.ending, outcome.stdout), (Ending::Success, seat.to_string().into_bytes()));
                }
            });
        }
    });
}
