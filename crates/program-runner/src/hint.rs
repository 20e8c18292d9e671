//! Advice for a program that did not start.

use std::io;
use std::path::{self, Path};

const INTERPRETERS: [(&str, &str); 7] = [
    ("py", "python3"),
    ("js", "node"),
    ("rb", "ruby"),
    ("pl", "perl"),
    ("sh", "sh"),
    ("java", "java"),
    ("jar", "java -jar"),
];
const COMPILED: [&str; 7] = ["c", "cc", "cpp", "cs", "go", "kt", "rs"];

/// Returns advice on what to write in place of `program`, after a [`RunError::Start`](crate::RunError::Start).
///
/// There is none if `program` is not a file, or if the system was short of resources.
pub fn start_hint(program: &str, cause: &io::Error) -> Option<String> {
    use io::ErrorKind::{NotFound, OutOfMemory, PermissionDenied, WouldBlock};

    let file = Path::new(program);
    if !file.is_file() || matches!(cause.kind(), OutOfMemory | WouldBlock) {
        return None;
    }
    let extension = file.extension().and_then(|extension| extension.to_str()).unwrap_or_default().to_lowercase();
    let is_bare = !program.contains(path::is_separator);
    Some(if let Some((_, interpreter)) = INTERPRETERS.iter().find(|(known, _)| *known == extension) {
        format!("a script needs its interpreter: write {interpreter} {program}")
    } else if COMPILED.contains(&&*extension) {
        "this is source code: compile it, and name the program that the compiler makes".to_owned()
    } else if is_bare && cause.kind() == NotFound {
        format!("for the file in this folder, write ./{program}")
    } else if cause.kind() == PermissionDenied {
        format!("a program needs chmod +x, and a script needs its interpreter, as in python3 {program}")
    } else {
        format!("a script needs its interpreter, as in python3 {program}")
    })
}
