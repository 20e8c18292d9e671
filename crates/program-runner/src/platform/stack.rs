//! Giving a program a stack limit of its own.
//!
//! This is the crate's only `unsafe` code. The limit must be set in the child, between `fork` and `exec`, and the
//! standard library offers that only through the unsafe `pre_exec`.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Makes `command` start with a stack limit of `bytes`, or of the most that the system allows.
pub(super) fn limit(command: &mut Command, bytes: u64) -> io::Result<()> {
    // With `pre_exec`, the C library hands a file that the kernel cannot execute to `/bin/sh`. A source file would then
    // run as a shell script, where it should fail to start.
    if cfg!(target_os = "linux") && is_unknown_format(command) == Some(true) {
        return Err(Errno::NOEXEC.into());
    }
    let maximum = getrlimit(Resource::Stack).maximum;
    let limit = Rlimit { current: Some(bytes.min(maximum.unwrap_or(bytes))), maximum };
    let set_limit = move || {
        // If the system refuses, the program runs with the limit that it inherited.
        let _ = setrlimit(Resource::Stack, limit);
        Ok(())
    };
    // SAFETY: After `fork`, a closure must not allocate or take a lock. This one only makes a system call.
    unsafe { command.pre_exec(set_limit) };
    Ok(())
}

/// Returns whether the program is marked as executable, but is neither a binary nor a script with a `#!` line. Returns
/// `None` where that does not apply or cannot be read.
fn is_unknown_format(command: &Command) -> Option<bool> {
    // WSL and Wine let Linux run Windows programs, which start with `MZ`.
    const SIGNATURES: [&[u8]; 3] = [b"\x7fELF", b"#!", b"MZ"];

    let program = Some(command.get_program()).filter(|program| program.as_encoded_bytes().contains(&b'/'))?;
    let path = command.get_current_dir().unwrap_or(Path::new("")).join(program);
    path.metadata().ok().filter(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)?;
    let mut start = Vec::new();
    File::open(path).ok()?.take(4).read_to_end(&mut start).ok()?;
    Some(!SIGNATURES.iter().any(|signature| start.starts_with(signature)))
}
