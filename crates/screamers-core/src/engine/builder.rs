//! A world that grows a row at a time.

use super::bytes::RowCounters;
use super::counter::Counter;
use super::kernel::Ground;
use super::lane::Lane;
use super::planes::Planes;
use super::{Engine, with_planes};
use crate::{Rules, SizeError, World, size};

/// Room for all promised rows is taken once one in this many has come, so a lying header costs little memory.
const TRUST: usize = 32;

pub(crate) struct Builder {
    engine: Engine,
    promised_rows: Option<usize>,
}

impl Builder {
    pub(crate) fn new(columns: usize, rules: Rules, promised_rows: Option<usize>) -> Self {
        Self { engine: Engine::without_rows(columns, rules), promised_rows }
    }

    /// Adds a row from one of the five symbols for each column. Soil is fresh and animals are fed.
    pub(crate) fn push_symbols(&mut self, symbols: &[u8]) -> Result<(), SizeError> {
        with_planes!(&mut self.engine, planes => {
            let row = planes.add_row(self.promised_rows)?;
            planes.set_symbols(row, symbols);
        });
        Ok(())
    }

    /// Adds a row from counters that the caller has checked against the rules.
    pub(crate) fn push_counters(&mut self, counters: &RowCounters) -> Result<(), SizeError> {
        with_planes!(&mut self.engine, planes => {
            let row = planes.add_row(self.promised_rows)?;
            planes.set_counters(row, counters);
        });
        Ok(())
    }

    /// The world at turn 0. It must have a row.
    pub(crate) fn finish(self) -> World {
        World { engine: self.engine, turn: 0 }
    }
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    /// Adds a row of grass, and returns its number.
    fn add_row(&mut self, promised_rows: Option<usize>) -> Result<usize, SizeError> {
        let rows = self.rows() + 1;
        size::check(rows, self.columns)?;
        let lanes = rows * self.width;
        if lanes > self.ground.capacity() {
            let room = self.width * promised_rows.filter(|&promised| promised <= rows * TRUST).unwrap_or(2 * rows);
            reserve(&mut self.ground, room)?;
            reserve(&mut self.sheep, room)?;
            reserve(&mut self.wolves, room)?;
        }
        self.ground.resize(lanes, Ground { soil: Counter::default(), carcass: L::default() });
        self.sheep.resize(lanes, Counter::default());
        self.wolves.resize(lanes, Counter::default());
        self.hunted.push(false);
        Ok(rows - 1)
    }
}

fn reserve<T>(lanes: &mut Vec<T>, room: usize) -> Result<(), SizeError> {
    lanes.try_reserve_exact(room.saturating_sub(lanes.len())).map_err(|_| SizeError::OutOfMemory)
}
