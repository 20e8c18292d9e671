//! Moves a world back and forth in its run.

use std::ops::ControlFlow;

use screamers_core::{SizeError, World};

/// A long move leaves a checkpoint this many turns before its end, so that the next steps back are quick.
const LOOKBACK: u64 = 64;

/// A world that can stand at any turn of its run. Nothing is random, so it goes back by replaying from an earlier copy.
///
/// It keeps only the start and one checkpoint, because the engine jumps over any number of turns in about the time
/// that a few hundred take to play.
pub(super) struct History {
    pub(super) now: World,
    pub(super) start: World,
    checkpoint: Option<World>,
}

impl History {
    pub(super) fn new(start: World) -> Result<Self, SizeError> {
        Ok(Self { now: start.try_clone()?, start, checkpoint: None })
    }

    /// Returns the number of turns from the start to where the world stands.
    pub(super) fn done(&self) -> u64 {
        self.now.turn() - self.start.turn()
    }

    /// Brings the world to `goal` turns after the start. `observe` is called with the turn reached so far. If it
    /// breaks, the world stays at that turn.
    pub(super) fn seek(&mut self, goal: u64, mut observe: impl FnMut(u64) -> ControlFlow<()>) -> Result<(), SizeError> {
        let turn = self.start.turn() + goal;
        let nearest = self.checkpoint.as_ref().filter(|checkpoint| checkpoint.turn() <= turn).unwrap_or(&self.start);
        if !(nearest.turn()..=turn).contains(&self.now.turn()) {
            self.now.clone_from(nearest);
        }
        if turn - self.now.turn() > LOOKBACK {
            // The old checkpoint is dropped first, because the jump may need its memory.
            self.checkpoint = None;
            if !self.run_to(turn - LOOKBACK, &mut observe)? {
                return Ok(());
            }
            // Without memory for a checkpoint, stepping back only takes longer.
            self.checkpoint = self.now.try_clone().ok();
        }
        self.run_to(turn, &mut observe).map(drop)
    }

    /// Returns whether the world reached `turn` before `observe` broke.
    fn run_to(&mut self, turn: u64, observe: &mut impl FnMut(u64) -> ControlFlow<()>) -> Result<bool, SizeError> {
        let from = self.now.turn();
        Ok(self.now.try_advance_with(turn - from, |progress| observe(from + progress.done))? == turn - from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAR: u64 = 1_000_000_000_007;

    fn after(turns: u64) -> World {
        let mut world: World = "S.W.\nS...\n...S".parse().unwrap();
        world.set_turn(5);
        world.advance(turns);
        world
    }

    /// Seeks, and returns the number of turns that were run for it.
    fn cost(history: &mut History, goal: u64) -> u64 {
        let known = history.checkpoint.iter().chain([&history.start, &history.now]).map(|world| world.turn() - 5);
        let nearest = known.filter(|&done| done <= goal).max().unwrap();
        let sought = history.seek(goal, |turn| {
            assert!((nearest..=goal).contains(&(turn - 5)));
            ControlFlow::Continue(())
        });
        assert_eq!(sought, Ok(()));
        assert_eq!((history.done(), &history.now), (goal, &after(goal)));
        goal - nearest
    }

    #[test]
    fn any_turn_is_reached_from_any_other() {
        let mut history = History::new(after(0)).unwrap();
        for goal in (0..140).chain((0..140).rev()).chain([5000, 4999, 31, 64, 63, u64::MAX - 5, 1 << 40, 0]) {
            cost(&mut history, goal);
        }
    }

    #[test]
    fn a_jump_is_not_repeated_after_steps_from_the_start_or_to_step_back_from_its_end() {
        let mut history = History::new(after(0)).unwrap();
        assert_eq!(cost(&mut history, FAR), FAR);
        assert!((0..5000).step_by(7).all(|goal| cost(&mut history, goal) <= 7));
        assert!((FAR - LOOKBACK..=FAR).rev().all(|goal| cost(&mut history, goal) <= LOOKBACK));
    }

    #[test]
    fn a_seek_that_was_cut_short_can_be_taken_up_again() {
        let mut history = History::new(after(0)).unwrap();
        history.seek(FAR, |_| ControlFlow::Break(())).unwrap();
        assert_eq!(&history.now, &after(history.done()));
        cost(&mut history, FAR);
    }
}
