//! A folder under the system's temporary folder that only this user can use.

use std::path::PathBuf;
use std::{env, fs, io};

/// Returns the folder, and creates it if it is missing. A folder that another user could have prepared or changed is an
/// error.
#[cfg(unix)]
pub(crate) fn open() -> io::Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};

    let user = rustix::process::geteuid().as_raw();
    let folder = temporary_folder().join(format!("nut_muncher-{user}"));
    let _ = fs::DirBuilder::new().mode(0o700).create(&folder);
    let found = fs::symlink_metadata(&folder)?;
    let is_private = found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0;
    if is_private { Ok(folder) } else { Err(io::ErrorKind::PermissionDenied.into()) }
}

/// Returns the folder, and creates it if it is missing. On Windows the temporary folder is already private to the user.
#[cfg(not(unix))]
pub(crate) fn open() -> io::Result<PathBuf> {
    let folder = temporary_folder().join("nut_muncher");
    let _ = fs::create_dir(&folder);
    Ok(folder)
}

/// Returns the system's temporary folder. An empty `TMPDIR` counts as unset, and not as the working folder.
fn temporary_folder() -> PathBuf {
    Some(env::temp_dir()).filter(|folder| !folder.as_os_str().is_empty()).unwrap_or_else(|| "/tmp".into())
}
