//! The games that a tournament has played, and the playing of the rest.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Archive, Played, Tournament};
use crate::{PlayError, bot};

/// The games that were played to their end.
#[derive(Debug)]
pub struct Results<'a> {
    pub(crate) tournament: &'a Tournament,
    pub(crate) names: Vec<String>,
    /// Sorted by number, so that nothing depends on which worker was quicker.
    pub(crate) games: Vec<Played>,
}

impl<'a> Results<'a> {
    /// No games yet.
    pub fn new(tournament: &'a Tournament) -> Self {
        Self { tournament, names: bot::names(&tournament.bots), games: Vec::new() }
    }

    /// The number of games.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Plays the missing games, up to `jobs` at a time. Each goes to `archive` as it ends, and then `on_game` is called.
    ///
    /// A raised `cancel` flag stops the games, and an error raises it. Either way those that had ended are kept.
    pub fn play(
        &mut self,
        jobs: NonZeroUsize,
        archive: Option<&Archive>,
        cancel: &AtomicBool,
        on_game: impl Fn() + Sync,
    ) -> Result<(), PlayError> {
        let Self { tournament, names, games } = self;
        let done: BTreeSet<_> = games.iter().map(|game| game.pairing.number).collect();
        let next = AtomicUsize::new(1);
        let (ended, new_games) = mpsc::channel();
        let work = || {
            while !cancel.load(Ordering::Relaxed)
                && let Some(pairing) = tournament.pairing(next.fetch_add(1, Ordering::Relaxed))
            {
                if !done.contains(&pairing.number) {
                    let (game, saved) = tournament.play_one(pairing, names, archive, cancel)?;
                    let _ = ended.send(game);
                    saved?;
                    on_game();
                }
            }
            Ok(())
        };
        let worker = || match work() {
            Err(PlayError::Cancelled) => Ok(()),
            outcome => outcome.inspect_err(|_| cancel.store(true, Ordering::Relaxed)),
        };
        let outcome = thread::scope(|scope| {
            // This thread works too, so the games go on however few others the system allows.
            let others = 1..jobs.get().min(tournament.games() - done.len());
            let others: Vec<_> =
                others.map_while(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect();
            let join = |other: thread::ScopedJoinHandle<_>| other.join().unwrap_or_else(|panic| resume_unwind(panic));
            others.into_iter().map(join).fold(worker(), Result::and)
        });
        games.extend(new_games.try_iter());
        games.sort_by_key(|game| game.pairing.number);
        outcome
    }
}
