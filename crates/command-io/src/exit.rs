//! How a command ends.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::{BadInput, printable, signals};

/// The exit status after Ctrl-C, as shells report it.
pub const INTERRUPTED: u8 = 130;

/// Runs a command's body. An error is printed and gives status 2; a closed pipe is a quiet success.
pub fn run(body: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    signals::survive_file_size_limit();
    match body() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let report = match error.downcast_ref::<BadInput>() {
                Some(bad_input) => bad_input.render(),
                None => format!("error: {}", printable(&format!("{error:#}"))),
            };
            // With stderr gone too, the status is all that is left to say.
            let _ = writeln!(anstream::stderr(), "{report}");
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
