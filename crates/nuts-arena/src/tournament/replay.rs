//! The command that plays one game of a tournament again.

use std::path::PathBuf;

use nuts_core::{Board, Position};

use super::{Boards, Pairing, Shape, Tournament};
use crate::Terms;
use crate::text::shell_word;

impl Tournament {
    /// Returns one line for a POSIX shell. `nuts play` comes last in it, so that the user can append options.
    pub(crate) fn replay_command(&self, pairing: &Pairing) -> String {
        let mut command = match &self.boards {
            Boards::Files(files) => play_file(&files[pairing.board]),
            Boards::Generated { shape: Shape { side, family, nuts }, seed, .. } => {
                let nuts = nuts.map(|nuts| format!(" --nuts {nuts}")).unwrap_or_default();
                let seed = seed.wrapping_add(pairing.board as u64);
                format!("nuts gen --side {side} --family {family}{nuts} --seed {seed} | nuts play -")
            }
        };
        for bot in pairing.seated(&self.bots).into_iter().map(|bot| bot.given) {
            command += &format!(" --bot{}{}", if bot.starts_with('-') { '=' } else { ' ' }, shell_word(&bot));
        }
        command += &format!(" --seed {}", pairing.seed);
        if self.terms.time_limit != Terms::DEFAULT_TIME_LIMIT {
            command += &format!(" --time-limit {}", self.terms.seconds());
        }
        if self.terms.allow_stderr {
            command += " --allow-stderr";
        }
        command
    }
}

fn play_file((path, board): &(PathBuf, Board)) -> String {
    let is_stream = path.as_os_str() == "-" || ["/dev", "/proc"].iter().any(|root| path.starts_with(root));
    match path.to_str().filter(|_| path.is_file() && !is_stream) {
        Some(path) if path.starts_with('-') => format!("nuts play {}", shell_word(&format!("./{path}"))),
        Some(path) => format!("nuts play {}", shell_word(path)),
        // A pipe cannot be read a second time, so the command carries the board itself.
        None => format!("printf '%s\\n' {}| nuts play -", protocol_text(board).replace('\n', " ")),
    }
}

fn protocol_text(board: &Board) -> String {
    Position::new(board.clone(), board.centre(), []).map(|position| position.to_string()).unwrap_or_default()
}
