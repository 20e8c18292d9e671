//! `screamers watch`

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::ensure;
use command_io::{INTERRUPTED, defer_interrupt, defer_suspend, interrupt, suspend};
use screamers_core::Reading;
use screamers_view::{Ending, Signals, watch};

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
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        ensure!(
            io::stdout().is_terminal(),
            "watch needs a terminal, and stdout is not one; `stats`, `trace` and `render` work without"
        );
        let Reading { world, turns, .. } = self.run.world.read()?;
        let in_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let signals = Signals { interrupted: defer_interrupt(), interrupt, suspend_wanted: defer_suspend(), suspend };
        Ok(match watch(world, turns, self.run.every, in_colour, signals)? {
            Ending::Quit => ExitCode::SUCCESS,
            Ending::Interrupted => INTERRUPTED.into(),
        })
    }
}
