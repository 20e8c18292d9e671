//! Offers proptest one simpler world after another, and keeps each that still fails the test.

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::{PASSES, Step};
use crate::World;

/// Draws worlds from the inner strategy, and replaces its way of shrinking them with [`WorldTree`].
#[derive(Debug)]
pub(super) struct Shrinking<S>(pub(super) S);

impl<S: Strategy<Value = World>> Strategy for Shrinking<S> {
    type Tree = WorldTree;
    type Value = World;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.0.new_tree(runner)?.current();
        Ok(WorldTree { failing, candidate: None, steps: Vec::new(), next_pass: 0, idle_passes: 0 })
    }
}

pub(super) struct WorldTree {
    /// The simplest world that is known to fail.
    failing: World,
    /// The world that is being tested, which the last of `steps` made from `failing`.
    candidate: Option<World>,
    /// The remaining steps of the current pass, in reverse order.
    steps: Vec<Step>,
    next_pass: usize,
    /// How many passes have started since a step last helped. Shrinking ends when every pass has had its turn.
    idle_passes: usize,
}

impl WorldTree {
    fn next_candidate(&mut self) -> Option<World> {
        loop {
            while let Some(step) = self.steps.last() {
                let mut candidate = self.failing.clone();
                if step(&mut candidate).is_some() && candidate != self.failing {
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

    /// Proptest calls this when the current world failed the test. The same step is tried again, as it may help twice.
    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate.take() {
            self.failing = candidate;
            self.idle_passes = 0;
        }
        self.candidate = self.next_candidate();
        self.candidate.is_some()
    }

    /// Proptest calls this when the current world passed the test. After the last candidate, the failing world is
    /// offered once more, because returning `false` would keep proptest from shrinking the test's other arguments.
    fn complicate(&mut self) -> bool {
        if self.candidate.is_none() {
            return false;
        }
        self.steps.pop();
        self.candidate = self.next_candidate();
        true
    }
}
