//! Finding each column's cycle once the wolves are gone, and jumping along it.
//!
//! Without wolves a column depends on no other. In a lap of `rows` turns its sheep come back to their tiles, and once
//! they stop dying its state repeats every few laps. Each column has its own period: the world's may be astronomic.

use std::ops::{ControlFlow, Range};

use super::counter::Counter;
use super::lane::{Lane, set_bits};
use super::planes::Planes;

/// The tiles that are copied at a time, unless one lane of every row is more. Enough to share between threads.
const STRIP_TILES: usize = 1 << 18;

/// Called with the number of columns whose period is known.
pub(super) type Observer<'a> = dyn FnMut(usize) -> ControlFlow<()> + 'a;

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    /// Extends `periods`, the laps after which each column is back in its present state, as far as it can.
    ///
    /// It stops at the first strip with a column that is not back within `max_laps`. Only copies are played, so the
    /// search can be cancelled at any time.
    pub(super) fn find_periods(
        &self,
        periods: &mut Vec<u64>,
        max_laps: u64,
        observe: &mut Observer,
    ) -> ControlFlow<()> {
        let known = periods.len();
        'strips: for columns in self.strips().filter(|columns| columns.start >= known) {
            let mut strip = self.copy_strip(&columns);
            let sheep = strip.census().sheep;
            let mut found = vec![None; columns.len()];
            for lap in 1..=max_laps {
                strip.play_lap(&mut || observe(columns.start))?;
                for column in self.equal_columns(&strip, &columns) {
                    found[column].get_or_insert(lap);
                }
                if found.iter().all(Option::is_some) {
                    periods.extend(found.into_iter().flatten());
                    continue 'strips;
                }
                // The dead do not come back.
                if strip.census().sheep < sheep {
                    break;
                }
            }
            break;
        }
        ControlFlow::Continue(())
    }

    /// Moves every column on by `laps`, of which it only needs to play what is left over from whole periods.
    ///
    /// Until it returns the columns are at different turns, so `observe` cannot cancel it.
    pub(super) fn jump(&mut self, periods: &[u64], laps: u64, observe: &mut dyn FnMut()) {
        for columns in self.strips() {
            let left_over: Vec<u64> = periods[columns.clone()].iter().map(|period| laps % period).collect();
            let Some(&most @ 1..) = left_over.iter().max() else { continue };
            let mut strip = self.copy_strip(&columns);
            for lap in 1..=most {
                let _ = strip.play_lap(&mut || {
                    observe();
                    ControlFlow::Continue(())
                });
                for (word, left_over) in left_over.chunks(64).enumerate() {
                    let arrived = left_over.iter().rfold(0, |bits, &laps| bits * 2 + u64::from(laps == lap));
                    self.adopt(&strip, &columns, word, arrived);
                }
            }
        }
    }

    fn strips(&self) -> impl Iterator<Item = Range<usize>> + use<L, SOIL, SHEEP, WOLF> {
        let (columns, step) = (self.columns, (STRIP_TILES / self.rows()).max(1).next_multiple_of(L::TILES));
        (0..columns).step_by(step).map(move |first| first..columns.min(first + step))
    }

    fn copy_strip(&self, columns: &Range<usize>) -> Self {
        let mut strip = Self { level: self.level, ..Self::without_rows(columns.len(), self.rules) };
        let lanes = columns.start / L::TILES..columns.end.div_ceil(L::TILES);
        for row in 0..self.rows() {
            strip.ground.extend_from_slice(&self.ground[self.lanes(row)][lanes.clone()]);
            strip.sheep.extend_from_slice(&self.sheep[self.sheep_lanes(row)][lanes.clone()]);
        }
        strip.wolves.resize(strip.ground.len(), Counter::default());
        strip.hunted.resize(self.rows(), false);
        strip
    }

    fn play_lap(&mut self, observe: &mut dyn FnMut() -> ControlFlow<()>) -> ControlFlow<()> {
        let mut left = self.rows() as u64;
        while left > 0 {
            left -= self.play_block(left);
            observe()?;
        }
        ControlFlow::Continue(())
    }

    /// The columns of `strip`, counted from its first, that are exactly as they are here.
    fn equal_columns(&self, strip: &Self, columns: &Range<usize>) -> impl Iterator<Item = usize> {
        (0..columns.len().div_ceil(64)).flat_map(move |word| {
            let mut differing = 0;
            for row in 0..self.rows() {
                let (here, there) = (self.word(row, columns.start / 64 + word), strip.word(row, word));
                differing |= here.ground.carcass ^ there.ground.carcass;
                differing |= here.ground.soil.differs(&there.ground.soil) | here.sheep.differs(&there.sheep);
            }
            set_bits(!differing).map(move |bit| word * 64 + bit).filter(|&column| column < columns.len())
        })
    }

    /// Takes over the `chosen` columns of one word of `strip`. In a cycle nothing dies, so carcasses are the same.
    fn adopt(&mut self, strip: &Self, columns: &Range<usize>, word: usize, chosen: u64) {
        for row in 0..self.rows() {
            let (mut here, there) = (self.word(row, columns.start / 64 + word), strip.word(row, word));
            here.ground.soil.reset_where(chosen, &there.ground.soil);
            here.sheep.reset_where(chosen, &there.sheep);
            self.set_word(row, columns.start / 64 + word, here);
        }
    }
}
