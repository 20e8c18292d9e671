//! The arguments of every command that runs a world for a number of turns.

use std::path::Path;

use anyhow::{Context, ensure};
use command_io::{Input, parse_count};
use screamers_core::{Problem, Reading};

use crate::source_args::SourceArgs;

#[derive(clap::Args)]
pub(crate) struct WorldArgs {
    /// Turns to run, such as 50 or 1e12; a snapshot runs this many more [default: the header's, or 0 for a snapshot]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    turns: Option<u64>,
    #[command(flatten)]
    pub(crate) source: SourceArgs,
}

impl WorldArgs {
    /// Reads FILE, with `--turns` in place of the header's turns.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        self.with_turns(self.source.file.as_deref(), self.source.read()?)
    }

    /// Reads FILE, and returns its world and the turns to run.
    pub(crate) fn load(&self) -> anyhow::Result<Problem> {
        self.problem(self.source.file.as_deref(), self.source.read()?)
    }

    /// Returns the world that was read from `file` and the turns to run. Fails if neither file nor flag gives the turns.
    pub(crate) fn problem(&self, file: Option<&Path>, reading: Reading) -> anyhow::Result<Problem> {
        let Reading { world, turns, is_snapshot, .. } = self.with_turns(file, reading)?;
        let turns = turns.or(is_snapshot.then_some(0)).with_context(|| {
            let name = Input::name_of(file);
            format!("{name} has no header `turns rows columns`, so say how long to run it with --turns N")
        })?;
        Ok(Problem { turns, world })
    }

    /// Applies `--turns`, and fails if so many turns would overflow the world's turn counter.
    fn with_turns(&self, file: Option<&Path>, mut reading: Reading) -> anyhow::Result<Reading> {
        reading.turns = self.turns.or(reading.turns);
        let turn = reading.world.turn();
        let more = reading.turns.unwrap_or(0);
        ensure!(
            turn.checked_add(more).is_some(),
            "{} is at turn {turn}, and {more} more would overflow the limit of {}",
            Input::name_of(file),
            u64::MAX
        );
        Ok(reading)
    }
}
