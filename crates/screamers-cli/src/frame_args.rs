//! The arguments of every command that shows a run turn by turn.

use std::num::NonZeroU64;

use screamers_core::{Problem, World};
use screamers_view::Frames;

use crate::world_args::WorldArgs;

#[derive(clap::Args)]
pub(crate) struct FrameArgs {
    /// Show the starting turn, every Kth after it, and the last
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true, value_parser = parse_every)]
    every: NonZeroU64,
    #[command(flatten)]
    world: WorldArgs,
}

fn parse_every(text: &str) -> Result<NonZeroU64, String> {
    text.parse().map_err(|_| format!("expected a whole number from 1 to {}", u64::MAX))
}

impl FrameArgs {
    pub(crate) fn load(&self) -> anyhow::Result<(World, Frames)> {
        let Problem { turns, world } = self.world.load()?;
        Ok((world, Frames { turns, every: self.every }))
    }
}
