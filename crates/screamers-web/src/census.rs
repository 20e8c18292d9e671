//! The census of each turn near the current one, which the page draws as charts.

use std::collections::VecDeque;

use screamers_core::{Census, World};
use wasm_bindgen::prelude::wasm_bindgen;

/// The most turns that a chart spans.
pub(crate) const MAX_TURNS: usize = 240;

/// What a chart counts.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// Living sheep.
    Sheep,
    /// Living wolves.
    Wolves,
    /// Tiles of grass.
    Grass,
    /// Tiles with a carcass.
    Carcass,
}

/// The census of consecutive turns. It has no gaps, so a chart never draws a line across turns that were skipped.
#[derive(Clone, Debug, Default)]
pub(crate) struct CensusLog {
    pub(crate) first_turn: u64,
    censuses: VecDeque<Census>,
}

impl CensusLog {
    pub(crate) fn contains(&self, turn: u64) -> bool {
        turn.checked_sub(self.first_turn).is_some_and(|index| index < self.censuses.len() as u64)
    }

    /// Adds the world's census, unless the log has that turn. If the turn would leave a gap, the log restarts there.
    pub(crate) fn record(&mut self, world: &World) {
        if self.contains(world.turn()) {
            return;
        }
        if !world.turn().checked_sub(1).is_some_and(|previous| self.contains(previous)) {
            self.first_turn = world.turn();
            self.censuses.clear();
        }
        self.censuses.push_back(world.census());
        if self.censuses.len() > MAX_TURNS + 1 {
            self.censuses.pop_front();
            self.first_turn += 1;
        }
    }

    pub(crate) fn counts(&self, series: Series) -> Vec<usize> {
        let count = |census: &Census| match series {
            Series::Sheep => census.sheep,
            Series::Wolves => census.wolves,
            Series::Grass => census.grass,
            Series::Carcass => census.carcass,
        };
        self.censuses.iter().map(count).collect()
    }
}
