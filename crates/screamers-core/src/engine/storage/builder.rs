//! Building a world row by row, when its height may be unknown until the last row.

use std::ops::Range;

use super::from_bytes;
use super::layout::{Layout, pitch};
use super::planes::Planes;
use crate::layer::Layers;
use crate::{Rules, SizeError, size};

/// The height in a header is allocated only once it is at most this many times the rows that have arrived. A wrong
/// header therefore costs little memory.
const PROMISE_FACTOR: usize = 32;

/// A batch has enough tiles to fill many lanes, and few enough that a byte for each stays in the cache.
const BATCH_TILES: usize = 8192;

/// Cuts a world's rows into *batches*: the rows that are best converted to or from bytes in one call.
pub(crate) fn batches(rows: usize, columns: usize) -> impl Iterator<Item = Range<usize>> {
    let batch_rows = (BATCH_TILES / pitch(columns)).max(1);
    (0..rows).step_by(batch_rows).map(move |first| first..rows.min(first + batch_rows))
}

pub(crate) struct Builder {
    /// The world so far. It has spare rows at the end, so that pushing a row seldom reallocates.
    planes: Planes,
    /// The rows that have been pushed.
    rows: usize,
    promised_rows: Option<usize>,
}

impl Builder {
    /// `promised_rows` is the expected height. It only saves reallocations, and may be wrong.
    pub(crate) fn new(columns: usize, rules: Rules, promised_rows: Option<usize>) -> Self {
        Self { planes: Planes::without_rows(Layout::new(columns, rules)), rows: 0, promised_rows }
    }

    /// Adds whole rows, given as one of the five grid symbols for each tile. Soil is fresh and animals are fed.
    pub(crate) fn push_symbols(&mut self, symbols: &[u8]) -> Result<(), SizeError> {
        let rows = self.add_rows(symbols.len())?;
        from_bytes::read_symbols(&mut self.planes, rows, symbols);
        Ok(())
    }

    /// Adds whole rows, given as layers that the caller has checked against the rules.
    pub(crate) fn push_layers(&mut self, layers: Layers<&[u8]>) -> Result<(), SizeError> {
        let rows = self.add_rows(layers[0].len())?;
        from_bytes::read_layers(&mut self.planes, rows, layers);
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Planes {
        assert!(self.rows > 0, "a world has a row");
        self.planes.truncate(self.rows);
        self.planes
    }

    #[cfg(test)]
    pub(crate) fn at_level(mut self, level: crate::engine::simd::cpu::Level) -> Self {
        self.planes.layout.level = level;
        self
    }

    /// Makes room for so many more tiles, and returns their rows.
    fn add_rows(&mut self, tiles: usize) -> Result<Range<usize>, SizeError> {
        let columns = self.planes.columns();
        debug_assert!(tiles.is_multiple_of(columns));
        let rows = self.rows + if tiles == columns { 1 } else { tiles / columns };
        size::check(rows, columns)?;
        if rows > self.planes.rows() {
            let promised = self.promised_rows.filter(|promised| (rows..=rows * PROMISE_FACTOR).contains(promised));
            self.planes.grow(promised.unwrap_or(rows.next_power_of_two()).min(size::MAX_TILES / columns))?;
        }
        Ok(std::mem::replace(&mut self.rows, rows)..rows)
    }
}
