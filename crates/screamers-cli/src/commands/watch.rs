//! `screamers watch`

use std::io::{self, IsTerminal};

use anyhow::{Context, ensure};
use screamers_core::Reading;
use screamers_view::watch;

use crate::frame_args::FrameArgs;

const EXAMPLES: &str = "\
It starts paused: space plays and q quits. w goes to the last wolf's death, and d to the last death of all. The screen lists the other keys.

With no header and no --turns, as for a snapshot, it plays until it is stopped.

Examples:
  screamers watch grid.in                       Step through a problem
  screamers gen --turns 500 | screamers watch   Watch a random world
  screamers watch game.snap                     Go on from a snapshot";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    run: FrameArgs,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        ensure!(
            io::stdout().is_terminal(),
            "watch needs a terminal, and stdout is not one; `stats`, `trace` and `render` work without"
        );
        let Reading { world, turns, .. } = self.run.world.read()?;
        watch(world, turns, self.run.every).context("cannot play in the terminal")
    }
}
