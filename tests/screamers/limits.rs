//! A system that refuses threads or memory.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::support::{Folder, NOBODY, SCREAMERS, crowd, text, wait_until};

#[test]
fn there_is_at_most_a_thread_for_each_core() {
    let folder = Folder::with(&crowd(0, 600, 600));
    let mut command = folder.command("stats world.in --turns 1e18 --threads 1024 -o out");
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until("the run begins", || folder.names().len() > 1);
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    child.kill().and_then(|()| child.wait()).unwrap();
    // One more answers signals.
    assert!(threads <= std::thread::available_parallelism().unwrap().get() + 1, "{threads}");
}

#[test]
fn refused_threads_change_nothing() {
    let folder = Folder::with(&crowd(40, 600, 600));
    let expected = folder.run("world.in");
    // The limit does not bind root.
    let is_root = rustix::process::geteuid().is_root();
    let program = if is_root { folder.copy_of_the_command() } else { SCREAMERS.into() };
    for threads in ["", "--threads 8"] {
        // The limit on processes is -u in bash and -p in dash.
        let script = format!("ulimit -u 1 2>/dev/null || ulimit -p 1; exec \"$0\" {threads}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).arg(&program).stdin(fs::File::open(folder.path("world.in")).unwrap());
        if is_root {
            shell.uid(NOBODY);
        }
        let output = shell.output().unwrap();
        assert_eq!((output.status.code(), text(output.stderr)), (Some(0), String::new()));
        assert!(text(output.stdout) == expected);
    }
}

#[test]
fn memory_that_runs_out_at_any_point_is_an_error_and_leaves_no_draft() {
    let folder = Folder::with(&crowd(1, 700, 700));
    for (command, name) in [("world.in --turns 1e12 --save", "out"), ("render world.in --tile-size 2 -o", "out.png")] {
        let run = |kilobytes| folder.script(&format!("ulimit -d {kilobytes}; exec \"$0\" {command} {name} >/dev/null"));
        // From the least with which the command starts at all, up to what the job needs.
        let starts = |kilobytes: &u32| folder.script(&format!("ulimit -d {kilobytes}; exec \"$0\" -V")).0 == Some(0);
        let least = (256..).step_by(256).find(starts).unwrap();
        let mut failures = 0;
        for (status, error) in (least..).step_by(192).map(run).take_while(|(status, _)| *status != Some(0)) {
            assert!(status == Some(2) && error.contains("memory") && !error.contains("panic"), "{status:?} {error}");
            assert_eq!(folder.names(), ["world.in"]);
            failures += 1;
        }
        assert!(failures > 0);
        fs::remove_file(folder.path(name)).unwrap();
    }
}
