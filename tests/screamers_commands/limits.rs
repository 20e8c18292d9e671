//! A system that refuses threads or memory.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::support::{Folder, HUNT, NOBODY, SCREAMERS, crowd, text, wait_until};

#[test]
fn there_is_at_most_a_thread_for_each_core() {
    let folder = Folder::with(&crowd(0, 600, 600));
    let mut command = folder.command("stats world.in --turns 1e18 --threads 1024 -o out");
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    wait_until("the run begins", || !folder.drafts(&child).is_empty());
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(threads <= std::thread::available_parallelism().unwrap().get(), "{threads}");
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
fn a_world_that_memory_cannot_hold_is_an_error_and_leaves_no_file() {
    let folder = Folder::with(HUNT);
    let (status, error) = folder.script("ulimit -v 400000; exec \"$0\" gen --rows 1e6 --columns 1000 --seed 1 -o out");
    assert!(status == Some(2) && error.starts_with("error: ") && error.contains("memory"), "{status:?} {error}");
    assert_eq!(folder.names(), ["world.in"]);
}
