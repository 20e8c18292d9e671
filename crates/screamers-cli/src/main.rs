//! The `screamers` command.

mod commands;
mod frame_args;
mod progress;
mod verdict;
mod world_args;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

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

fn main() -> ExitCode {
    command_io::run(|| {
        if std::env::args_os().len() <= 1 && io::stdin().is_terminal() {
            Cli::command().print_help()?;
            return Ok(ExitCode::SUCCESS);
        }
        let Cli { command, run } = Cli::parse();
        command.unwrap_or(Command::Run(run)).run()
    })
}
