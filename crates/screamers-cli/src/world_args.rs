//! The arguments of every command that runs a world for a number of turns.

use anyhow::{Context, ensure};
use command_io::parse_count;
use screamers_core::{Problem, Reading, World};

use crate::source_args::SourceArgs;

#[derive(clap::Args)]
pub(crate) struct WorldArgs {
    /// Turns to run, such as 50 or 1e12, instead of the header's; for a snapshot, how many more [default there: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    turns: Option<u64>,
    #[command(flatten)]
    pub(crate) source: SourceArgs,
}

impl WorldArgs {
    /// The world and the turns to run, which cannot overflow its turn. Notes go to stderr.
    pub(crate) fn load(&self) -> anyhow::Result<Problem> {
        self.load_with_kind().map(|(problem, _)| problem)
    }

    /// What [`load`](Self::load) gives, and whether FILE is a snapshot.
    pub(crate) fn load_with_kind(&self) -> anyhow::Result<(Problem, bool)> {
        let (name, Reading { world, turns, is_snapshot, .. }) = self.read()?;
        let turns = turns.or(is_snapshot.then_some(0)).with_context(|| {
            format!("{name} has no header `turns rows columns`, so say how long to run it with --turns N")
        })?;
        Ok((Problem { turns, world }, is_snapshot))
    }

    /// The same for a command that can do without turns. There are none if neither `--turns` nor a header gives them.
    pub(crate) fn load_open_ended(&self) -> anyhow::Result<(World, Option<u64>)> {
        self.read().map(|(_, reading)| (reading.world, reading.turns))
    }

    fn read(&self) -> anyhow::Result<(String, Reading)> {
        let (name, mut reading) = self.source.read()?;
        reading.turns = self.turns.or(reading.turns);
        let (turn, more) = (reading.world.turn(), reading.turns.unwrap_or(0));
        ensure!(
            turn.checked_add(more).is_some(),
            "{name} is at turn {turn}, and {more} more would overflow the limit of {}",
            u64::MAX
        );
        Ok((name, reading))
    }
}
