//! The arguments of every command that runs a world for a number of turns.

use anyhow::{Context, ensure};
use command_io::parse_count;
use screamers_core::{Problem, Reading};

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
    /// What is in FILE, with `--turns` in place of the header's. They cannot overflow the world's turn.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        let mut reading = self.source.read()?;
        reading.turns = self.turns.or(reading.turns);
        let turn = reading.world.turn();
        let more = reading.turns.unwrap_or(0);
        ensure!(
            turn.checked_add(more).is_some(),
            "{} is at turn {turn}, and {more} more would overflow the limit of {}",
            self.source.name(),
            u64::MAX
        );
        Ok(reading)
    }

    /// The world and the turns to run, for a command that cannot do without them.
    pub(crate) fn problem(&self, Reading { world, turns, is_snapshot, .. }: Reading) -> anyhow::Result<Problem> {
        let turns = turns.or(is_snapshot.then_some(0)).with_context(|| {
            format!(
                "{} has no header `turns rows columns`, so say how long to run it with --turns N",
                self.source.name()
            )
        })?;
        Ok(Problem { turns, world })
    }

    pub(crate) fn load(&self) -> anyhow::Result<Problem> {
        self.problem(self.read()?)
    }
}
