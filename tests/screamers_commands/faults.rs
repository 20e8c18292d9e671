//! Writes that fail, and readers that leave.

use std::fs;
use std::io::{self, Read};
use std::process::{Output, Stdio};

use crate::support::{Folder, PASTURE, crowd, run, text};

/// Each command that writes a file, with that file.
const WRITERS: [(&str, &str); 11] = [
    ("world.in --every 1 -o", "old.txt"),
    ("deaths world.in -o", "old.csv"),
    ("world.in -o", "old.txt"),
    ("world.in --save", "old.snap"),
    ("gen --seed 1 --rows 99 -o", "old.in"),
    ("stats world.in --plot", "old.svg"),
    ("stats world.in --turns 99 -o", "old.csv"),
    ("sweep --seeds 1e9 -o", "old.csv"),
    ("trace world.in -o", "old.jsonl"),
    ("render world.in -o", "old.png"),
    ("render world.in -o", "old.gif"),
];

fn under_size_limit(folder: &Folder, arguments: &str) -> (Option<i32>, String) {
    folder.script(&format!("ulimit -f 1; \"$0\" {arguments}"))
}

#[test]
fn a_write_that_fails_midway_is_an_error_and_keeps_the_old_file() {
    for (command, name) in WRITERS {
        let folder = Folder::with(&crowd(20, 40, 40));
        fs::write(folder.path(name), "old").unwrap();
        let (status, error) = under_size_limit(&folder, &format!("{command} {name}"));
        assert!(status == Some(2) && error.starts_with(&format!("error: cannot write {name}: ")), "{error}");
        assert_eq!(folder.read(name), b"old");
        assert_eq!(folder.names(), [name, "world.in"]);
    }
}

#[test]
fn a_run_jumps_to_its_end_and_is_saved_when_the_reader_of_its_grids_leaves() {
    let folder = Folder::with(PASTURE);
    let script = "\"$0\" world.in --every 1 --turns 1e18 --save game | head -n 1";
    assert_eq!(folder.script(script), (Some(0), String::new()));
    assert_eq!(text(folder.read("game")), folder.run("world.in --turns 1e18 --save -"));
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_fails_does_not_take_a_complete_one_with_it() {
    for (command, one, other) in [
        ("world.in", "-o", "--save"),
        ("stats world.in", "-o", "--plot"),
        ("sweep --regrowth 1:3 --seeds 40", "-o", "--plot"),
    ] {
        for (good, bad) in [(one, other), (other, one)] {
            let folder = Folder::with(PASTURE);
            folder.run(&format!("{command} {good} expected {bad} /dev/null"));
            let (status, error) = folder.script(&format!("\"$0\" {command} {good} kept {bad} /dev/full"));
            assert!(status == Some(2) && error.contains("error: cannot write /dev/full"), "{command} {bad}: {error}");
            // A sweep stops when its table fails, so its chart has only the runs until then.
            let is_cut_short = command.starts_with("sweep") && bad == "-o";
            assert_eq!(folder.read("kept") == folder.read("expected"), !is_cut_short, "{command} {bad}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_command_that_fails_leaves_its_input_as_it_was_so_that_it_can_be_repeated() {
    let folder = Folder::with(PASTURE);
    folder.run("world.in --save game");
    let saved = folder.read("game");
    assert!(folder.refused("game --turns 1 --save game -o /dev/full").contains("cannot write /dev/full"));
    assert_eq!(folder.read("game"), saved);
}

#[test]
fn a_full_stdout_is_an_error() {
    for command in ["world.in", "gen --seed 1 --rows 99", "stats world.in", "trace world.in", "completions bash"] {
        let (status, error) = under_size_limit(&Folder::with(&crowd(200, 40, 40)), &format!("{command} >out"));
        assert!(status == Some(2) && error.starts_with("error: cannot write stdout: "), "{error}");
    }
}

#[test]
fn a_missing_folder_is_reported_before_the_run() {
    for (command, name) in WRITERS {
        let error = Folder::with(PASTURE).refused(&format!("{command} missing/{name}"));
        assert!(error.starts_with(&format!("error: cannot write missing/{name}: ")), "{error}");
    }
}

#[test]
fn a_closed_pipe_ends_a_long_stream_quietly() {
    let folder = Folder::with(PASTURE);
    std::os::unix::fs::symlink("/dev/stdout", folder.path("pipe.gif")).unwrap();
    folder.run("gen --seed 1 --rows 900 --columns 900 -o large.in");
    let long =
        ["render world.in -o pipe.gif --turns 99999", "large.in", "deaths large.in", "gen --seed 1 --rows 90000"];
    let endless = |command| format!("{command} world.in --turns {}", u64::MAX);
    for arguments in
        [endless("stats"), endless("trace"), endless("run --every 1")].into_iter().chain(long.map(str::to_owned))
    {
        let mut child = folder.command(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let Output { status, stderr, .. } = child.wait_with_output().unwrap();
        assert_eq!((status.code(), text(stderr)), (Some(0), String::new()), "{arguments}");
    }
}

#[test]
fn a_closed_stdout_is_quiet_and_the_other_output_is_completed() {
    let folder = Folder::with(&crowd(3, 400, 400));
    for command in [
        "world.in --save - -o",
        "world.in -o - --save",
        "world.in --save",
        "stats world.in --plot - -o",
        "sweep --rows 1:3 --seeds 100 --plot",
    ] {
        folder.run(&format!("{command} whole"));
        let closed = io::pipe().unwrap().1;
        let ran = run(folder.command(&format!("{command} cut")).stdout(closed));
        assert_eq!((ran.status, &*ran.stderr), (Some(0), ""), "{command}");
        assert!(folder.read("cut") == folder.read("whole"), "{command}");
    }
}

#[test]
fn a_broken_pipe_that_is_not_stdout_is_an_error() {
    let folder = Folder::with(&crowd(3, 2, 2));
    folder.run("gen --seed 1 --rows 1500 --columns 1000 --turns 3 -o large.in");
    folder.script("mkfifo pipe");
    for command in ["large.in -o", "large.in --save", "stats world.in --turns 1e18 -o", "trace large.in -o"] {
        let (status, error) = folder.script(&format!(": <pipe & \"$0\" {command} pipe"));
        assert!(status == Some(2) && error.starts_with("error: cannot write pipe: Broken pipe"), "{error}");
    }
}
