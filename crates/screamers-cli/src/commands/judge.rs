//! `screamers judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, anyhow};
use command_io::{INTERRUPTED, Input, Output, defer_interrupt, note, progress_bar};
use program_runner::{RunError, parse_time_limit};
use screamers_contest::{Case, Judge, Program, Stage};
use screamers_core::Reader;

use crate::source_args::bad_input;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 for AC, 1 for WA, TLE, RE or OLE, 2 when the program cannot be started.
The judge is no sandbox: the program runs with all your rights.

Examples:
  screamers judge -- ./solution
  screamers judge --save-failure small.in -- python3 solution.py
  screamers judge --case small.in -- python3 solution.py")]
pub(crate) struct Args {
    /// Random cases to try after the samples, the rule cases and the extremes
    #[arg(long, value_name = "N", default_value_t = 200)]
    cases: usize,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Wall-clock time for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_time_limit, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Forgive no trailing spaces, CRLF or missing last newline
    #[arg(long)]
    exact: bool,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Write the failing input, if there is one, to FILE
    #[arg(long, value_name = "FILE")]
    save_failure: Option<PathBuf>,
    /// Try only this input, with no shrinking or diagnosis
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    /// The program, which reads a case on stdin, and its arguments; no shell sees them
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Args {
    pub(crate) fn run(mut self) -> anyhow::Result<ExitCode> {
        let only = self.case.as_deref().map(read_case).transpose()?;
        let saved = self.save_failure.as_deref().map(|path| Output::create(Some(path))).transpose()?;
        let shares_stdout = saved.as_ref().is_some_and(Output::is_stdout);
        anyhow::ensure!(
            !(self.json && shares_stdout),
            "--json and --save-failure - cannot share stdout; the JSON has `input`"
        );
        let program = Program { path: self.command.remove(0), arguments: self.command, time_limit: self.time_limit };
        let judge = Judge { seed: self.seed, random_cases: self.cases, exact: self.exact };

        let interrupted = defer_interrupt();
        let bar = progress_bar(if only.is_some() { 1 } else { judge.case_count() as u64 }, "cases");
        let mut solution = |input: &str, stage| {
            match stage {
                Stage::Trying => bar.inc(1),
                Stage::Shrinking => bar.set_message("shrinking the failure"),
                Stage::Diagnosing => bar.set_message("diagnosing"),
            }
            program.run(input, interrupted)
        };
        let judgement = match only {
            Some((name, case)) => judge.judge_one(name, &case, &mut solution),
            None => judge.judge(&mut solution),
        };
        drop(bar);
        let judgement = match judgement {
            Err(RunError::Cancelled) => return Ok(ExitCode::from(INTERRUPTED)),
            result => result?,
        };

        let report = if self.json { judgement.to_json() + "\n" } else { judgement.to_string() };
        // The report and the input are each written even if the other cannot be.
        let printed = Output::stdout().finish_with(&report);
        if let (Some(saved), Some(failure)) = (saved, judgement.failure()) {
            saved.finish_with(&failure.case)?;
        }
        printed?;
        Ok(ExitCode::from(u8::from(judgement.failure().is_some())))
    }
}

/// The file may be untidy: the program gets it in the contest's format.
fn read_case(path: &Path) -> anyhow::Result<(String, Case)> {
    let Input { name, bytes } = Input::open(Some(path))?;
    let reading = Reader::new().read(bytes).map_err(|error| bad_input(&name, &error))?;
    reading.notes.iter().for_each(|message| note(format_args!("{name}, {message}")));
    let turns = reading.turns.with_context(|| format!("{name} has no header `turns rows columns`"))?;
    let case =
        Case::new(turns, &reading.world).map_err(|error| anyhow!("{name} is no contest input: {}", error.cause))?;
    Ok((name, case))
}
