//! Offers proptest one simpler world after another, and keeps each that still fails the test.

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::{PASSES, Size, Step};
use crate::World;

/// Draws from `worlds`, and shrinks what it drew down to a size of `least`.
#[derive(Debug)]
pub(super) struct Shrinking<S> {
    pub(super) worlds: S,
    pub(super) least: Size,
}

impl<S: Strategy<Value = World>> Strategy for Shrinking<S> {
    type Tree = WorldTree;
    type Value = World;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.worlds.new_tree(runner)?.current();
        Ok(WorldTree { failing, candidate: None, least: self.least, steps: Vec::new(), next_pass: 0, idle_passes: 0 })
    }
}

pub(super) struct WorldTree {
    /// The simplest world that is known to fail.
    failing: World,
    /// The world that is being tried, made from that one by the last of `steps`.
    candidate: Option<World>,
    least: Size,
    /// What is left of the present pass, in reverse.
    steps: Vec<Step>,
    next_pass: usize,
    /// The passes begun since a step last helped. When that is all of them, the world is as simple as it gets.
    idle_passes: usize,
}

impl WorldTree {
    fn next_candidate(&mut self) -> Option<World> {
        loop {
            while let Some(step) = self.steps.last() {
                if let Some(candidate) = step.apply(&self.failing, self.least) {
                    return Some(candidate);
                }
                self.steps.pop();
            }
            if self.idle_passes == PASSES.len() {
                return None;
            }
            self.steps = PASSES[self.next_pass](&self.failing);
            self.steps.reverse();
            self.next_pass = (self.next_pass + 1) % PASSES.len();
            self.idle_passes += 1;
        }
    }
}

impl ValueTree for WorldTree {
    type Value = World;

    fn current(&self) -> World {
        self.candidate.as_ref().unwrap_or(&self.failing).clone()
    }

    /// The current world failed the test. The step that made it is tried again, since it may help twice.
    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate.take() {
            self.failing = candidate;
            self.idle_passes = 0;
        }
        self.candidate = self.next_candidate();
        self.candidate.is_some()
    }

    /// The current world passed the test. After the last candidate, the failing world is offered once more: an answer
    /// of `false` would keep proptest from shrinking the test's other arguments.
    fn complicate(&mut self) -> bool {
        if self.candidate.is_none() {
            return false;
        }
        self.steps.pop();
        self.candidate = self.next_candidate();
        true
    }
}
