//! The arguments of every command that runs a world.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use clap::value_parser;
use command_io::{BadInput, Input, Place, note};
use screamers_core::{Note, Problem, ReadError, Reader, Reading, Rules, World};

#[derive(clap::Args)]
pub(crate) struct WorldArgs {
    /// A grid, with or without the header `turns rows columns`, or a snapshot [default: stdin, also written -]
    pub(crate) file: Option<PathBuf>,
    /// Turns to run, instead of the header's; for a snapshot, how many more [default there: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_turns)]
    turns: Option<u64>,
    /// Threads for large worlds [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Turns that soil takes to become grass, 1 to 255 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..), help_heading = "Rules")]
    regrowth: Option<u8>,
    /// Turns that a sheep takes to starve, 1 to 255 [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..), help_heading = "Rules")]
    sheep_starvation: Option<u8>,
    /// Turns that a wolf takes to starve, 1 to 255 [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..), help_heading = "Rules")]
    wolf_starvation: Option<u8>,
}

pub(crate) fn parse_turns(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

impl WorldArgs {
    /// The world and the turns to run, which cannot overflow its turn. Notes go to stderr.
    pub(crate) fn load(&self) -> anyhow::Result<Problem> {
        let (name, Reading { world, turns, is_snapshot, .. }) = self.read()?;
        let turns = self.turns.or(turns).or(is_snapshot.then_some(0)).with_context(|| {
            format!("{name} has no header `turns rows columns`, so say how long to run it with --turns N")
        })?;
        ensure!(
            world.turn().checked_add(turns).is_some(),
            "{name} is at turn {}, and {turns} more would overflow the limit of {}",
            world.turn(),
            u64::MAX
        );
        Ok(Problem { turns, world })
    }

    /// The file's name and what is in it.
    fn read(&self) -> anyhow::Result<(String, Reading)> {
        let Input { name, bytes } = Input::open(self.file.as_deref())?;
        if self.file.is_none() && io::stdin().is_terminal() {
            note("no FILE was given: type a grid, and end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        let reader = Reader::new().rules(self.flags_over(Rules::CONTEST)?);
        let reading = reader.read(bytes).map_err(|error| bad_input(&name, &error))?;
        let rules = reading.world.rules();
        if self.flags_over(rules)? != rules {
            bail!("{name} is a snapshot with its own rules ({rules}), and the rule flags differ from them");
        }
        // Only flags that were given count against a snapshot's rules, and they have just been checked.
        for message in reading.notes.iter().filter(|message| !matches!(message, Note::SnapshotRules { .. })) {
            note(format_args!("{name}, {message}"));
        }
        if let Some(threads) = self.threads
            && reading.world.rows() * reading.world.columns() >= World::MIN_PARALLEL_TILES
        {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).use_current_thread().build_global()?;
        }
        Ok((name, reading))
    }

    fn flags_over(&self, rules: Rules) -> anyhow::Result<Rules> {
        Ok(Rules::new(
            self.regrowth.unwrap_or(rules.regrowth()),
            self.sheep_starvation.unwrap_or(rules.sheep_starvation()),
            self.wolf_starvation.unwrap_or(rules.wolf_starvation()),
        )?)
    }
}

/// A reader's error, to be shown with its line.
pub(crate) fn bad_input(file: &str, error: &ReadError) -> anyhow::Error {
    let Some(screamers_core::Place { line, column, excerpt, offset, .. }) = error.place().cloned() else {
        return anyhow!("cannot read {file}: {error}");
    };
    let place = Some(Place { line, column, excerpt, offset });
    BadInput { file: file.to_owned(), cause: error.cause().to_owned(), place }.into()
}
