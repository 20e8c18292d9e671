//! How a command ends.

use std::env;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use super::message::BadInput;
use super::output::is_broken_pipe;
use super::signals;
use crate::text::printable;

/// The exit status after an error.
const FAILED: u8 = 2;

/// Runs a command's body. An error, also clap's, is printed and gives status 2; a closed stdout is a quiet success.
///
/// If the body has [deferred](crate::defer_interrupt) a signal, the process then dies by it, whatever the body returned.
/// That is how a shell's loop or a supervisor learns of it.
pub fn run(body: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    signals::fail_oversized_writes();
    let status = body().or_else(print_help).unwrap_or_else(|error| {
        if is_closed_stdout(&error) {
            return ExitCode::SUCCESS;
        }
        // With stderr gone too, the status is all that is left to say.
        let _ = writeln!(anstream::stderr(), "{}", report(&error));
        FAILED.into()
    });
    signals::die_by_deferred();
    status
}

/// clap hands over `--help` and `--version` as errors.
fn print_help(error: anyhow::Error) -> anyhow::Result<ExitCode> {
    let Some(help) = error.downcast_ref::<clap::Error>().filter(|usage| !usage.use_stderr()) else {
        return Err(error);
    };
    help.print().context("cannot write stdout")?;
    Ok(ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error) -> String {
    if let Some(bad_input) = error.downcast_ref::<BadInput>() {
        return bad_input.render();
    }
    let Some(usage) = error.downcast_ref::<clap::Error>().map(clap::Error::render) else {
        return format!("error: {}", printable(&format!("{error:#}")));
    };
    // clap quotes arguments as they are, and among its colours their control characters could not be told apart.
    let is_safe = env::args_os().all(|word| printable(&word.to_string_lossy()) == word.to_string_lossy());
    let text = if is_safe { usage.ansi().to_string() } else { printable(&usage.to_string()) };
    text.trim_end().to_owned()
}

/// An [`Output`](crate::Output) other than stdout never reports this kind.
fn is_closed_stdout(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref()).any(is_broken_pipe)
}
