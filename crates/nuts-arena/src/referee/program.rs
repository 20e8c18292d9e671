//! An outside bot, started anew for each move.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use nuts_core::{Position, Square};
use program_runner::{Ending, Limits, Outcome, RunError};

use super::crash::{self, Cause};
use super::folder::Folder;
use super::reply::Reply;
use super::terms::Terms;
use crate::Bot;
use crate::text::shortened;

/// The most bytes that a bot may write in one move, to each of stdout and stderr.
const OUTPUT_LIMIT: usize = 1 << 20;
/// A reason for going out quotes at most this many characters of the bot's output.
const QUOTED: usize = 200;

#[derive(Debug)]
pub(super) struct Program {
    bot: Bot,
    terms: Terms,
    folder: Folder,
}

impl Program {
    pub(super) fn new(bot: &Bot, terms: Terms) -> io::Result<Self> {
        Ok(Self { bot: bot.clone(), terms, folder: Folder::new()? })
    }

    pub(super) fn ask(&self, position: &Position, cancel: &AtomicBool) -> anyhow::Result<Reply> {
        self.folder.write_position(position)?;
        let mut command = Command::new(&self.bot.program);
        // On Unix, Java ignores the variables below, so all Java bots would share their notes. It takes options from
        // other variables too, but announces that on stderr.
        if Path::new(&self.bot.program).ends_with("java") {
            command.arg(format!("-Djava.io.tmpdir={}", self.folder.temporary().display()));
        }
        command.args(&self.bot.arguments).arg(self.folder.position_file());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.temporary())));
        let limits = Limits {
            time: self.terms.time_limit,
            stdout: OUTPUT_LIMIT,
            stderr: OUTPUT_LIMIT,
            stack: None,
            memory: None,
        };
        let outcome = program_runner::run(command, &[], limits, cancel).map_err(|error| match error {
            RunError::Start { source, .. } => self.bot.cannot_start(source),
            error => error.into(),
        })?;
        Ok(Reply { time: outcome.time, answer: self.judge(&outcome), stdout: outcome.stdout, stderr: outcome.stderr })
    }

    /// Returns the square that the bot answered, or the reason why its answer does not count.
    fn judge(&self, Outcome { ending, stdout, stderr, .. }: &Outcome) -> Result<Square, String> {
        let complaint = || match crash::explain(&self.text(stderr)) {
            Cause { message, place: Some(place) } => format!("{} at {}", quote(&message), shortened(&place, QUOTED)),
            Cause { message, place: None } => quote(&message),
        };
        let flooded = |stream| format!("flooded {stream} with over {} MiB of output", OUTPUT_LIMIT >> 20);
        Err(match ending {
            Ending::TimedOut => format!("ran past the time limit of {} s", self.terms.seconds()),
            Ending::OverMemory => "ran past the memory limit".to_owned(),
            Ending::FloodedStdout => flooded("stdout"),
            Ending::FloodedStderr => flooded("stderr"),
            Ending::Failure(status) if stderr.is_empty() => format!("crashed ({status})"),
            Ending::Failure(status) => format!("crashed ({status}): {}", complaint()),
            Ending::Success if !stderr.is_empty() && !self.terms.allow_stderr => {
                format!("wrote to stderr, which needs --allow-stderr: {}", complaint())
            }
            Ending::Success if stdout.is_empty() => "gave no answer".to_owned(),
            Ending::Success => match parse_answer(stdout) {
                Some(square) => return Ok(square),
                None => format!("malformed answer: {} is not a square as x,y", quote(&self.text(stdout))),
            },
        })
    }

    fn text(&self, output: &[u8]) -> String {
        // The folder's name is random, so quoting it would make two runs of the same game give different reasons.
        String::from_utf8_lossy(output).replace(&*self.folder.root().to_string_lossy(), "...")
    }
}

fn quote(text: &str) -> String {
    format!("{:?}", shortened(text, QUOTED))
}

fn parse_answer(stdout: &[u8]) -> Option<Square> {
    let line = stdout.strip_suffix(b"\r\n").or(stdout.strip_suffix(b"\n")).unwrap_or(stdout);
    str::from_utf8(line).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_one_square_and_at_most_one_line_end() {
        for answer in ["3,14", "3,14\n", "3,14\r\n"] {
            assert_eq!(parse_answer(answer.as_bytes()), Some(Square::new(3, 14)));
        }
        for answer in ["3,14\r", "3,14\n\n", "3, 14", " 3,14", "3,14 \n", "3,14\n3,14\n", "-1,0", "3", "3,99999", "\n"]
        {
            assert_eq!(parse_answer(answer.as_bytes()), None, "{answer:?}");
        }
    }
}
