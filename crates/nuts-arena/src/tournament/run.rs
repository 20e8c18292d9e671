//! Plays the games that a tournament still lacks, several at a time.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::archive::{self, Archive};
use super::builds::{MISSING, Versions};
use super::played::{Played, Times};
use super::results::Results;
use super::schedule::Pairing;
use crate::referee::Transcript;
use crate::{PlayError, Record, Referee};

impl Results<'_> {
    /// Plays the missing games, up to `jobs` at a time. Each goes to `archive` as it ends, and then `on_game` is
    /// called.
    ///
    /// A raised `cancel` flag stops the games, and so does an error. Either way those that had ended are kept.
    pub fn play(
        &mut self,
        jobs: NonZeroUsize,
        archive: Option<&Archive>,
        cancel: &AtomicBool,
        on_game: impl Fn() + Sync,
    ) -> Result<(), PlayError> {
        let done: BTreeSet<_> = self.games.iter().map(|game| game.pairing.number).collect();
        let next = AtomicUsize::new(1);
        let (ended, new_games) = mpsc::channel();
        let work = || {
            while !cancel.load(Ordering::Relaxed)
                && let Some(pairing) = self.tournament.pairing(next.fetch_add(1, Ordering::Relaxed))
            {
                if done.contains(&pairing.number) {
                    continue;
                }
                let mut transcript = archive.map(|_| Transcript::new());
                let (game, record) = self.play_one(pairing, transcript.as_mut(), cancel)?;
                let saved = archive.zip(transcript).map_or(Ok(()), |(Archive { folder, .. }, transcript)| {
                    archive::save(folder, self.tournament, &game, &record, transcript)
                });
                // A game that could not be saved still counts.
                let _ = ended.send(game);
                saved?;
                on_game();
            }
            Ok(())
        };
        let threads = jobs.get().min(self.tournament.games() - done.len());
        // An error borrows the flag to stop the other games. Left raised, it would pass for an interrupt.
        let is_borrowed = AtomicBool::new(false);
        let outcome = on_threads(threads, || match work() {
            Ok(()) | Err(PlayError::Cancelled) => Ok(()),
            Err(error) => {
                is_borrowed.fetch_or(!cancel.swap(true, Ordering::Relaxed), Ordering::Relaxed);
                Err(error)
            }
        });
        cancel.fetch_and(!is_borrowed.into_inner(), Ordering::Relaxed);
        self.games.extend(new_games.try_iter());
        self.games.sort_by_key(|game| game.pairing.number);
        outcome
    }

    fn play_one(
        &self,
        pairing: Pairing,
        mut transcript: Option<&mut Transcript>,
        cancel: &AtomicBool,
    ) -> Result<(Played, Record), PlayError> {
        let tournament = self.tournament;
        let board = tournament.boards.get(pairing.board)?;
        let referee = Referee::new(board, &pairing.seated(&tournament.bots), tournament.terms, pairing.seed)?;
        let mut times = vec![Times::default(); pairing.bots.len()];
        let mut programs: Vec<Versions> =
            pairing.bots.iter().map(|&bot| Versions::from_iter(self.current_build(bot))).collect();
        let record = referee.named(pairing.seated(&self.names)).play(cancel, |_, replies| {
            for (times, reply) in times.iter_mut().zip(replies) {
                times.add(reply.as_ref().map(|reply| Times::of_move(reply.time)).unwrap_or_default());
            }
            transcript.as_mut().map_or(Ok(()), |transcript| transcript.push(replies))
        })?;
        for (versions, &bot) in programs.iter_mut().zip(&pairing.bots) {
            // A file that is gone by now, as it briefly is during a rebuild, has put no other version into this game.
            versions.extend(self.current_build(bot).into_iter().filter(|(_, checksum)| checksum != MISSING));
        }
        Ok((Played::new(pairing, &record, times, programs), record))
    }
}

/// Runs `worker` on up to `threads` threads. This one is among them, so the games go on if the system allows no other.
fn on_threads(threads: usize, worker: impl Fn() -> Result<(), PlayError> + Sync) -> Result<(), PlayError> {
    thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, &worker).ok()).collect();
        let outcome = worker();
        let joined = others.into_iter().map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        joined.fold(outcome, Result::and)
    })
}
