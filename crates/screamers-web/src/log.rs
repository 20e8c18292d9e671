//! The census of the turns around the present one, for the chart.

use std::collections::VecDeque;

use screamers_core::{Census, World};

pub(crate) const MOST_TURNS: usize = 240;

/// The census of an unbroken stretch of turns, so that a chart never draws a line across a jump.
#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub(crate) first_turn: u64,
    pub(crate) counts: VecDeque<Census>,
}

impl Log {
    pub(crate) fn record(&mut self, world: &World) {
        match world.turn().checked_sub(self.first_turn) {
            Some(index) if index < self.counts.len() as u64 => return,
            Some(index) if index == self.counts.len() as u64 => {}
            _ => *self = Self { first_turn: world.turn(), counts: VecDeque::new() },
        }
        self.counts.push_back(world.census());
        if self.counts.len() > MOST_TURNS + 1 {
            self.counts.pop_front();
            self.first_turn += 1;
        }
    }
}
