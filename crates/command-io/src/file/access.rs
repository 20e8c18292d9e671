//! Who may use a file that replaces another: the same people where the system allows, and never more.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt as _, PermissionsExt, fchown};
use std::path::Path;

use atomic_write_file::OpenOptions;
use atomic_write_file::unix::OpenOptionsExt as _;

const OWNER: u32 = 0o700;
const GROUP: u32 = 0o070;
const OTHERS: u32 = 0o007;

/// The old file may be private, so nobody may open its draft before [`copy`] has run.
pub(super) fn start_private(options: &mut OpenOptions) {
    options.mode(0o600).preserve_mode(false).preserve_owner(false);
}

/// Gives `draft` the owner, the group, the access list and the mode of `old`.
pub(super) fn copy(old: &Path, draft: &File) -> io::Result<()> {
    let metadata = fs::metadata(old)?;
    let mode = metadata.mode();
    // Anyone can keep a group that they are in, but only root can give a file away.
    let keeps_group = fchown(draft, None, Some(metadata.gid())).is_ok();
    let allowed = match copy_list(old, draft, keeps_group) {
        // The list may have barred someone who now counts among the group or the others.
        Err(_) => OWNER,
        Ok(()) if keeps_group => OWNER | GROUP | OTHERS,
        // The members of the old group now count among the others, so the others get no more than that group had.
        Ok(()) => OWNER | (mode & GROUP) >> 3,
    };
    draft.set_permissions(Permissions::from_mode(mode & allowed))?;
    let _ = fchown(draft, Some(metadata.uid()), None);
    Ok(())
}

/// Fails unless the draft ends up with the old file's list, or like it with none. A list has an entry for the file's
/// group, so it cannot be kept without that group.
#[cfg(target_os = "linux")]
fn copy_list(old: &Path, draft: &File, keeps_group: bool) -> rustix::io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
    use rustix::io::Errno;

    const LIST: &str = "system.posix_acl_access";
    const LONGEST_ATTRIBUTE: usize = 1 << 16;

    let mut list = vec![0; LONGEST_ATTRIBUTE];
    match getxattr(old, LIST, &mut list) {
        Ok(length) if keeps_group => fsetxattr(draft, LIST, &list[..length], XattrFlags::empty()),
        Ok(_) => Err(Errno::PERM),
        // The draft may have inherited a list from its folder.
        Err(Errno::NODATA | Errno::NOTSUP) => match fremovexattr(draft, LIST) {
            Err(Errno::NODATA | Errno::NOTSUP) => Ok(()),
            removed => removed,
        },
        Err(error) => Err(error),
    }
}

#[cfg(not(target_os = "linux"))]
fn copy_list(_old: &Path, _draft: &File, _keeps_group: bool) -> rustix::io::Result<()> {
    Ok(())
}
