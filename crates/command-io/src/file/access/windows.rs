//! The access control list (ACL) of a file that replaces another on Windows.

use std::io;

use windows_permissions::constants::SeObjectType::SE_FILE_OBJECT;
use windows_permissions::constants::SecurityInformation;
use windows_permissions::wrappers::{GetNamedSecurityInfo, SetNamedSecurityInfo};

use super::draft::Draft;
use super::links::resolve_links;

/// Gives `draft` the ACL of the file that it will replace.
pub(super) fn copy(draft: &Draft) -> io::Result<()> {
    // A resolved path may be longer than Windows' usual limit of 260 characters.
    let (old, draft) = (resolve_links(&draft.target), resolve_links(&draft.name));
    let read = |path| GetNamedSecurityInfo(path, SE_FILE_OBJECT, SecurityInformation::Dacl);
    // The caller has opened the old file for writing, so reading its ACL fails only if the file system has none.
    let Ok(wanted) = read(&old) else { return Ok(()) };
    let text = wanted.as_sddl()?;
    // Usually both files have their folder's ACL, and the new one should go on following it. A file without access
    // control is open to everyone, so no other ACL can be wider.
    if text == read(&draft)?.as_sddl()? || text.to_string_lossy().contains("NO_ACCESS_CONTROL") {
        return Ok(());
    }
    // A protected ACL gains no entries from its folder.
    let protected = SecurityInformation::Dacl | SecurityInformation::ProtectedDacl;
    SetNamedSecurityInfo(&draft, SE_FILE_OBJECT, protected, None, None, wanted.dacl(), None)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use windows_permissions::{LocalBox, SecurityDescriptor};

    use super::*;
    use crate::OutputFile;

    #[test]
    fn a_private_file_stays_private() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("runs.csv");
        let read = |path, part| GetNamedSecurityInfo(path, SE_FILE_OBJECT, part).unwrap();
        let acl = || read(&*path, SecurityInformation::Dacl).as_sddl().unwrap();
        let make_private = |path| {
            let owner = read(path, SecurityInformation::Owner).owner().unwrap().to_string();
            let private: LocalBox<SecurityDescriptor> = format!("D:P(A;;FA;;;{owner})").parse().unwrap();
            let protected = SecurityInformation::Dacl | SecurityInformation::ProtectedDacl;
            SetNamedSecurityInfo(path, SE_FILE_OBJECT, protected, None, None, private.dacl(), None).unwrap();
        };
        // Wine adds a folder's entries even to a protected ACL. A new file there still gets a wider, default one.
        make_private(folder.path());
        fs::write(&path, "old").unwrap();
        let usual = acl();
        make_private(&path);
        let before = acl();
        assert_ne!(before, usual);

        OutputFile::create(&path).unwrap().finish().unwrap();
        assert_eq!((acl(), fs::read(&path).unwrap()), (before, vec![]));
    }
}
