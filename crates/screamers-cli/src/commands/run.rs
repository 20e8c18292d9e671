//! `screamers run`

use std::path::{Path, PathBuf};

use anyhow::bail;
use command_io::{Output, all_written, text_path};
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
    #[arg(short, long, value_name = "FILE", value_parser = text_path("screamers render"))]
    output: Option<PathBuf>,
    /// Also save the whole final state as a snapshot; - prints it in place of the grid
    #[arg(long, value_name = "FILE", value_parser = text_path("screamers render"))]
    save: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (Problem { turns, mut world }, is_snapshot) = self.world.load_with_kind()?;
        let mut files = self.world.source.files();
        let grid_replaces_input = match files.input_at(self.output.as_deref()) {
            Some(name) if is_snapshot => {
                bail!("the grid would replace the snapshot {name}, and cannot resume the game; use --save to update it")
            }
            input => input.is_some(),
        };
        let snapshot_replaces_input = self.save.is_some() && files.input_at(self.save.as_deref()).is_some();
        let snapshot = self.save.as_deref().map(|path| files.create_over_input("--save", Some(path))).transpose()?;
        let shows_grid = self.output.is_some() || !snapshot.as_ref().is_some_and(Output::is_stdout);
        let grid = shows_grid.then(|| files.create_over_input("-o", self.output.as_deref())).transpose()?;

        progress::advance(&mut world, turns)?;
        let print = || grid.map_or(Ok(()), |grid| grid.finish_with(&world));
        let save = || snapshot.map_or(Ok(()), |mut file| world.write_snapshot(&mut file).and_then(|()| file.finish()));
        // The input is replaced only if all else went well: a command that is repeated must not run its turns twice.
        if snapshot_replaces_input {
            print().and_then(|()| save())?;
        } else if grid_replaces_input {
            save().and_then(|()| print())?;
        } else {
            all_written([save(), print()])?;
        }
        Ok(())
    }

    /// FILE, as it was given.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.world.source.file()
    }
}
