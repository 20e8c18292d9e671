//! The `nut_muncher` command: one move of the contest's protocol.

mod plans;
mod private_folder;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use command_io::Output;
use nuts_core::{Player, Strategy};
use plans::Plans;

const EXAMPLES: &str = "\
Between moves it keeps a plan in a private folder under the system's temporary folder.

Examples:
  nut_muncher position.txt
  nuts gen --seed 1 --squirrels 4 | nut_muncher -";

/// Play one move of Nuts, solo or among rivals: prints the square to move to as x,y
#[derive(Parser)]
#[command(name = "nut_muncher", version, after_help = EXAMPLES)]
struct Cli {
    /// A position file, or - for stdin
    file: PathBuf,
}

fn main() -> ExitCode {
    command_io::run(|| {
        let position = nuts_cli::read_position(Some(&Cli::try_parse()?.file))?;
        // A plan is only a cache, and the contest forbids output on stderr, so errors with its folder are ignored.
        let mut plans = Plans::open(position.board()).ok();
        let plan = plans.as_mut().and_then(|plans| plans.find(&position));
        let mut player = plan.map_or_else(|| Player::new(Strategy::Muncher, 0), Player::resume);
        let square = player.choose(&position);
        if let Some(plans) = plans {
            let _ = plans.save(player.plan());
        }
        Output::save(None, format!("{square}\n"))?;
        Ok(ExitCode::SUCCESS)
    })
}
