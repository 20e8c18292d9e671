//! The command line of an outside bot, and the errors for one that is invalid or cannot be started.

use std::{env, fs, io};

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;
use nuts_core::Strategy;
use program_runner::start_hint;

use super::Bot;
use crate::platform::split_words;

/// Splits a command line into its program and its arguments.
pub(super) fn split(line: &str) -> anyhow::Result<(String, Vec<String>)> {
    let mut words = split_words(line).context("a quote is not closed, or the line ends in a backslash")?;
    // `split_words` silently drops a comment, as a shell would. To detect that, the line is split again with each `#`
    // replaced by a letter. The words then differ only if one of them began a comment.
    let without_hashes = |text: &str| text.replace('#', "x");
    ensure!(
        split_words(&without_hashes(line)) == Some(words.iter().map(|word| without_hashes(word)).collect()),
        "a word that starts with # would begin a comment: quote it as \"#\", or name the bot with NAME=SPEC"
    );
    ensure!(words.first().is_some_and(|word| !word.is_empty()), "expected a built-in strategy or a command line");
    Ok((words.remove(0), words))
}

impl Bot {
    /// Checks that the bot's program exists, so that a typo is reported before any game.
    pub fn check(&self) -> anyhow::Result<()> {
        // On Windows, or without a `PATH`, the system searches folders of its own, so a missing program is noticed only
        // when it is started.
        if self.is_built_in() || cfg!(windows) || env::var_os("PATH").is_none() || which::which(&self.program).is_ok() {
            return Ok(());
        }
        Err(self.cannot_start(match fs::metadata(&self.program) {
            _ if !self.program.contains('/') => io::Error::new(io::ErrorKind::NotFound, "there is no such command"),
            Ok(_) => io::Error::new(io::ErrorKind::PermissionDenied, "it is not an executable file"),
            Err(error) => error,
        }))
    }

    /// Returns the error for a program that did not start, with advice on what to write instead.
    pub(crate) fn cannot_start(&self, cause: io::Error) -> anyhow::Error {
        let hint = start_hint(&self.program, &cause).or_else(|| match cause.kind() {
            io::ErrorKind::ExecutableFileBusy => Some("another program is still writing that file".to_owned()),
            io::ErrorKind::NotFound => self.hint_for_missing(),
            _ => None,
        });
        anyhow!("cannot start {}: {cause}{}", self.program, hint.map(|hint| format!("; {hint}")).unwrap_or_default())
    }

    fn hint_for_missing(&self) -> Option<String> {
        let Self { program, arguments, name, .. } = self;
        Some(match name {
            _ if program.starts_with(['~', '$']) => "no shell expands ~ or $ here, so write the full path".to_owned(),
            _ if program.contains(std::path::is_separator) => return None,
            Some(name) if !arguments.is_empty() => {
                format!("{name}= names the bot, and a variable would be set by env {name}={program} ...")
            }
            _ => format!("the built-in bots are {}", Strategy::ALL.iter().join(", ")),
        })
    }
}
