//! Which files an output may replace, and how.

use std::fs;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{Folder, HUNT, NOBODY, SCREAMERS, text};

#[test]
fn an_output_never_replaces_the_input() {
    let folder = Folder::with(HUNT);
    fs::hard_link(folder.path("world.in"), folder.path("world")).unwrap();
    fs::hard_link(folder.path("world.in"), folder.path("hard.png")).unwrap();
    symlink("world.in", folder.path("soft.svg")).unwrap();
    symlink("world.in", folder.path("soft.txt")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    for arguments in [
        "world.in -o soft.txt",
        "soft.txt --save world",
        "stats world --plot world",
        "stats world.in --plot soft.svg",
        "stats soft.svg -o world.in",
        "trace world.in -o here/./world.in",
        "deaths world.in -o world",
        "render world.in -o hard.png",
    ] {
        assert!(folder.refused(arguments).contains("would overwrite the input"), "{arguments}");
    }
    for redirected in
        ["world >>world", "stats --plot world <world", "stats world >>world", "trace world -o /dev/fd/3 3>>world"]
    {
        let (status, error) = folder.script(&format!("\"$0\" {redirected}"));
        assert!(status == Some(2) && error.contains("would overwrite the input"), "{redirected}: {error}");
    }
    assert_eq!(text(folder.read("world")), HUNT);
}

#[test]
fn a_snapshot_is_replaced_only_by_a_whole_snapshot() {
    let folder = Folder::with(HUNT);
    folder.run("world.in --save game");
    let saved = folder.read("game");
    symlink("game", folder.path("link")).unwrap();
    for arguments in ["game -o game", "game -o link", "link -o ./game", "-o game <game", "game >>game"] {
        let (status, error) = folder.script(&format!("\"$0\" --turns 3 {arguments}"));
        assert!(status == Some(2) && error.contains("use --save"), "{arguments}: {error}");
    }
    for arguments in ["--save - >>game", "--save /dev/fd/3 3>>game"] {
        let (status, error) = folder.script(&format!("\"$0\" game --turns 3 {arguments}"));
        assert!(status == Some(2) && error.contains("the input game"), "{arguments}: {error}");
    }
    assert_eq!(folder.read("game"), saved);
}

#[test]
fn text_is_never_written_under_the_name_of_a_picture() {
    for (arguments, advice) in [
        ("world.in -o out.png", "render"),
        ("world.in --save out.GIF", "render"),
        ("gen -o out.jpg", "render"),
        ("trace world.in -o out.svg", "render"),
        ("deaths world.in -o out.png", "render"),
        ("judge --save-failure out.png true", "render"),
        ("stats world.in -o out.svg", "--plot"),
        ("sweep -o out.png", "--plot"),
    ] {
        let error = Folder::with(HUNT).refused(arguments);
        assert!(error.contains("names a picture") && error.contains(advice), "{error}");
    }
}

#[test]
fn a_name_that_no_file_can_have_is_refused_before_the_run() {
    let folder = Folder::with(HUNT);
    let endless = "stats world.in --turns 1e18 -o";
    assert!(folder.refused(&format!("{endless} new/")).contains("the name of a folder"));
    assert!(folder.refused(&format!("{endless} {}", "n".repeat(256))).contains("too long"));
    folder.run(&format!("world.in -o {}", "n".repeat(255)));
}

#[test]
fn two_outputs_never_share_a_file_or_stdout_but_may_share_a_device() {
    let folder = Folder::with(HUNT);
    fs::write(folder.path("old"), "old").unwrap();
    fs::hard_link(folder.path("old"), folder.path("hard")).unwrap();
    symlink("new", folder.path("soft")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    for command in ["world.in --save", "stats world.in --plot"] {
        for (one, other) in [("new", "new"), ("new", "here/new"), ("soft", "new"), ("old", "hard")] {
            assert!(folder.refused(&format!("{command} {one} -o {other}")).contains("the same file"), "{one} {other}");
        }
        assert!(folder.refused(&format!("{command} /dev/stdout -o -")).contains("cannot both go to stdout"));
        assert_eq!(folder.script(&format!("\"$0\" {command} /dev/null -o /dev/null >/dev/null")).0, Some(0));
    }
    assert_eq!(folder.read("old"), b"old");
}

#[test]
fn any_path_to_stdout_acts_as_a_dash_whatever_stdout_is() {
    let folder = Folder::with(HUNT);
    let snapshot = folder.run("world.in --save -");
    symlink("/dev/stdout", folder.path("link")).unwrap();
    for path in ["/dev/stdout", "/dev/fd/1", "link"] {
        let arguments = format!("world.in --save {path}");
        assert_eq!(folder.run(&arguments), snapshot);

        let (mut ours, theirs) = UnixStream::pair().unwrap();
        assert!(folder.command(&arguments).stdout(OwnedFd::from(theirs)).status().unwrap().success());
        let mut received = String::new();
        ours.read_to_string(&mut received).unwrap();
        assert_eq!(received, snapshot);
    }
    for path in ["/dev/stdout", "out"] {
        folder.script(&format!("{{ echo before; \"$0\" world.in --save {path}; echo after; }} >out"));
        assert_eq!(text(folder.read("out")), format!("before\n{snapshot}after\n"));
    }
}

#[test]
fn stats_and_trace_write_to_a_file_what_they_would_print() {
    let folder = Folder::with(HUNT);
    for command in ["stats world.in", "trace world.in"] {
        assert_eq!(folder.run(&format!("{command} -o out")), "");
        assert_eq!(text(folder.read("out")), folder.run(command));
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_owner_and_symlinks_and_leaves_its_hard_links() {
    let folder = Folder::with(HUNT);
    let access = |name| fs::metadata(folder.path(name)).map(|file| (file.mode(), file.uid(), file.gid())).unwrap();
    symlink("new", folder.path("link")).unwrap();
    folder.run("world.in --turns 0 -o link");
    assert_eq!(access("new"), access("world.in"));

    fs::hard_link(folder.path("new"), folder.path("hard")).unwrap();
    fs::set_permissions(folder.path("new"), fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can, and only for root is there anything to keep.
    let _ = chown(folder.path("new"), Some(NOBODY), Some(NOBODY));
    let before = access("new");
    folder.run("world.in -o link");
    assert!(folder.path("link").is_symlink());
    assert_eq!((text(folder.read("new")), access("new")), (folder.run("world.in"), before));
    assert_eq!(folder.read("hard"), b".S.\nW..\n");
}

#[test]
fn a_writable_file_in_a_read_only_folder_is_refused_with_the_reason() {
    let folder = Folder::with(HUNT);
    let set_mode = |name, mode| fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    let mut command = Command::new(SCREAMERS);
    if rustix::process::geteuid().is_root() {
        command = Command::new(folder.copy_of_the_command());
        command.uid(NOBODY);
    }
    set_mode("world.in", 0o666);
    set_mode("", 0o555);
    let output = command.args(["gen", "-o", "world.in"]).current_dir(folder.path("")).output().unwrap();
    set_mode("", 0o700);
    let error = text(output.stderr);
    assert!(error.starts_with("error: cannot write world.in: the folder . is read-only, and replacing"), "{error}");
    assert_eq!((output.status.code(), text(folder.read("world.in")).as_str()), (Some(2), HUNT));
}
