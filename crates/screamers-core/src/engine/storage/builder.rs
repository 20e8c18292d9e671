//! A world that grows by whole rows.

use std::ops::Range;

use super::from_bytes;
use super::layout::{Layout, pitch};
use super::memory::Memory;
use super::planes::Planes;
use crate::layer::Layers;
use crate::{Rules, SizeError, size};

/// Room for all promised rows is taken once one in this many has come, so a lying header costs little memory.
const PROMISE_FACTOR: usize = 32;

/// Each plane grows by about this many tiles at a time, which are still in cache when they are written.
const GROWTH_TILES: usize = 8192;

/// Cuts rows into those that are best read or written together: enough to fill lanes, and few enough to stay in cache.
pub(crate) fn batches(rows: usize, columns: usize) -> impl Iterator<Item = Range<usize>> {
    let batch_rows = (GROWTH_TILES / pitch(columns)).max(1);
    (0..rows).step_by(batch_rows).map(move |first| first..rows.min(first + batch_rows))
}

pub(crate) struct Builder {
    layout: Layout,
    /// There are none before the first row. They have some rows more, to spare each row the cost of growing them.
    planes: Option<Planes>,
    rows: usize,
    room: usize,
    promised_rows: Option<usize>,
}

impl Builder {
    pub(crate) fn new(columns: usize, rules: Rules, promised_rows: Option<usize>) -> Self {
        Self { layout: Layout::new(columns, rules), planes: None, rows: 0, room: 0, promised_rows }
    }

    /// Adds rows from one of the five symbols for each tile. Soil is fresh and animals are fed.
    pub(crate) fn push_symbols(&mut self, symbols: &[u8]) -> Result<(), SizeError> {
        let (planes, rows) = self.add_rows(symbols.len())?;
        from_bytes::read_symbols(planes, rows, symbols);
        Ok(())
    }

    /// Adds rows from their animals, ground, timers and hunger, which the caller has checked against the rules.
    pub(crate) fn push_layers(&mut self, layers: Layers<&[u8]>) -> Result<(), SizeError> {
        let (planes, rows) = self.add_rows(layers.animals.len())?;
        from_bytes::read_layers(planes, rows, layers);
        Ok(())
    }

    pub(crate) fn finish(self) -> Planes {
        let mut planes = self.planes.expect("a world has a row");
        planes.resize(self.rows);
        planes.compact();
        planes
    }

    #[cfg(test)]
    pub(crate) fn at_level(self, level: crate::engine::simd::cpu::Level) -> Self {
        Self { layout: self.layout.at_level(level), ..self }
    }

    fn add_rows(&mut self, tiles: usize) -> Result<(&mut Planes, Range<usize>), SizeError> {
        let layout = &self.layout;
        debug_assert!(tiles.is_multiple_of(layout.columns));
        let rows = self.rows + if tiles == layout.columns { 1 } else { tiles / layout.columns };
        size::check(rows, layout.columns)?;
        let planes = match &mut self.planes {
            Some(planes) => planes,
            none => {
                let is_small =
                    |&rows: &usize| rows <= size::MAX_SIDE && Memory::is_small(layout.words(layout.lanes(rows)));
                self.room = self.promised_rows.filter(is_small).unwrap_or(0);
                none.insert(Planes::meadow(*layout, self.room)?)
            }
        };
        if rows > self.room {
            let promised = self.promised_rows.filter(|promised| (rows..=rows * PROMISE_FACTOR).contains(promised));
            let room = promised.unwrap_or(2 * rows);
            planes.reserve(room)?;
            self.room = room;
        }
        if rows > planes.rows() {
            planes.resize(self.room.min(rows + GROWTH_TILES / layout.pitch));
        }
        Ok((planes, std::mem::replace(&mut self.rows, rows)..rows))
    }
}
