//! `screamers watch`

use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use command_io::{INTERRUPTED, defer_interrupt};
use screamers_view::{Ending, watch};

use crate::frame_args::FrameArgs;

const EXAMPLES: &str = "\
It starts paused: space plays and q quits. The screen lists the other keys.

Examples:
  screamers watch grid.in                       Step through a problem
  screamers gen --turns 500 | screamers watch   Watch a random world
  screamers watch game.snap --turns 1000        Go on from a snapshot";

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
        let (world, frames) = self.run.load()?;
        let in_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let ending = watch(world, frames, in_colour, defer_interrupt()).context("cannot use the terminal")?;
        Ok(match ending {
            Ending::Quit => ExitCode::SUCCESS,
            Ending::Interrupted => INTERRUPTED.into(),
        })
    }
}
