//! A mutable view of consecutive strips, for code that goes through a world lane by lane.

use super::wolves::Wolves;
use super::{Planes, split_mut, take};
use crate::engine::simd::lane::LANE_TILES;
use crate::engine::storage::field::Field;
use crate::engine::storage::layout::{Fields, Layout};

/// The words of each field in a whole world, or in a band of it. The sheep are in the order in which they are stored.
pub(crate) struct Strips<'a> {
    /// The number that the first lane has in the whole world.
    pub(crate) first_lane: usize,
    pub(crate) rows: usize,
    pub(crate) soil: &'a mut [u64],
    pub(crate) carcass: &'a mut [u64],
    pub(crate) sheep: &'a mut [u64],
    pub(crate) wolves: Wolves<'a>,
}

impl Planes {
    /// Lends all strips. The layout comes with them, since the caller cannot borrow it from the planes meanwhile.
    #[inline(always)]
    pub(crate) fn strips(&mut self) -> (&Layout, Strips<'_>) {
        let (Fields { soil, carcass, sheep, wolves }, flags) = split_mut(&mut self.memory, self.lengths);
        let wolves = Wolves::new(wolves, flags);
        (&self.layout, Strips { first_lane: 0, rows: self.rows, soil, carcass, sheep, wolves })
    }
}

impl Strips<'_> {
    /// Splits off the `count` northernmost strips.
    pub(crate) fn split_off_first(&mut self, layout: &Layout, count: usize) -> Self {
        let lanes = count * layout.row_lanes();
        let lengths = layout.words(lanes);
        let first = Self {
            first_lane: self.first_lane,
            rows: self.rows.min(lanes * LANE_TILES / layout.pitch),
            soil: take(&mut self.soil, lengths.soil),
            carcass: take(&mut self.carcass, lengths.carcass),
            sheep: take(&mut self.sheep, lengths.sheep),
            wolves: self.wolves.split_off_first(count, lengths.wolves),
        };
        self.first_lane += lanes;
        self.rows -= first.rows;
        first
    }

    /// The sheep as a field of their own, whose first row is the first one of these strips.
    pub(crate) fn sheep_mut(&mut self, layout: &Layout) -> Field<&mut [u64]> {
        Field::new(self.sheep, layout.digits().sheep, layout.pitch, self.rows)
    }
}
