//! `screamers run`

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::bail;
use command_io::{Output, all_written, count_in, text_path};
use screamers_core::{Problem, World};
use screamers_view::Frames;

use crate::output_args::OutputArgs;
use crate::progress::{self, DelayedBar};
use crate::world_args::WorldArgs;

pub(crate) const EXAMPLES: &str = "\
Examples:
  screamers grid.in                             Print the contest's answer
  screamers grid.in --turns 1e12                Jump to any turn
  screamers grid.in --every 1 | diff - my.txt   Compare every turn with your own
  screamers grid.in --turns 50 --save game.snap Keep the whole state...
  screamers game.snap --turns 50                ...and go on from it
  screamers gen --seed 1 | screamers            Run a random world";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) world: WorldArgs,
    /// Print the grid of the starting turn, every Kth after it, and the last, each after a line `turn N`
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = count_in::<NonZeroU64>(1..=u64::MAX))]
    every: Option<NonZeroU64>,
    #[command(flatten)]
    output: OutputArgs,
    /// Also save the whole final state as a snapshot; - prints it in place of the grid
    #[arg(long, value_name = "FILE", value_parser = text_path("screamers render"))]
    save: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let reading = self.world.read()?;
        let mut files = self.world.source.files();
        let grid_path = self.output.output.as_deref();
        let grid_replaces_input = match files.input_at(grid_path) {
            Some(name) if reading.is_snapshot => {
                bail!("the grid would replace the snapshot {name}, and cannot resume the game; use --save to update it")
            }
            input => input.is_some(),
        };
        let snapshot_replaces_input = self.save.is_some() && files.input_at(self.save.as_deref()).is_some();
        let Problem { turns, mut world } = self.world.problem(reading)?;
        let snapshot = self.save.as_deref().map(|path| files.create_over_input("--save", Some(path))).transpose()?;

        let grid = if let Some(every) = self.every {
            let mut grids = self.output.open(&mut files, "the grids of --every")?;
            let mut bar = DelayedBar::new(turns, "turns").beside(&grids);
            let show = |world: &World, out: &mut Output| write!(out, "turn {}\n{world}", world.turn());
            Frames { turns, every }.write(&mut world, &mut grids, move |done| bar.set(done), show)?;
            Some(grids)
        } else {
            // A snapshot on stdout takes the grid's place there.
            let is_shown = grid_path.is_some() || !snapshot.as_ref().is_some_and(Output::is_stdout);
            let grid = is_shown.then(|| files.create_over_input("-o", grid_path)).transpose()?;
            progress::advance(&mut world, turns)?;
            grid
        };
        let print = || match grid {
            Some(grids) if self.every.is_some() => grids.finish(),
            Some(grid) => grid.finish_with(&world),
            None => Ok(()),
        };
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
}
