//! Replacing a file never lets more people at it.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::fs::{XattrFlags, getxattr, setxattr};

use crate::support::{Folder, HUNT, NOBODY};

const OWN_LIST: &str = "system.posix_acl_access";
const LIST_FOR_NEW_FILES: &str = "system.posix_acl_default";

/// Sets `user::rw- user:nobody:rw- group::--- mask::rw- other::r--`, unless the file system has no lists.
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

/// A file's mode and its list.
fn access(path: &Path) -> (u32, Option<Vec<u8>>) {
    let mut list = [0; 256];
    let length = getxattr(path, OWN_LIST, &mut list).ok();
    (fs::metadata(path).unwrap().mode() & 0o7777, length.map(|length| list[..length].to_vec()))
}

#[test]
fn a_replaced_file_keeps_its_list_and_gains_none_from_its_folder() {
    for (holder, attribute) in [("world.in", OWN_LIST), ("", LIST_FOR_NEW_FILES)] {
        let folder = Folder::with(HUNT);
        let has_list = share_with_nobody(&folder.path(holder), attribute) && attribute == OWN_LIST;
        let before = access(&folder.path("world.in"));
        assert_eq!(before.1.is_some(), has_list);
        folder.run("world.in -o world.in");
        assert_eq!(access(&folder.path("world.in")), before, "{attribute}");
    }
}

#[test]
fn the_rights_of_a_group_that_cannot_be_kept_pass_to_no_other() {
    // Only root can give a user a file of a group that they are not in.
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let folder = Folder::with(HUNT);
    let command = folder.copy_of_the_command();
    let file = folder.path("out");
    chown(folder.path(""), Some(NOBODY), None).unwrap();
    for (old, has_list, new) in
        [(0o660, false, 0o600), (0o664, false, 0o604), (0o604, false, 0o600), (0o600, true, 0o600)]
    {
        fs::write(&file, "old").unwrap();
        chown(&file, Some(NOBODY), Some(0)).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(old)).unwrap();
        if has_list {
            share_with_nobody(&file, OWN_LIST);
        }
        let mut as_nobody = Command::new(&command);
        as_nobody.uid(NOBODY).gid(NOBODY).current_dir(folder.path(""));
        assert!(as_nobody.args(["gen", "--seed", "1", "-o", "out"]).status().unwrap().success());
        assert_eq!(access(&file), (new, None), "{old:o}");
    }
}
