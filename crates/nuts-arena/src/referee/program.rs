//! An outside bot, started anew for each move.

use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;

use nuts_core::{Position, Square, Strategy};
use program_runner::{Ending, Limits, Outcome, RunError};

use super::folder::Folder;
use super::{PlayError, Reply, Terms};
use crate::text::shortened;

/// Bytes on each of stdout and stderr in one move.
const OUTPUT_LIMIT: usize = 1 << 20;
/// How many characters of a bot's output a reason quotes.
const QUOTED: usize = 120;

#[derive(Debug)]
pub(super) struct Program {
    path: String,
    arguments: Vec<String>,
    terms: Terms,
    folder: Folder,
}

impl Program {
    pub(super) fn new(path: &str, arguments: &[String], terms: Terms) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), arguments: arguments.to_owned(), terms, folder: Folder::new()? })
    }

    pub(super) fn ask(&self, position: Position, cancel: &AtomicBool) -> Result<Reply, PlayError> {
        self.folder.show(&position)?;
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).arg(self.folder.position_file());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.temporary())));
        let limits = Limits {
            time: self.terms.time_limit,
            stdout: OUTPUT_LIMIT,
            stderr: OUTPUT_LIMIT,
            stack: None,
            memory: None,
        };
        match program_runner::run(command, &[], limits, cancel) {
            Ok(outcome) => {
                Ok(Reply { position, answer: self.judge(&outcome), stdout: outcome.stdout, stderr: outcome.stderr })
            }
            Err(RunError::Start { program, source }) => {
                Err(PlayError::Start { hint: hint(&program, &source), program, cause: source })
            }
            Err(RunError::Cancelled) => Err(PlayError::Cancelled),
            Err(error) => Err(PlayError::Run(error)),
        }
    }

    /// The square that the bot answered, or why the answer does not count.
    fn judge(&self, Outcome { ending, stdout, stderr, .. }: &Outcome) -> Result<Square, String> {
        // The last line, which is where an interpreter names the error.
        let complaint = || self.quote(stderr.trim_ascii().rsplit(|&byte| byte == b'\n').next().unwrap_or_default());
        let flooded = |stream| format!("flooded {stream} with over {} MiB of output", OUTPUT_LIMIT >> 20);
        Err(match ending {
            Ending::TimedOut => format!("ran past the time limit of {} s", self.terms.time_limit.as_secs_f64()),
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
                None => format!("malformed answer: {} is not a square as x,y", self.quote(stdout)),
            },
        })
    }

    fn quote(&self, output: &[u8]) -> String {
        // The folder's name is random, and would make two plays of one game read differently.
        let text = String::from_utf8_lossy(output).replace(&*self.folder.root().to_string_lossy(), "...");
        format!("{:?}", shortened(&text, QUOTED))
    }
}

fn parse_answer(stdout: &[u8]) -> Option<Square> {
    let line = stdout.strip_suffix(b"\r\n").or(stdout.strip_suffix(b"\n")).unwrap_or(stdout);
    str::from_utf8(line).ok()?.parse().ok()
}

fn hint(program: &str, cause: &io::Error) -> String {
    let (is_bare, is_file) = (!program.contains(std::path::is_separator), Path::new(program).is_file());
    match cause.kind() {
        io::ErrorKind::NotFound if is_bare && is_file => format!("; for the file in this folder, write ./{program}"),
        io::ErrorKind::NotFound if is_bare => {
            let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
            format!("; the built-in bots are {}", names.join(", "))
        }
        _ if is_file => "; a script needs its interpreter, as in --bot 'python3 bot.py'".to_owned(),
        _ => String::new(),
    }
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
