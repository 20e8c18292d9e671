//! The `nuts` command.

mod bot_args;
mod generate;
mod play;
mod render;
mod solve;
mod tournament;
mod tournament_args;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use command_io::Output;
use nuts_arena::FONT_LICENCE;

const EXAMPLES: &str = "\
Examples:
  nuts gen --seed 1 -o board.txt
  nuts solve board.txt
  nuts play board.txt --bot muncher --bot nearest --record game.json
  nuts render game.json -o game.gif
  nuts tournament --bot new=./bot --bot old=./bot-1 --out results";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  nuts completions bash > ~/.local/share/bash-completion/completions/nuts
  nuts completions fish > ~/.config/fish/completions/nuts.fish";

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
    Play(play::Args),
    Tournament(tournament::Args),
    Render(render::Args),
    /// Print completions for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the notice and licence of GNU Unifont, the font that is built into this program
    #[command(alias = "licences")]
    Licenses,
}

fn main() -> ExitCode {
    command_io::run(|| run().map(|()| ExitCode::SUCCESS))
}

fn run() -> anyhow::Result<()> {
    match Cli::try_parse_from(command_io::arguments())?.command {
        Command::Solve(args) => args.run(),
        Command::Gen(args) => args.run(),
        Command::Play(args) => args.run(),
        Command::Tournament(args) => args.run(),
        Command::Render(args) => args.run(),
        Command::Completions { shell } => {
            // The script goes into memory first, because clap_complete panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nuts", &mut script);
            Ok(Output::save(None, script)?)
        }
        Command::Licenses => Ok(Output::save(None, FONT_LICENCE)?),
    }
}
