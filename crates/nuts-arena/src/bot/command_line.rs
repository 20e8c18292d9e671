//! An outside bot's words, and why they may start nothing.

use std::{env, fs, io};

use nuts_core::Strategy;
use program_runner::start_hint;

use crate::platform::split_words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub(crate) program: String,
    pub(crate) arguments: Vec<String>,
    /// What came before `=`, which may have been meant as a variable.
    name: Option<String>,
}

/// Text that is no [`Bot`](crate::Bot).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBotError {
    /// It has no words.
    #[error("expected a built-in strategy or a command line")]
    Empty,
    /// It cannot be split into words.
    #[error("a quote is not closed, or a backslash comes last")]
    Quoting,
    /// A shell would drop some of its words.
    #[error("a word that starts with # would begin a comment: quote it as \"#\", or name the bot with NAME=SPEC")]
    Comment,
}

/// A bot's program is missing or cannot be executed.
#[derive(Debug, thiserror::Error)]
#[error("cannot start {program}: {cause}{hint}")]
pub struct StartError {
    program: String,
    cause: io::Error,
    /// What may have been meant.
    hint: String,
}

impl CommandLine {
    pub(super) fn split(line: &str, name: Option<String>) -> Result<Self, ParseBotError> {
        // With every `#` made a letter the words must be the same, or the splitter has dropped a comment.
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
        // On Windows, and without a `PATH`, the system looks in places of its own, so only a try can tell.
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
            io::ErrorKind::ExecutableFileBusy => Some("it is being written".to_owned()),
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
