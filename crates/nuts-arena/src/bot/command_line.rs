//! The command line of an outside bot, and the errors for one that is invalid or cannot be started.

use std::{env, fs, io};

use nuts_core::Strategy;
use program_runner::start_hint;

use crate::platform::split_words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
    /// The bot's name from `NAME=SPEC`. An error mentions it, because the user may have meant to set a variable.
    name: Option<String>,
}

/// Why text could not be parsed as a [`Bot`](crate::Bot).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBotError {
    /// The spec is empty.
    #[error("expected a built-in strategy or a command line")]
    Empty,
    /// The spec cannot be split into words.
    #[error("a quote is not closed, or the line ends in a backslash")]
    Quoting,
    /// The spec has a word that starts with `#`, from which on a shell would ignore it.
    #[error("a word that starts with # would begin a comment: quote it as \"#\", or name the bot with NAME=SPEC")]
    Comment,
}

/// A bot's program is missing or cannot be executed.
#[derive(Debug, thiserror::Error)]
#[error("cannot start {program}: {cause}{hint}")]
pub struct StartError {
    program: String,
    cause: io::Error,
    /// Advice on what to write instead, after a semicolon, or nothing.
    hint: String,
}

impl CommandLine {
    pub(super) fn split(line: &str, name: Option<String>) -> Result<Self, ParseBotError> {
        // The splitter silently drops a comment. It has done so if replacing each `#` by a letter gives different
        // words.
        let defused = |text: &str| text.replace('#', "x");
        let words = split_words(line).ok_or(ParseBotError::Quoting)?;
        if split_words(&defused(line)) != Some(words.iter().map(|word| defused(word)).collect()) {
            return Err(ParseBotError::Comment);
        }
        let mut words = words.into_iter();
        let program = words.next().filter(|word| !word.is_empty()).ok_or(ParseBotError::Empty)?;
        Ok(Self { program, arguments: words.collect(), name })
    }

    pub(super) fn check(&self) -> Result<(), StartError> {
        // On Windows, or without a `PATH`, the system searches folders of its own, so only starting the program can
        // tell.
        if cfg!(windows) || env::var_os("PATH").is_none() || which::which(&self.program).is_ok() {
            return Ok(());
        }
        Err(self.cannot_start(match fs::metadata(&self.program) {
            _ if !self.program.contains('/') => io::Error::new(io::ErrorKind::NotFound, "there is no such command"),
            Ok(_) => io::Error::new(io::ErrorKind::PermissionDenied, "it is not an executable file"),
            Err(error) => error,
        }))
    }

    pub(crate) fn cannot_start(&self, cause: io::Error) -> StartError {
        let program = self.program.clone();
        let hint = match cause.kind() {
            io::ErrorKind::ExecutableFileBusy => Some("another program is still writing that file".to_owned()),
            io::ErrorKind::NotFound => start_hint(&program, &cause).or_else(|| self.hint_for_missing()),
            _ => start_hint(&program, &cause),
        };
        StartError { program, cause, hint: hint.map(|hint| format!("; {hint}")).unwrap_or_default() }
    }

    fn hint_for_missing(&self) -> Option<String> {
        let Self { program, arguments, name } = self;
        Some(match name {
            _ if program.starts_with(['~', '$']) => "no shell expands ~ or $ here, so write the full path".to_owned(),
            _ if program.contains(std::path::is_separator) => return None,
            Some(name) if !arguments.is_empty() => {
                format!("{name}= names the bot, and a variable would be set by env {name}={program} ...")
            }
            _ => {
                let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
                format!("the built-in bots are {}", names.join(", "))
            }
        })
    }
}
