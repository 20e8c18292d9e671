//! `screamers run`

use std::io::{ErrorKind, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::ensure;
use command_io::{Output, all_written, count_in, text_path};
use screamers_core::{Problem, World};
use screamers_view::Frames;

use crate::output_args::OutputArgs;
use crate::progress::{self, DelayedBar};
use crate::world_args::WorldArgs;
use crate::{batch, hints};

pub(crate) const EXAMPLES: &str = "\
Examples:
  screamers grid.in                             Print the contest's answer
  screamers in/*.in --out-dir out               Answer a folder of grids
  screamers grid.in --turns 1e12                Jump to any turn
  screamers grid.in --every 1 | diff - my.txt   Compare every turn with your own
  screamers grid.in --turns 50 --save game.snap Keep the whole state...
  screamers game.snap --turns 50                ...and go on from it
  screamers gen --seed 1 | screamers            Run a random world";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// More files to run, which need --out-dir
    #[arg(value_name = "FILE")]
    more_files: Vec<PathBuf>,
    /// Write the final grid of each NAME.in to DIR/NAME.out, and create DIR if it is missing
    #[arg(long, value_name = "DIR", requires = "file", conflicts_with_all = ["output", "save", "every"])]
    pub(crate) out_dir: Option<PathBuf>,
    /// Print the grids of the starting turn, of every Kth turn after it and of the last, each under a line `turn N`
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = count_in::<NonZeroU64>(1..=u64::MAX))]
    every: Option<NonZeroU64>,
    #[command(flatten)]
    output: OutputArgs,
    /// Also save the whole final state as a snapshot; - prints it in place of the grid
    #[arg(long, value_name = "FILE", value_parser = text_path("screamers render"))]
    save: Option<PathBuf>,
}

impl Args {
    /// Returns every FILE on the command line.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.world.source.file.iter().chain(&self.more_files).cloned().collect()
    }

    pub(crate) fn run(self) -> anyhow::Result<()> {
        let files = self.files();
        if let [file] = &files[..] {
            hints::check_not_folder(file)?;
        }
        if let Some(folder) = &self.out_dir {
            return batch::run(&self.world, &files, folder);
        }
        ensure!(files.len() <= 1, hints::several_files(&files));
        self.run_one()
    }

    fn run_one(self) -> anyhow::Result<()> {
        let reading = self.world.source.read()?;
        let mut files = self.world.source.files();
        ensure!(
            !(reading.is_snapshot && files.is_input(self.output.output.as_deref())),
            "the grid would overwrite the input {}, a snapshot; use --save to update it",
            self.world.source.name()
        );
        let updates_input = self.save.is_some() && files.is_input(self.save.as_deref());
        let snapshot = match &self.save {
            Some(path) if reading.is_snapshot => Some(files.update("--save", path)?),
            path => files.create_if_given("--save", path.as_deref())?,
        };
        let Problem { turns, mut world } = self.world.problem(self.world.source.file.as_deref(), reading)?;

        let printed = if let Some(every) = self.every {
            let last_turn = world.turn() + turns;
            let mut grids = self.output.open(&mut files, "the grids of --every")?;
            grids.report_broken_pipe();
            let mut bar = DelayedBar::new(turns, "turns").beside(&grids);
            let show = |world: &World, out: &mut Output| write!(out, "turn {}\n{world}", world.turn());
            let shown = Frames { turns, every }.write(&mut world, &mut grids, move |done| bar.set(done), show);
            match shown {
                // Nobody reads the grids any more, so the run can jump to the state that is to be saved.
                Err(error) if error.kind() == ErrorKind::BrokenPipe && snapshot.is_some() => {
                    let left = last_turn - world.turn();
                    progress::advance(&mut world, left)?;
                }
                shown => shown?,
            }
            grids.finish_with("")
        } else {
            // A snapshot on stdout takes the grid's place there.
            let is_shown = self.output.output.is_some() || !snapshot.as_ref().is_some_and(Output::is_stdout);
            let grid = is_shown.then(|| self.output.open(&mut files, "the grid")).transpose()?;
            progress::advance(&mut world, turns)?;
            grid.map_or(Ok(()), |grid| grid.finish_with(&world))
        };
        // A command that fails leaves its input unchanged, so that repeating it does not run the turns twice.
        let snapshot = snapshot.filter(|_| printed.is_ok() || !updates_input);
        let saved = snapshot.map_or(Ok(()), |mut file| world.write_snapshot(&mut file).and_then(|()| file.finish()));
        Ok(all_written([printed, saved])?)
    }
}
