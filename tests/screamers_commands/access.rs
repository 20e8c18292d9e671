//! Replacing a file never gives more people access to it, and a file that cannot be replaced is refused early.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::fs::{XattrFlags, getxattr, setxattr};

use crate::support::{Folder, HUNT, NOBODY, text};

const OWN_ACL: &str = "system.posix_acl_access";
const DEFAULT_ACL: &str = "system.posix_acl_default";

/// Says that the test is skipped, and why. It bypasses `eprintln!`, whose output the harness hides when a test passes.
fn skip(reason: &str) {
    let _ = writeln!(io::stderr(), "skipped {}: {reason}", std::thread::current().name().unwrap());
}

/// Sets the ACL `user::rw- user:nobody:rw- group::--- mask::rw- other::r--`. Returns false if ACLs are not supported.
fn share_with_nobody(path: &Path, attribute: &str) -> bool {
    const VERSION: u32 = 2;
    const NO_ID: u32 = u32::MAX;
    let entries: [(u16, u16, u32); 5] = [(1, 6, NO_ID), (2, 6, NOBODY), (4, 0, NO_ID), (16, 6, NO_ID), (32, 4, NO_ID)];
    let mut list = VERSION.to_le_bytes().to_vec();
    for (tag, rights, id) in entries {
        list.extend([&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    setxattr(path, attribute, &list, XattrFlags::empty()).is_ok()
}

/// Returns a file's mode and its ACL.
fn access(path: &Path) -> (u32, Option<Vec<u8>>) {
    let mut list = [0; 256];
    let length = getxattr(path, OWN_ACL, &mut list).ok();
    (fs::metadata(path).unwrap().mode() & 0o7777, length.map(|length| list[..length].to_vec()))
}

#[test]
fn a_replaced_file_keeps_its_acl_and_gains_none_from_its_folder() {
    for (holder, attribute) in [("world.in", OWN_ACL), ("", DEFAULT_ACL)] {
        let folder = Folder::with(HUNT);
        if !share_with_nobody(&folder.path(holder), attribute) {
            return skip("the temporary folder does not support ACLs");
        }
        let before = access(&folder.path("world.in"));
        assert_eq!(before.1.is_some(), attribute == OWN_ACL);
        folder.run("gen --seed 1 -o world.in");
        assert_eq!(access(&folder.path("world.in")), before, "{attribute}");
    }
}

#[test]
fn the_rights_of_a_group_that_cannot_be_kept_pass_to_no_other() {
    if !rustix::process::geteuid().is_root() {
        return skip("only root can give a user a file of a group that they are not in");
    }
    let folder = Folder::with(HUNT);
    let command = folder.copy_of_the_command();
    let file = folder.path("out");
    chown(folder.path(""), Some(NOBODY), None).unwrap();
    for (old, has_acl, new) in
        [(0o660, false, 0o600), (0o664, false, 0o604), (0o604, false, 0o600), (0o600, true, 0o600)]
    {
        fs::write(&file, "old").unwrap();
        chown(&file, Some(NOBODY), Some(0)).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(old)).unwrap();
        if has_acl && !share_with_nobody(&file, OWN_ACL) {
            return skip("the temporary folder does not support ACLs");
        }
        let mut as_nobody = Command::new(&command);
        as_nobody.uid(NOBODY).gid(NOBODY).current_dir(folder.path(""));
        assert!(as_nobody.args(["gen", "--seed", "1", "-o", "out"]).status().unwrap().success());
        assert_eq!(access(&file), (new, None), "{old:o}");
    }
}

#[test]
fn another_user_s_file_in_a_sticky_folder_is_refused_before_the_run() {
    if !rustix::process::geteuid().is_root() {
        return skip("only root can run the command as another user");
    }
    let folder = Folder::with(HUNT);
    let command = folder.copy_of_the_command();
    fs::write(folder.path("out"), "old").unwrap();
    folder.script("chmod 1777 .; chmod 666 out world.in");
    let as_nobody = |turns| {
        let mut command = Command::new(&command);
        command.uid(NOBODY).gid(NOBODY).current_dir(folder.path(""));
        command.args(["stats", "world.in", "-o", "out", "--turns", turns]).output().unwrap()
    };
    let error = text(as_nobody("1e18").stderr);
    assert!(error.contains("cannot write out: ") && error.contains("sticky"), "{error}");
    assert_eq!(folder.read("out"), b"old");

    // The file's owner may replace it, and so may root.
    chown(folder.path("out"), Some(NOBODY), None).unwrap();
    assert!(as_nobody("1").status.success());
    chown(folder.path(""), Some(NOBODY - 1), None).unwrap();
    folder.run("world.in -o out");
}

#[test]
fn a_mounted_file_is_refused_before_the_run() {
    let folder = Folder::with(HUNT);
    let with_mount = |command| folder.script(&format!("unshare -rm sh -c 'mount --bind out out && {command}' \"$0\""));
    fs::write(folder.path("out"), "old").unwrap();
    if with_mount("true").0 != Some(0) {
        return skip("this system does not allow a private mount");
    }
    let (status, error) = with_mount("\"$0\" stats world.in --turns 1e18 -o out");
    assert!(status == Some(2) && error.contains("cannot write out: the file is a mount point"), "{error}");
    assert_eq!(folder.read("out"), b"old");
}
