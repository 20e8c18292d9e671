//! The arguments of every command that reads a world.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use command_io::{BadInput, Files, Input, Place, note};
use screamers_core::{Note, ReadError, Reader, Reading, Rules};

use crate::rule_args::RuleArgs;
use crate::thread_args::ThreadArgs;

#[derive(clap::Args)]
pub(crate) struct SourceArgs {
    /// A grid, with or without the header `turns rows columns`, or a snapshot [default: stdin, also written -]
    file: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl SourceArgs {
    /// FILE, as it was given.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// What opens the command's outputs, and keeps them off FILE.
    pub(crate) fn files(&self) -> Files {
        Files::new().input(self.file())
    }

    /// What messages call FILE.
    pub(crate) fn name(&self) -> String {
        Input::name_of(self.file())
    }

    /// What is in FILE, under the rule flags and with threads ready. Notes go to stderr.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        let Input { name, bytes } = Input::open(self.file())?;
        if self.file.is_none() && io::stdin().is_terminal() {
            note("no FILE was given: type a grid, and end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        let reader = Reader::new().rules(self.rules.over(Rules::CONTEST)?);
        let mut reading = reader.read(bytes).map_err(|error| bad_input(&name, &error))?;
        // The reader compares a snapshot's rules with all three, but only flags that were given count against them.
        for message in reading.notes.iter().filter(|message| !matches!(message, Note::SnapshotRules { .. })) {
            let advice = if matches!(message, Note::FreshWorld { .. }) { ": `--save -` prints one" } else { "" };
            note(format_args!("{name}, {message}{advice}"));
        }
        let (turn, old) = (reading.world.turn(), reading.world.rules());
        let new = self.rules.over(old)?;
        if new != old {
            reading.world.set_rules(new).with_context(|| format!("cannot change the rules of {name}"))?;
            note(format_args!("{name} has the rules ({old}); from turn {turn} on they are ({new})"));
        }
        self.threads.start_for(&reading.world)?;
        Ok(reading)
    }
}

/// A reader's error, to be shown with its line.
pub(crate) fn bad_input(file: &str, error: &ReadError) -> anyhow::Error {
    match error.place() {
        Some(place) => fault_at(file, place, error.cause().to_owned()),
        None => anyhow!("cannot read {file}: {error}"),
    }
}

pub(crate) fn fault_at(file: &str, place: &screamers_core::Place, cause: String) -> anyhow::Error {
    let screamers_core::Place { line, column, excerpt, offset, .. } = place.clone();
    BadInput { file: file.to_owned(), cause, place: Some(Place { line, column, excerpt, offset }) }.into()
}
