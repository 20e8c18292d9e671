//! Going back and forth in a run with bounded memory.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use screamers_core::World;

/// The turns between checkpoints, and so the most that a step back usually replays.
const SPACING: u64 = 32;
const MOST_CHECKPOINTS: u64 = 64;
/// Large worlds get fewer checkpoints: this is about 100 MB under the contest's rules.
const MOST_TILES_KEPT: u64 = 1 << 26;

/// A world that can stand at any turn of its run. Nothing is random, so going back is replaying from a checkpoint.
pub(super) struct History {
    now: Moment,
    start: Moment,
    /// The latest checkpoints, oldest first, none of them later than `now`.
    checkpoints: VecDeque<Moment>,
    capacity: usize,
}

#[derive(Clone)]
struct Moment {
    /// The turns since the start.
    done: u64,
    world: World,
}

impl History {
    pub(super) fn new(world: World) -> Self {
        // A row takes at least a word of 64 tiles.
        let tiles = world.rows() as u64 * world.columns().next_multiple_of(64) as u64;
        let capacity = (MOST_TILES_KEPT / tiles).clamp(1, MOST_CHECKPOINTS) as usize;
        let start = Moment { done: 0, world };
        Self { now: start.clone(), start, checkpoints: VecDeque::new(), capacity }
    }

    pub(super) fn world(&self) -> &World {
        &self.now.world
    }

    /// The turns from the start to where the world stands.
    pub(super) fn done(&self) -> u64 {
        self.now.done
    }

    /// Brings the world to `goal` turns after the start, or as near as it gets while `go_on` holds.
    pub(super) fn seek(&mut self, goal: u64, mut go_on: impl FnMut() -> bool) {
        if goal < self.now.done {
            self.checkpoints.retain(|checkpoint| checkpoint.done <= goal);
            self.now.clone_from(self.checkpoints.back().unwrap_or(&self.start));
        }
        let checkpoint = goal - goal % SPACING;
        if self.now.done < checkpoint {
            self.now.run_to(checkpoint, &mut go_on);
            if self.now.done < checkpoint {
                return;
            }
            if self.checkpoints.len() == self.capacity {
                self.checkpoints.pop_front();
            }
            self.checkpoints.push_back(self.now.clone());
        }
        self.now.run_to(goal, go_on);
    }
}

impl Moment {
    fn run_to(&mut self, goal: u64, mut go_on: impl FnMut() -> bool) {
        let ask = |_| if go_on() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        self.done += self.world.advance_with(goal - self.done, ask);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start() -> World {
        let mut world: World = "S.W.\nS...\n...S".parse().unwrap();
        world.set_turn(5);
        world
    }

    fn after(turns: u64) -> World {
        let mut world = start();
        world.advance(turns);
        world
    }

    #[test]
    fn any_turn_is_reached_from_any_other() {
        let mut history = History::new(start());
        for goal in (0..70).chain((0..70).rev()).chain([5000, 4999, 31, 64, 63, u64::MAX - 5, 1 << 40, 0]) {
            history.seek(goal, || true);
            assert_eq!((history.done(), history.world()), (goal, &after(goal)));
        }
    }

    #[test]
    fn a_long_run_keeps_few_worlds_and_can_still_go_back_to_its_start() {
        let mut history = History::new(start());
        (0..10_000).for_each(|goal| history.seek(goal, || true));
        assert_eq!(history.checkpoints.len(), 64);
        history.seek(3, || true);
        assert_eq!(history.world(), &after(3));
    }

    #[test]
    fn a_seek_that_was_cut_short_can_be_taken_up_again() {
        let mut history = History::new(start());
        history.seek(1_000_003, || false);
        assert_eq!(history.world(), &after(history.done()));
        history.seek(1_000_003, || true);
        assert_eq!(history.world(), &after(1_000_003));
    }
}
