//! The one engine: a world as bit planes, and every way of running it.
//!
//! `kernel` holds the rules. `turn` moves the animals and applies it, `bands` orders that work for cache and threads,
//! `cycles` finds what repeats, and `advance` chooses between them.

mod advance;
mod bands;
mod builder;
mod bytes;
mod counter;
mod cycles;
mod events;
#[cfg(test)]
mod everywhere;
mod kernel;
mod lane;
mod planes;
mod threads;
mod turn;

use std::ops::ControlFlow;

pub use advance::Progress;
pub(crate) use builder::Builder;
pub(crate) use bytes::RowCounters;
use lane::{Lane, Wide, set_bits};
use planes::Planes;

use crate::{Event, Position, Rules};

/// The planes, in the layout that suits a world's width and rules.
///
/// Counter widths must be constants for the kernel to stay in registers, so there are two sets: the contest's, and one
/// that fits any rules. Narrow worlds use single words, since a wide lane would be mostly padding.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Engine {
    Narrow(Planes<u64, 2, 3, 4>),
    Wide(Planes<Wide, 2, 3, 4>),
    NarrowAnyRules(Planes<u64, 8, 8, 8>),
    WideAnyRules(Planes<Wide, 8, 8, 8>),
}

/// Evaluates an expression on whichever planes an [`Engine`] holds.
macro_rules! with_planes {
    ($engine:expr, $planes:ident => $body:expr) => {
        match $engine {
            $crate::engine::Engine::Narrow($planes) => $body,
            $crate::engine::Engine::Wide($planes) => $body,
            $crate::engine::Engine::NarrowAnyRules($planes) => $body,
            $crate::engine::Engine::WideAnyRules($planes) => $body,
        }
    };
}
pub(crate) use with_planes;

// Callbacks are `dyn`, so that the engine is compiled once, here, and not again in every crate that calls it.
impl Engine {
    fn without_rows(columns: usize, rules: Rules) -> Self {
        let is_wide = columns > Wide::TILES / 2;
        match (is_wide, Planes::<u64, 2, 3, 4>::can_count(rules)) {
            (false, true) => Self::Narrow(Planes::without_rows(columns, rules)),
            (true, true) => Self::Wide(Planes::without_rows(columns, rules)),
            (false, false) => Self::NarrowAnyRules(Planes::without_rows(columns, rules)),
            (true, false) => Self::WideAnyRules(Planes::without_rows(columns, rules)),
        }
    }

    pub(crate) fn tick_with(&mut self, report: &mut dyn FnMut(Event)) {
        with_planes!(self, planes => planes.tick_with(report));
    }

    pub(crate) fn advance(&mut self, turns: u64, observe: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> u64 {
        with_planes!(self, planes => planes.advance(turns, observe))
    }

    /// Where the animals are, row by row.
    pub(crate) fn occupied(&self) -> impl Iterator<Item = Position> {
        let (rows, columns) = with_planes!(self, planes => (planes.rows(), planes.columns()));
        let words = (0..rows).flat_map(move |row| (0..columns.div_ceil(64)).map(move |word| (row, word)));
        words.flat_map(move |(row, word)| {
            let animals = with_planes!(self, planes => {
                let tiles = planes.word(row, word);
                tiles.sheep.any() | tiles.wolves.any()
            });
            set_bits(animals).map(move |bit| Position { row, column: word * 64 + bit })
        })
    }
}
