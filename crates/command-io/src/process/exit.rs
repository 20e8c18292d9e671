//! Running a command, printing its error and choosing its exit status.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use super::arguments::arguments;
use super::message::BadInput;
use super::output::is_broken_pipe;
use super::signals;
use crate::text::printable;

/// The exit status after an error.
const FAILED: u8 = 2;

/// Runs a command's body. An error, including a usage error, is printed and gives status 2. A closed stdout gives 0.
///
/// If a signal was [deferred](crate::defer_interrupt), the process then raises it again, whatever the body returned.
/// A shell's loop stops only if it sees that the signal ended the command.
pub fn run(body: impl FnOnce() -> anyhow::Result<ExitCode>) -> ExitCode {
    signals::fail_oversized_writes();
    let status = body().or_else(print_help).unwrap_or_else(|error| {
        if is_closed_stdout(&error) {
            return ExitCode::SUCCESS;
        }
        print_error(&error);
        FAILED.into()
    });
    signals::raise_deferred();
    status
}

/// Prints an error on stderr as [`run`] does, for a command that carries on afterwards.
pub fn print_error(error: &anyhow::Error) {
    // If stderr fails too, there is nowhere left to report that.
    let _ = writeln!(anstream::stderr(), "{}", report(error));
}

/// Prints the text of `--help` or `--version`, which clap returns as an error. Any other error is passed on.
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
    // clap quotes arguments without escaping them. Their control characters cannot be told from clap's colour codes,
    // so a message that might contain any is printed without colours.
    let is_safe = arguments().all(|word| printable(&word.to_string_lossy()) == word.to_string_lossy());
    let text = if is_safe { usage.ansi().to_string() } else { printable(&usage.to_string()) };
    text.trim_end().to_owned()
}

/// Any broken pipe must be stdout, because no other [`Output`](crate::Output) returns that kind of error.
fn is_closed_stdout(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref()).any(is_broken_pipe)
}
