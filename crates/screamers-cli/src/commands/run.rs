//! `screamers run`

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use command_io::Output;
use screamers_core::Problem;

use crate::progress;
use crate::world_args::WorldArgs;

pub(crate) const EXAMPLES: &str = "\
Examples:
  screamers grid.in                             Print the contest's answer
  screamers grid.in --turns 1000000000000       Jump to any turn
  screamers grid.in --turns 50 --save game.snap Keep the whole state...
  screamers game.snap --turns 50                ...and go on from it
  screamers gen --seed 1 | screamers            Run a random world";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Write the final grid to FILE instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also save the whole final state as a snapshot; - prints it in place of the grid
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Problem { turns, mut world } = self.world.load()?;
        let mut grid = Output::create(self.output.as_deref())?;
        let snapshot = self.save.as_deref().map(|path| Output::create(Some(path))).transpose()?;
        let is_shared = snapshot.as_ref().is_some_and(|snapshot| snapshot.has_same_place(&grid));
        ensure!(!is_shared || self.output.is_none(), "-o and --save name the same file; the snapshot would be lost");

        progress::advance(&mut world, turns);
        // First, so that a closed pipe cannot lose it.
        if let Some(mut snapshot) = snapshot {
            world.write_snapshot(&mut snapshot)?;
            snapshot.finish()?;
        }
        if !is_shared {
            write!(grid, "{world}")?;
        }
        Ok(grid.finish()?)
    }
}
