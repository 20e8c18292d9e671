//! The `screamers` command.

mod case_file;
mod commands;
mod frame_args;
mod output_args;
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

use crate::commands::{Cli, Command};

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
        ensure!(!run.world.source.file.as_deref().is_some_and(is_late_command), ORDER);
        command.unwrap_or(Command::Run(run)).run()
    })
}
