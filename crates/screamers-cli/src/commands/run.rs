//! `screamers run`

use std::path::{Path, PathBuf};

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
        let grid = Output::create(self.output.as_deref())?;
        let mut snapshot = self.save.as_deref().map(|path| Output::create(Some(path))).transpose()?;
        let is_shared = snapshot.as_ref().is_some_and(|snapshot| snapshot.has_same_place(&grid));
        ensure!(!is_shared || self.output.is_none(), "-o and --save name the same file; the snapshot would be lost");

        progress::advance(&mut world, turns);
        if let Some(snapshot) = &mut snapshot {
            world.write_snapshot(snapshot)?;
        }
        // The snapshot is put in place last: after an error, the same command must not run its turns twice.
        if !is_shared {
            grid.finish_with(&world)?;
        }
        Ok(snapshot.map_or(Ok(()), Output::finish)?)
    }

    /// FILE, as it was given.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.world.file.as_deref()
    }
}
