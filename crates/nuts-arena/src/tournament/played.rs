//! One game of a tournament, played.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Archive, Pairing, Tournament};
use crate::referee::Transcript;
use crate::{PlayError, Record, Referee, Summary};

/// All that the standings and the CSV need of a game.
#[derive(Debug)]
pub(crate) struct Played {
    pub(crate) pairing: Pairing,
    pub(crate) nuts: usize,
    pub(crate) summary: Summary,
    /// One for each seat.
    pub(crate) times: Vec<Times>,
}

/// How long a bot took over its moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Times {
    pub(crate) moves: u64,
    pub(crate) total_ns: u64,
    pub(crate) longest_ns: u64,
}

impl Times {
    fn of_move(time: Duration) -> Self {
        let nanoseconds = time.as_nanos().try_into().unwrap_or(u64::MAX);
        Self { moves: 1, total_ns: nanoseconds, longest_ns: nanoseconds }
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total_ns = self.total_ns.saturating_add(other.total_ns);
        self.longest_ns = self.longest_ns.max(other.longest_ns);
    }
}

impl Played {
    pub(super) fn new(pairing: Pairing, record: &Record, times: Vec<Times>) -> Self {
        Self { pairing, nuts: record.first().board().nut_count(), summary: record.summary(), times }
    }
}

/// A game that has ended, and how saving it went: one that could not be saved still counts.
pub(super) type Ended = (Played, std::io::Result<()>);

impl Tournament {
    pub(super) fn play_one(
        &self,
        pairing: Pairing,
        names: &[String],
        archive: Option<&Archive>,
        cancel: &AtomicBool,
    ) -> Result<Ended, PlayError> {
        let board = self.boards.get(pairing.board)?;
        let referee = Referee::new(board, &pairing.seated(&self.bots), self.terms, pairing.seed)?;
        let mut times = vec![Times::default(); pairing.bots.len()];
        let mut transcript = archive.map(|_| Transcript::new());
        let record = referee.named(pairing.seated(names)).play(cancel, |_, replies| {
            for (times, reply) in times.iter_mut().zip(replies) {
                times.add(reply.as_ref().map(|reply| Times::of_move(reply.time)).unwrap_or_default());
            }
            transcript.as_mut().map_or(Ok(()), |transcript| transcript.push(replies))
        })?;
        let played = Played::new(pairing, &record, times);
        let save = |(archive, transcript): (&Archive, _)| archive.save(self, &played, &record, transcript);
        let saved = archive.zip(transcript).map_or(Ok(()), save);
        Ok((played, saved))
    }
}
