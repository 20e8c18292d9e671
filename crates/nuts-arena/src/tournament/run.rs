//! Plays the games that a tournament still lacks, several at a time.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock, mpsc};
use std::thread;

use program_runner::RunError;

use super::archive::{self, Archive};
use super::builds::{MISSING, Versions};
use super::game_result::{GameResult, Times};
use super::results::Results;
use super::schedule::Pairing;
use crate::referee::Transcript;
use crate::{Record, Referee};

/// A game that has ended. It has a transcript if it is to be saved.
type Played = (GameResult, Record, Option<Transcript>);

impl Results<'_> {
    /// Plays the missing games, up to `jobs` at a time. As each game ends it is saved to `archive`, and then `on_game`
    /// is called.
    ///
    /// Raising the `cancel` flag stops the games, and so does an error. Either way the games that had ended are kept.
    pub fn play(
        &mut self,
        jobs: NonZeroUsize,
        archive: Option<&Archive>,
        cancel: &AtomicBool,
        on_game: impl Fn() + Sync,
    ) -> anyhow::Result<()> {
        let done: BTreeSet<_> = self.games.iter().map(|game| game.pairing.number).collect();
        let queue = Mutex::new(self.tournament.pairings().filter(|pairing| !done.contains(&pairing.number)));
        let next = || queue.lock().ok()?.next().filter(|_| !cancel.load(Ordering::Relaxed));
        let (ended, new_games) = mpsc::channel();
        let jobs = jobs.get().min(self.tournament.games() - done.len());
        // With one job every game runs alone, so none is played again.
        let slow_bots = RwLock::new(if jobs == 1 { (0..self.names.len()).collect() } else { BTreeSet::new() });
        let play_and_save = |pairing: Pairing| {
            let play = || self.play_one(pairing.clone(), archive.map(|_| Transcript::new()), cancel);
            let (game, record, transcript) = self.play_fairly(play, &slow_bots)?;
            let saved = archive.zip(transcript).map_or(Ok(()), |(Archive { folder, .. }, transcript)| {
                archive::save(folder, self.tournament, &game, &record, transcript)
            });
            // A game that could not be saved still counts.
            let _ = ended.send(game);
            anyhow::Ok(saved?)
        };
        // This holds the first error. That error raises `cancel` to stop the other games, so the flag's earlier value
        // is kept too, to be restored at the end.
        let failure = OnceLock::new();
        let work = || {
            while let Some(pairing) = next() {
                match play_and_save(pairing) {
                    Ok(()) => on_game(),
                    Err(error) if matches!(error.downcast_ref(), Some(RunError::Cancelled)) => break,
                    Err(error) => _ = failure.get_or_init(|| (error, cancel.swap(true, Ordering::Relaxed))),
                }
            }
        };
        thread::scope(|scope| {
            // This thread works too, so the games go on even if the system refuses to start another.
            for _ in 1..jobs {
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        drop(queue);
        self.games.extend(new_games.try_iter());
        self.games.sort_by_key(|game| game.pairing.number);
        let Some((error, was_cancelled)) = failure.into_inner() else { return Ok(()) };
        // If the flag stayed raised, the caller would take the error for an interrupt.
        cancel.store(was_cancelled, Ordering::Relaxed);
        Err(error)
    }

    /// Calls `play`. If a bot runs out of time, the other games may be to blame, so it calls `play` again while no other
    /// game runs. A game that shares the machine holds the lock for reading, and one that runs alone for writing.
    ///
    /// The `slow_bots` have run out of time even alone. Their games are not played again, because the games of a bot that
    /// hangs would otherwise all run one at a time.
    fn play_fairly(
        &self,
        play: impl Fn() -> anyhow::Result<Played>,
        slow_bots: &RwLock<BTreeSet<usize>>,
    ) -> anyhow::Result<Played> {
        let shared = slow_bots.read().unwrap_or_else(PoisonError::into_inner);
        let mut played = play()?;
        let late_bots = played.0.late_bots(self.tournament.terms);
        if !late_bots.is_subset(&shared) {
            drop(shared);
            let mut alone = slow_bots.write().unwrap_or_else(PoisonError::into_inner);
            if !late_bots.is_subset(&alone) {
                played = play()?;
                alone.extend(played.0.late_bots(self.tournament.terms));
            }
        }
        Ok(played)
    }

    fn play_one(
        &self,
        pairing: Pairing,
        mut transcript: Option<Transcript>,
        cancel: &AtomicBool,
    ) -> anyhow::Result<Played> {
        let tournament = self.tournament;
        let board = tournament.boards.get(pairing.board)?;
        let referee = Referee::new(board, &pairing.seated(&tournament.bots), tournament.terms, pairing.seed)?;
        let mut times = vec![Times::default(); pairing.bots.len()];
        let mut programs: Vec<Versions> =
            pairing.bots.iter().map(|&bot| Versions::from_iter(self.current_build(bot))).collect();
        let mut record = referee.play(cancel, |_, replies| {
            for (times, reply) in times.iter_mut().zip(replies) {
                times.add(reply.as_ref().map(|reply| Times::of_move(reply.time)).unwrap_or_default());
            }
            transcript.as_mut().map_or(Ok(()), |transcript| transcript.push(replies))
        })?;
        // Copies of a bot keep the numbers that they have in the whole tournament.
        record.names = pairing.seated(&self.names);
        for (versions, &bot) in programs.iter_mut().zip(&pairing.bots) {
            // The bot may have changed during the game, so its files are checked again. One that is missing now is
            // ignored, because a rebuild removes a file briefly and no move can have come from a missing file.
            versions.extend(self.current_build(bot).into_iter().filter(|(_, checksum)| checksum != MISSING));
        }
        Ok((GameResult::new(pairing, &record, times, programs), record, transcript))
    }
}
