//! How a world's width and rules decide its storage.

use crate::Rules;
use crate::engine::simd::cpu::Level;

/// The binary digits of the soil's timer, a sheep's life and a wolf's life.
///
/// They must be constants for the kernel to stay in registers, so there are two sets: the contest's, and one that fits
/// any rules.
pub(crate) const SHORT_COUNTERS: [usize; 3] = [2, 3, 4];
const LONG_COUNTERS: [usize; 3] = [8, 8, 8];

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) columns: usize,
    /// Whether a lane is four words. In a narrow world that would be mostly padding, so there it is one.
    pub(crate) is_wide: bool,
    /// The words that one plane of a row takes, in whole lanes.
    pub(crate) row_words: usize,
    /// The last column's bit in a row's last lane.
    pub(crate) edge_mask: [u64; 4],
    pub(crate) digits: [usize; 3],
    pub(crate) level: Level,
}

impl Layout {
    pub(crate) fn new(columns: usize, rules: Rules) -> Self {
        let durations = [rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation()];
        let is_short = durations.iter().zip(SHORT_COUNTERS).all(|(duration, digits)| duration >> digits == 0);
        let is_wide = columns > 128;
        let (edge, mut edge_mask) = ((columns - 1) % if is_wide { 256 } else { 64 }, [0; 4]);
        edge_mask[edge / 64] = 1 << (edge % 64);
        Self {
            rules,
            edge_mask,
            columns,
            is_wide,
            row_words: columns.div_ceil(64).next_multiple_of(if is_wide { 4 } else { 1 }),
            digits: if is_short { SHORT_COUNTERS } else { LONG_COUNTERS },
            level: Level::best(),
        }
    }

    /// The runs of 256 tiles in a row. A narrow row counts as one.
    #[inline(always)]
    pub(crate) fn wide_lanes(&self) -> usize {
        self.row_words.div_ceil(4)
    }
}
