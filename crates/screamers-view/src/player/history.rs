//! Going back and forth in a run with bounded memory.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use screamers_core::{SizeError, World};

/// The turns between checkpoints, and so the most that a step back usually replays.
const SPACING: u64 = 32;
/// A long jump leaves a checkpoint this many turns before its end, so that stepping back does not repeat it.
const LOOKBACK: u64 = 256;
const MOST_CHECKPOINTS: u64 = 64;
/// Large worlds get fewer checkpoints: this is about 100 MB under the contest's rules.
const MOST_TILES_KEPT: u64 = 1 << 26;

/// A world that can stand at any turn of its run. Nothing is random, so going back is replaying from a checkpoint.
pub(super) struct History {
    now: World,
    start: World,
    /// In order of their turns. Those after `now` stay, so that no jump is made twice.
    checkpoints: Vec<World>,
    capacity: usize,
    /// Whether frames are so far apart that each one shown is a checkpoint.
    has_long_steps: bool,
}

impl History {
    pub(super) fn new(start: World, every: NonZeroU64) -> Result<Self, SizeError> {
        // A row takes at least a word of 64 tiles.
        let tiles = start.rows() as u64 * start.columns().next_multiple_of(64) as u64;
        let capacity = (MOST_TILES_KEPT / tiles).clamp(1, MOST_CHECKPOINTS) as usize;
        let has_long_steps = every.get() >= SPACING;
        Ok(Self { now: start.try_clone()?, start, checkpoints: Vec::new(), capacity, has_long_steps })
    }

    pub(super) fn world(&self) -> &World {
        &self.now
    }

    pub(super) fn start(&self) -> &World {
        &self.start
    }

    /// The turns from the start to where the world stands.
    pub(super) fn done(&self) -> u64 {
        self.now.turn() - self.start.turn()
    }

    /// Brings the world to `goal` turns after the start, or as near as it gets until `observe` breaks.
    ///
    /// `observe` is told the turn reached.
    pub(super) fn seek(&mut self, goal: u64, mut observe: impl FnMut(u64) -> ControlFlow<()>) -> Result<(), SizeError> {
        let turn = self.start.turn() + goal;
        let nearest = self.checkpoints.iter().rfind(|checkpoint| checkpoint.turn() <= turn).unwrap_or(&self.start);
        if !(nearest.turn()..=turn).contains(&self.now.turn()) {
            self.now.clone_from(nearest);
        }
        let last_stop = if self.has_long_steps { turn } else { turn - goal % SPACING };
        let is_far = last_stop.saturating_sub(self.now.turn()) > 2 * LOOKBACK;
        let early_stop = (is_far && !self.has_long_steps && self.capacity > 1).then(|| last_stop - LOOKBACK);
        for stop in early_stop.into_iter().chain([last_stop]) {
            if self.now.turn() < stop {
                if !self.run_to(stop, &mut observe)? {
                    return Ok(());
                }
                self.save_checkpoint();
            }
        }
        self.run_to(turn, &mut observe).map(drop)
    }

    /// Returns whether the world reached `turn`. Checkpoints are given up before a lack of memory becomes an error.
    fn run_to(&mut self, turn: u64, observe: &mut impl FnMut(u64) -> ControlFlow<()>) -> Result<bool, SizeError> {
        while self.now.turn() < turn {
            let from = self.now.turn();
            match self.now.try_advance_with(turn - from, |progress| observe(from + progress.done)) {
                Ok(_) => break,
                Err(error) if self.checkpoints.is_empty() => return Err(error),
                Err(_) => self.checkpoints.clear(),
            }
        }
        Ok(self.now.turn() == turn)
    }

    /// Makes `now` a checkpoint, if there is memory for one. Without it, going back only takes longer.
    fn save_checkpoint(&mut self) {
        if self.checkpoints.len() == self.capacity {
            self.checkpoints.remove(self.least_useful());
        }
        if let Ok(copy) = self.now.try_clone() {
            let place = self.checkpoints.partition_point(|checkpoint| checkpoint.turn() < copy.turn());
            self.checkpoints.insert(place, copy);
        }
    }

    /// The checkpoint that saves the fewest turns for its distance from `now`. The end of a jump saves many, so it stays.
    fn least_useful(&self) -> usize {
        let worth = |&index: &usize| {
            let before = index.checked_sub(1).map_or(&self.start, |index| &self.checkpoints[index]);
            let turn = self.checkpoints[index].turn();
            (u128::from(turn - before.turn()) << 64) / u128::from(turn.abs_diff(self.now.turn()).max(1))
        };
        (0..self.checkpoints.len()).min_by_key(worth).unwrap_or_default()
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

    fn history(every: u64) -> History {
        History::new(after(0), every.try_into().unwrap()).unwrap()
    }

    /// Seeks, and returns the turns that were run for it.
    fn cost(history: &mut History, goal: u64) -> u64 {
        let known = history.checkpoints.iter().chain([&history.start, &history.now]).map(|world| world.turn() - 5);
        let nearest = known.filter(|&done| done <= goal).max().unwrap();
        let sought = history.seek(goal, |turn| {
            assert!((nearest..=goal).contains(&(turn - 5)));
            ControlFlow::Continue(())
        });
        assert_eq!(sought, Ok(()));
        assert_eq!((history.done(), history.world()), (goal, &after(goal)));
        goal - nearest
    }

    #[test]
    fn any_turn_is_reached_from_any_other() {
        for mut history in [history(1), history(100)] {
            for goal in (0..70).chain((0..70).rev()).chain([5000, 4999, 31, 64, 63, u64::MAX - 5, 1 << 40, 0]) {
                cost(&mut history, goal);
            }
        }
    }

    #[test]
    fn a_jump_is_not_repeated_after_a_long_time_elsewhere_or_to_step_back_from_its_end() {
        let mut history = history(1);
        assert_eq!(cost(&mut history, FAR), FAR);
        assert!((0..5000).step_by(7).all(|goal| cost(&mut history, goal) < SPACING));
        assert_eq!(history.checkpoints.len(), 64);
        assert!((FAR - LOOKBACK..=FAR).rev().all(|goal| cost(&mut history, goal) < 2 * LOOKBACK));
    }

    #[test]
    fn frames_that_are_far_apart_are_each_reached_once() {
        let mut history = history(FAR);
        assert_eq!(
            [1, 2, 3, 2, 1, 0, 3, 4].map(|frame| cost(&mut history, frame * FAR) / FAR),
            [1, 1, 1, 0, 0, 0, 0, 1]
        );
    }

    #[test]
    fn a_seek_that_was_cut_short_can_be_taken_up_again() {
        let mut history = history(1);
        history.seek(FAR, |_| ControlFlow::Break(())).unwrap();
        assert_eq!(history.world(), &after(history.done()));
        cost(&mut history, FAR);
    }
}
