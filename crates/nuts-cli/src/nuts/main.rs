//! The `nuts` command.

mod completions;
mod generate;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  nuts gen --seed 1 -o board.txt
  nuts solve board.txt";

/// Tools for Nuts, the contest game in which squirrels collect nuts
#[derive(Parser)]
#[command(name = "nuts", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Gen(generate::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    command_io::run(|| match Cli::parse().command {
        Command::Solve(args) => args.run(),
        Command::Gen(args) => args.run(),
        Command::Completions(args) => args.run(),
    })
}
