//! The `screamers` command.

mod batch;
mod case_file;
mod commands;
mod frame_args;
mod hints;
mod output_args;
mod progress;
mod rule_args;
mod source_args;
mod sweep_values;
mod thread_args;
mod world_args;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::commands::{Cli, Command};

fn main() -> ExitCode {
    command_io::run(|| {
        if std::env::args_os().len() <= 1 && io::stdin().is_terminal() {
            Cli::command().print_help()?;
            return Ok(ExitCode::SUCCESS);
        }
        let parsed = Cli::try_parse_from(command_io::arguments());
        hints::check_command(&parsed)?;
        let Cli { command, run } = parsed?;
        command.unwrap_or(Command::Run(run)).run()
    })
}
