//! Offers proptest one simpler world after another, and keeps each that still fails the test.

use std::ops::RangeInclusive;

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::{PASSES, Step};
use crate::World;

/// Draws from `worlds`, and shrinks the result without leaving the ranges of `rows` and `columns`.
#[derive(Debug)]
pub(super) struct Shrinking<S> {
    pub(super) worlds: S,
    pub(super) rows: RangeInclusive<usize>,
    pub(super) columns: RangeInclusive<usize>,
}

impl<S: Strategy<Value = World>> Strategy for Shrinking<S> {
    type Tree = WorldTree;
    type Value = World;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.worlds.new_tree(runner)?.current();
        let (rows, columns) = (self.rows.clone(), self.columns.clone());
        Ok(WorldTree { failing, candidate: None, rows, columns, steps: Vec::new(), next_pass: 0, idle_passes: 0 })
    }
}

pub(super) struct WorldTree {
    /// The simplest world that is known to fail.
    failing: World,
    /// The world that is being tested, which the last of `steps` made from `failing`.
    candidate: Option<World>,
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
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
                if let Some(candidate) = step.apply(&self.failing)
                    && self.rows.contains(&candidate.rows())
                    && self.columns.contains(&candidate.columns())
                {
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
