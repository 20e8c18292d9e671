//! One file for each command.

mod completions;
mod generate;
pub(crate) mod run;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Run a world and print its final grid (the default)
    Run(run::Args),
    /// Print a random problem
    Gen(generate::Args),
    /// Print completions for a shell
    Completions(completions::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Run(args) => args.run()?,
            Self::Gen(args) => args.run()?,
            Self::Completions(args) => args.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
