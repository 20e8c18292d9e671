//! `screamers run`

use std::path::{Path, PathBuf};

use command_io::Output;
use screamers_core::Problem;

use crate::progress;
use crate::world_args::WorldArgs;

pub(crate) const EXAMPLES: &str = "\
Examples:
  screamers grid.in                             Print the contest's answer
  screamers grid.in --turns 1e12                Jump to any turn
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
        let mut files = self.world.source.files();
        let mut snapshot =
            self.save.as_deref().map(|path| files.create_over_input("--save", Some(path))).transpose()?;
        let shows_grid = self.output.is_some() || !snapshot.as_ref().is_some_and(Output::is_stdout);
        let grid = shows_grid.then(|| files.create_over_input("-o", self.output.as_deref())).transpose()?;

        progress::advance(&mut world, turns)?;
        if let Some(snapshot) = &mut snapshot {
            world.write_snapshot(snapshot)?;
        }
        // The snapshot is put in place last: after an error, the same command must not run its turns twice.
        if let Some(grid) = grid {
            grid.finish_with(&world)?;
        }
        Ok(snapshot.map_or(Ok(()), Output::finish)?)
    }

    /// FILE, as it was given.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.world.source.file()
    }
}
