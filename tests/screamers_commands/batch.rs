//! `screamers FILE... --out-dir DIR`

use std::fs;

use crate::support::{Folder, HUNT, PASTURE, crowd, text};

#[test]
fn each_answer_is_what_a_single_run_prints() {
    let folder = Folder::with(HUNT);
    fs::create_dir(folder.path("in")).unwrap();
    fs::write(folder.path("in/a.b.txt"), PASTURE).unwrap();
    fs::write(folder.path("threaded.in"), crowd(200, 400, 400)).unwrap();
    fs::write(folder.path("large.in"), crowd(9, 1500, 1500)).unwrap();
    folder.run("world.in --regrowth 7 --save game");
    let answers = [
        ("world.in", "world"),
        ("threaded.in", "threaded"),
        ("large.in", "large"),
        ("in/a.b.txt", "a.b"),
        ("game", "game"),
    ];
    let files = answers.map(|(file, _)| file).join(" ");
    for flags in ["", " --threads 1", " --turns 3 --wolf-starvation 2"] {
        assert_eq!(folder.run_with_notes(&format!("{files} --out-dir new/out{flags}")).0, "");
        for (file, name) in answers {
            let expected = folder.run_with_notes(&format!("{file}{flags}")).0;
            assert!(text(folder.read(&format!("new/out/{name}.out"))) == expected, "{file}{flags}");
        }
        assert_eq!(fs::read_dir(folder.path("new/out")).unwrap().count(), answers.len());
    }
}

#[test]
fn a_bad_file_is_named_keeps_its_old_answer_and_does_not_stop_the_others() {
    let folder = Folder::with(&format!("Title\n{HUNT}"));
    for (name, content) in [("bad.in", "1 1 1\nX\n"), ("bad.out", "old"), ("bare.in", "S.\n"), ("blocked.in", HUNT)] {
        fs::write(folder.path(name), content).unwrap();
    }
    fs::create_dir(folder.path("blocked.out")).unwrap();
    fs::create_dir(folder.path("sub")).unwrap();
    let output = folder.command("bad.in gate sub bare.in blocked.in world.in --out-dir .").output().unwrap();
    let stderr = text(output.stderr);
    let messages: Vec<_> = stderr.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    let starts = [
        "error: bad.in, line 2, column 1: ",
        "error: cannot read gate: ",
        "error: sub is a folder",
        "error: bare.in has no header",
        "error: cannot answer blocked.in: cannot write ",
        "note: world.in, line 1: skipped the title",
        "error: 5 of 6 files failed",
    ];
    assert!(messages.len() == starts.len() && messages.iter().zip(starts).all(|(a, b)| a.starts_with(b)), "{stderr}");
    assert_eq!((output.status.code(), text(folder.read("bad.out")).as_str()), (Some(2), "old"));
    assert_eq!(text(folder.read("world.out")), folder.run_with_notes("world.in").0);
    assert_eq!(folder.names().len(), 8, "{:?}", folder.names());
}

#[test]
fn a_batch_that_would_lose_something_is_refused_before_any_work() {
    let folder = Folder::with(HUNT);
    for name in ["world.txt", "other.out"] {
        fs::write(folder.path(name), HUNT).unwrap();
    }
    fs::hard_link(folder.path("world.txt"), folder.path("linked.out")).unwrap();
    fs::write(folder.path("linked.in"), HUNT).unwrap();
    for (arguments, cause) in [
        ("world.in world.txt --out-dir new/out", "the answer to world.in and the answer to world.txt"),
        ("world.in other.out --out-dir .", "would overwrite the input other.out"),
        ("world.txt linked.in --out-dir .", "would overwrite the input world.txt"),
        ("world.in other.out --out-dir new/..", if cfg!(windows) { "would overwrite" } else { "does not exist" }),
        ("world.in --out-dir world.txt", "cannot create the folder world.txt"),
        (". --out-dir out", "is a folder"),
        ("world.in - --out-dir out", "cannot read stdin"),
        ("world.in --out-dir -", "cannot go to stdout"),
        ("--out-dir out", "FILE"),
        ("world.in --out-dir out -o answer", "cannot be used with"),
        ("world.in --out-dir out --save game", "cannot be used with"),
        ("world.in --out-dir out --every 1", "cannot be used with"),
    ] {
        folder.assert_refused(arguments, cause);
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_midway_keeps_the_old_answer() {
    let folder = Folder::with(&crowd(20, 40, 40));
    fs::write(folder.path("world.out"), "old").unwrap();
    let (status, error) = folder.script("ulimit -f 1; \"$0\" world.in --out-dir .");
    assert!(status == Some(2) && error.starts_with("error: cannot answer world.in: "), "{error}");
    assert_eq!(error.lines().count(), 1, "one file needs no summary: {error}");
    assert_eq!((text(folder.read("world.out")).as_str(), folder.names().len()), ("old", 2));
}

#[test]
#[cfg(unix)]
fn an_interrupted_batch_says_how_far_it_got() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::with(HUNT);
    // Opening the pipe waits for its reader, so the signal arrives while the second file is being read.
    let script = "mkfifo pipe; cp world.in last.in; { exec 3>pipe; kill $$; cat world.in >&3; } & \
        exec \"$0\" world.in pipe last.in --out-dir .";
    let output = folder.shell(script).output().unwrap();
    assert_eq!(output.status.signal(), Some(signal_hook::consts::SIGTERM));
    assert!(text(output.stderr).starts_with("note: interrupted after "));
    assert!(folder.path("world.out").exists() && !folder.path("last.out").exists(), "{:?}", folder.names());
}

#[test]
#[cfg(windows)]
fn patterns_are_expanded_where_the_shell_does_not_do_it() {
    let folder = Folder::with(HUNT);
    fs::write(folder.path("other.in"), PASTURE).unwrap();
    folder.run("*.in --out-dir .");
    assert_eq!(folder.names(), ["other.in", "other.out", "world.in", "world.out"]);
    assert!(folder.refused("world.in WORLD.IN --out-dir new").contains("the same file"));
}
