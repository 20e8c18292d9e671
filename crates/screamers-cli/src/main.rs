//! The `screamers` command.

mod case_file;
mod commands;
mod frame_args;
mod progress;
mod rule_args;
mod source_args;
mod sweep_values;
mod thread_args;
mod world_args;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use clap::error::ContextKind::InvalidSubcommand;
use clap::error::ErrorKind::ArgumentConflict;
use clap::{CommandFactory, Parser};

use crate::commands::{Command, run};

/// Wolves, sheep and grass on a torus: Screamers in the Storm (CTU Open 2019).
///
/// Without a command it runs FILE and prints the final grid, as a contest solution does.
#[derive(Parser)]
#[command(name = "screamers", version, args_conflicts_with_subcommands = true, after_help = run::EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Args,
}

const ORDER: &str = "give one FILE, and put options after the command, as in `screamers stats FILE --turns 3`";

fn main() -> ExitCode {
    command_io::run(|| {
        if std::env::args_os().len() <= 1 && io::stdin().is_terminal() {
            Cli::command().print_help()?;
            return Ok(ExitCode::SUCCESS);
        }
        let Cli { command, run } = match Cli::try_parse() {
            // clap would call the second file a subcommand.
            Err(error) if error.kind() == ArgumentConflict && error.get(InvalidSubcommand).is_some() => bail!(ORDER),
            parsed => parsed?,
        };
        let is_late_command = |file: &Path| !file.exists() && Cli::command().find_subcommand(file).is_some();
        ensure!(!run.file().is_some_and(is_late_command), ORDER);
        command.unwrap_or(Command::Run(run)).run()
    })
}
