//! One file for each command.

mod completions;
mod deaths;
mod fate;
mod generate;
mod judge;
mod render;
mod run;
mod stats;
mod sweep;
mod test_set;
mod trace;
mod validate;
mod watch;

use std::process::ExitCode;

use clap::CommandFactory;

/// Wolves, sheep and grass on a torus: Screamers in the Storm (CTU Open 2019).
///
/// Without a command it runs FILE and prints the final grid, as a contest solution does.
#[derive(clap::Parser)]
#[command(name = "screamers", version, args_conflicts_with_subcommands = true, after_help = run::EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) run: run::Args,
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run a world and print its final grid (the default)
    Run(run::Args),
    /// Print a random problem
    Gen(generate::Args),
    /// Play a world in the terminal
    Watch(watch::Args),
    /// Draw the last turn as a PNG, or the run as a GIF
    Render(render::Args),
    /// Print the census of every turn as CSV, and chart it
    Stats(stats::Args),
    /// Print every event as JSON Lines
    Trace(trace::Args),
    /// Say how a world ends: the last deaths, the survivors and the period
    Fate(fate::Args),
    /// Print when, where and how each animal will die, as CSV
    Deaths(deaths::Args),
    /// Run every combination of sizes, shares and rules as CSV, and chart it
    Sweep(sweep::Args),
    /// Judge a contest solution, and say which rule it got wrong
    Judge(judge::Args),
    /// Write a test set that catches the common mistakes
    Tests(test_set::Args),
    /// Check inputs against the contest's format and limits
    Validate(validate::Args),
    /// Print completions for a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(args) => args.run()?,
            Self::Gen(args) => args.run()?,
            Self::Watch(args) => args.run()?,
            Self::Render(args) => args.run()?,
            Self::Stats(args) => args.run()?,
            Self::Trace(args) => args.run()?,
            Self::Fate(args) => args.run()?,
            Self::Deaths(args) => args.run()?,
            Self::Sweep(args) => args.run()?,
            Self::Judge(args) => return args.run(),
            Self::Tests(args) => args.run()?,
            Self::Validate(args) => return args.run(),
            Self::Completions(args) => args.run(Cli::command())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
