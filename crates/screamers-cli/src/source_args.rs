//! The arguments of every command that reads a world.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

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
    threads: ThreadArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl SourceArgs {
    /// What opens the command's outputs, and keeps them off FILE.
    pub(crate) fn files(&self) -> Files {
        Files::new().input(self.file.as_deref())
    }

    /// What messages call FILE.
    pub(crate) fn name(&self) -> String {
        Input::name_of(self.file.as_deref())
    }

    /// What is in FILE, under the rule flags and with threads ready. Notes go to stderr.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        let Input { name, bytes } = Input::open(self.file.as_deref())?;
        if self.file.is_none() && io::stdin().is_terminal() {
            note("no FILE was given: type a grid, and end it with Ctrl-D (Ctrl-Z on Windows)");
        }
        let reader = Reader::new().rules(self.rules.over(Rules::CONTEST)?);
        let mut reading = reader.read(bytes).map_err(|error| bad_input(&name, &error))?;
        // A snapshot has rules of its own, which only the flags that were given change.
        let rules = self.rules.over(reading.world.rules())?;
        reading.set_rules(rules).with_context(|| format!("cannot change the rules of {name}"))?;
        for message in &reading.notes {
            let advice = if matches!(message, Note::FreshWorld { .. }) { ": `--save -` prints one" } else { "" };
            note(format_args!("{name}, {message}{advice}"));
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

pub(crate) fn fault_at(file: &str, place: &Place, cause: String) -> anyhow::Error {
    let Place { line, column, excerpt, offset, .. } = place.clone();
    BadInput { file: file.to_owned(), cause, line, column, excerpt, offset }.into()
}
