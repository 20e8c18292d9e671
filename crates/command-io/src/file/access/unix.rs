//! Unix permissions for a file that replaces another. It keeps the old file's as far as it can, and never widens them.

use std::fs::Permissions;
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

use super::draft::{Draft, folder_of};

const OWNER: u32 = 0o700;
const GROUP: u32 = 0o070;
const OTHERS: u32 = 0o007;
const STICKY: u32 = 0o1000;

/// Gives `draft` the owner, the group, the access control list (ACL) and the mode of the file that it will replace.
pub(super) fn copy(draft: &Draft) -> io::Result<()> {
    let metadata = draft.target.metadata()?;
    let mode = metadata.mode();
    // A user can set only a group that they are a member of.
    let keeps_group = fchown(&draft.file, None, Some(metadata.gid())).is_ok();
    let allowed = match copy_acl(draft, keeps_group) {
        // The lost ACL may have denied access to someone whom the mode would now admit.
        Err(_) => OWNER,
        Ok(()) if keeps_group => OWNER | GROUP | OTHERS,
        // The members of the old group now count among the others, so the others get no more than that group had.
        Ok(()) => OWNER | (mode & GROUP) >> 3,
    };
    draft.file.set_permissions(Permissions::from_mode(mode & allowed))?;
    // Only root can give a file to another user. Anyone else becomes the owner of the new file.
    let _ = fchown(&draft.file, Some(metadata.uid()), None);
    Ok(())
}

/// Fails if `old` can be written, but `draft` could not be renamed over it. [`copy`] must have run first.
pub(super) fn check_replaceable(Draft { file: draft, target: old, .. }: &Draft) -> io::Result<()> {
    let refuse =
        |kind, cause| Err(io::Error::new(kind, format!("{cause}, so it cannot be replaced; name another file")));
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};

        let status = statx(CWD, old, AtFlags::empty(), StatxFlags::empty());
        if status.is_ok_and(|file| file.stx_attributes.contains(StatxAttributes::MOUNT_ROOT)) {
            return refuse(ErrorKind::ResourceBusy, "the file is a mount point, such as `docker -v FILE` makes");
        }
    }
    // In a sticky folder, only root and the owners of the file and the folder may replace a file. Root has given the
    // draft to the file's owner by now, so the draft's owner decides all three cases.
    let folder = folder_of(old).metadata()?;
    if folder.mode() & STICKY != 0 && ![old.metadata()?.uid(), folder.uid()].contains(&draft.metadata()?.uid()) {
        return refuse(ErrorKind::PermissionDenied, "the file belongs to another user and its folder is sticky");
    }
    Ok(())
}

/// Gives the draft the old file's ACL, or no ACL if the old file has none.
///
/// An ACL has an entry for the file's group, so copying one fails unless the draft `keeps_group`.
#[cfg(target_os = "linux")]
fn copy_acl(Draft { file: draft, target: old, .. }: &Draft, keeps_group: bool) -> rustix::io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;

    const ACL: &str = "system.posix_acl_access";
    const MAX_ATTRIBUTE_BYTES: usize = 1 << 16;

    let mut acl = vec![0; MAX_ATTRIBUTE_BYTES];
    match getxattr(old, ACL, &mut acl) {
        Ok(length) if keeps_group => fsetxattr(draft, ACL, &acl[..length], XattrFlags::empty()),
        Ok(_) => Err(Errno::PERM),
        // The draft may have inherited an ACL from its folder.
        Err(Errno::NODATA | Errno::NOTSUP) => match fremovexattr(draft, ACL) {
            Err(Errno::NODATA | Errno::NOTSUP) => Ok(()),
            removed => removed,
        },
        Err(error) => Err(error),
    }
}

/// On macOS an ACL names its users and groups itself, so it does not depend on the file's group.
#[cfg(target_os = "macos")]
fn copy_acl(draft: &Draft, _keeps_group: bool) -> io::Result<()> {
    exacl::setfacl(&[&draft.name], &exacl::getfacl(&draft.target, None)?, None)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn copy_acl(_draft: &Draft, _keeps_group: bool) -> io::Result<()> {
    Ok(())
}
