//! The arguments of every command that reads a world.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use command_io::{BadInput, Files, Input, note};
use screamers_core::{Note, Place, ReadError, Reader, Reading, Rules};

use crate::rule_args::RuleArgs;
use crate::thread_args::ThreadArgs;

#[derive(clap::Args)]
pub(crate) struct SourceArgs {
    /// A grid, with or without the header `turns rows columns`, or a snapshot [default: stdin, also written -]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl SourceArgs {
    /// Returns a [`Files`] that opens the command's outputs, and refuses any that would overwrite FILE.
    pub(crate) fn files(&self) -> Files {
        Files::new().input(self.file.as_deref())
    }

    /// Returns the name that messages use for FILE.
    pub(crate) fn name(&self) -> String {
        Input::name_of(self.file.as_deref())
    }

    /// Reads FILE, prints the reader's notes, and starts the threads if the world is large.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        if self.file.is_none() && io::stdin().is_terminal() {
            note("no FILE was given: type a grid, and end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        let reading = self.read_file(self.file.as_deref(), note)?;
        self.threads.start_for(&reading.world)?;
        Ok(reading)
    }

    /// Reads `file` and applies the rule flags. Each of the reader's notes is passed to `on_note`.
    pub(crate) fn read_file(&self, file: Option<&Path>, mut on_note: impl FnMut(String)) -> anyhow::Result<Reading> {
        let Input { name, bytes } = Input::open(file)?;
        let reader = Reader::new().rules(self.rules.over(Rules::CONTEST)?);
        let mut reading = reader.read(bytes).map_err(|error| bad_input(&name, &error))?;
        // A snapshot keeps its own rules, except those for which a flag was given.
        let rules = self.rules.over(reading.world.rules())?;
        reading.set_rules(rules).with_context(|| format!("cannot change the rules of {name}"))?;
        for message in &reading.notes {
            let advice = if matches!(message, Note::FreshWorld { .. }) { ": `--save -` prints one" } else { "" };
            on_note(format!("{name}, {message}{advice}"));
        }
        Ok(reading)
    }
}

/// Converts a reader's error into one that is printed with the offending line.
pub(crate) fn bad_input(file: &str, error: &ReadError) -> anyhow::Error {
    match error.place() {
        Some(place) => fault_at(file, place, error.cause().to_owned()),
        None => anyhow!("cannot read {file}: {error}"),
    }
}

/// Returns an error that is printed with the line at `place`.
pub(crate) fn fault_at(file: &str, place: &Place, cause: String) -> anyhow::Error {
    let Place { line, column, excerpt, offset, .. } = place.clone();
    BadInput { file: file.to_owned(), cause, line, column, excerpt, offset }.into()
}
