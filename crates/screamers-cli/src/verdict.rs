//! The output of the commands whose exit status is a verdict.

use std::io::{self, Write};

use command_io::Output;

/// Writes all of `text`. A closed pipe is no error here, or it would turn a verdict against into a quiet success.
pub(crate) fn write(mut output: Output, text: &str) -> io::Result<()> {
    match output.write_all(text.as_bytes()).and_then(|()| output.finish()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
