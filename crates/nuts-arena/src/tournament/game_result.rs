//! The result of one game of a tournament.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::builds::Versions;
use super::schedule::Pairing;
use crate::{Record, Summary, Terms};

/// What the standings and the CSV need to know of a game. It leaves out the moves, which would fill the memory of a
/// long tournament.
#[derive(Debug)]
pub(crate) struct GameResult {
    pub(crate) pairing: Pairing,
    pub(crate) board: BoardId,
    pub(crate) nuts: usize,
    pub(crate) summary: Summary,
    /// The times of each seat.
    pub(crate) times: Vec<Times>,
    /// For each seat, the checksums of an outside bot's files before and after the game.
    pub(super) programs: Vec<Versions>,
}

/// A hash of a board's sides and nuts. Equal boards share it, whichever file or seed they came from.
pub(crate) type BoardId = u64;

/// How long a bot took over its moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Times {
    pub(crate) moves: u64,
    pub(crate) total_ns: u64,
    pub(crate) longest_ns: u64,
}

impl Times {
    pub(super) fn of_move(time: Duration) -> Self {
        let nanoseconds = time.as_nanos().try_into().unwrap_or(u64::MAX);
        Self { moves: 1, total_ns: nanoseconds, longest_ns: nanoseconds }
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total_ns = self.total_ns.saturating_add(other.total_ns);
        self.longest_ns = self.longest_ns.max(other.longest_ns);
    }
}

impl GameResult {
    pub(super) fn new(pairing: Pairing, record: &Record, times: Vec<Times>, programs: Vec<Versions>) -> Self {
        let board = record.first.board();
        let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(board);
        Self { pairing, board: id, nuts: board.nut_count(), summary: record.summary(), times, programs }
    }

    /// Returns the bots that went out after a move that took all of the time limit.
    pub(super) fn late_bots(&self, terms: Terms) -> BTreeSet<usize> {
        let took_too_long = |seat: usize| Duration::from_nanos(self.times[seat].longest_ns) >= terms.time_limit;
        let late =
            (0..self.times.len()).filter(|&seat| took_too_long(seat) && self.summary.players[seat].out.is_some());
        late.map(|seat| self.pairing.bots[seat]).collect()
    }

    /// Returns the number of the *contest* in which this game's bots are compared. The solo games of a round form one
    /// contest, and each game together is its own.
    pub(crate) fn contest(&self) -> usize {
        if self.pairing.is_solo() { self.pairing.round } else { self.pairing.number }
    }
}
