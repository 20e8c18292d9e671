//! `screamers judge`

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{bail, ensure};
use command_io::{Files, Output, all_written, count_in, defer_interrupt, one_line, progress_bar, text_path};
use program_runner::{RunError, parse_memory_limit, parse_time_limit, start_hint};
use screamers_contest::{Comparison, Judge, Stage, Suite, run_solution};

use crate::case_file;

#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 for AC, 1 for WA, TLE, MLE, RE or OLE, 2 when the program cannot be started.
The judge is no sandbox: the program runs with all your rights.

Examples:
  screamers judge -- ./solution
  screamers judge --save-failure small.in -- python3 solution.py
  screamers judge --case small.in -- python3 solution.py")]
pub(crate) struct Args {
    /// Random cases to try after the fixed ones
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = count_in::<usize>(0..=u64::MAX))]
    cases: usize,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = command_io::parse_count)]
    seed: u64,
    /// Wall-clock time for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_time_limit, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Memory for one case, such as 512 (the limit on Baekjoon) or 1G [default: no limit]
    #[arg(long, value_name = "MB", value_parser = parse_memory_limit, allow_negative_numbers = true)]
    memory_limit: Option<u64>,
    /// Compare byte for byte, including the white space after a row or after the grid
    #[arg(long)]
    exact: bool,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Write the failing input, if there is one, to FILE
    #[arg(long, value_name = "FILE", value_parser = text_path("screamers render"))]
    save_failure: Option<PathBuf>,
    /// Try only this input, with no shrinking or diagnosis
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    /// The program, which reads a case on stdin, and its arguments; no shell sees them
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let only = self.case.as_deref().map(case_file::read).transpose()?;
        let saves_to_stdout = self.save_failure.as_deref().is_some_and(|path| Output::means_stdout(Some(path)));
        ensure!(!(self.json && saves_to_stdout), "--json and --save-failure cannot share stdout; the JSON has `input`");
        let mut files = Files::new().inputs(&self.command).inputs(&self.case);
        let saved =
            files.create_if_given("--save-failure", self.save_failure.as_deref().filter(|_| !saves_to_stdout))?;
        let stdout = files.create("the report", None)?;
        let suite = Suite { seed: self.seed, random_cases: self.cases };
        let judge = Judge { suite, comparison: if self.exact { Comparison::Exact } else { Comparison::Lenient } };

        let interrupted = defer_interrupt();
        let bar = progress_bar(if only.is_some() { 1 } else { suite.count() as u64 }, "cases");
        let mut solution = |input: &str, stage| {
            if stage == Stage::Trying {
                bar.inc(1)
            } else {
                bar.set_message(format!("{stage} the failure"))
            }
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]);
            run_solution(command, input, self.time_limit, self.memory_limit, interrupted)
        };
        let judgement = match only {
            Some(case) => judge.try_cases([case], &mut solution),
            None => judge.judge(&mut solution),
        };
        drop(bar);
        let judgement = match judgement {
            // A signal cancelled the run. `command_io::run` ends the process by that signal, so this status is never
            // seen.
            Err(RunError::Cancelled) => return Ok(ExitCode::FAILURE),
            Err(RunError::Start { program, source }) => {
                let hint = start_hint(&program, &source).map(|hint| format!("; {hint}")).or(quoting_hint(&program));
                bail!("cannot start {}", one_line(&format!("{program}: {source}{}", hint.unwrap_or_default())));
            }
            result => result?,
        };

        let report = if self.json { judgement.to_json() + "\n" } else { judgement.to_string() };
        let input = judgement.failure.map(|failure| failure.case.to_string());
        let printed = stdout.finish_with(report + input.as_deref().filter(|_| saves_to_stdout).unwrap_or_default());
        all_written([printed, saved.zip(input.as_ref()).map_or(Ok(()), |(file, input)| file.finish_with(input))])?;
        Ok(ExitCode::from(u8::from(input.is_some())))
    }
}

/// Returns a hint for a whole command line that was quoted as one word, as `nuts --bot` wants it.
fn quoting_hint(program: &str) -> Option<String> {
    let is_command_line = program.contains(' ') && !program.contains(std::path::is_separator);
    is_command_line
        .then(|| format!("; give a command and its arguments as separate words, with no quotes: -- {program}"))
}
