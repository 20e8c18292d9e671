//! Scrolling.

use std::ops::Range;

/// Towards the first row or column, or towards the last.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Back = -1,
    Forward = 1,
}

/// The cursor and the visible part of the world, along its rows or its columns.
pub(super) struct Axis {
    length: usize,
    pub(super) cursor: usize,
    first_shown: usize,
    shown: usize,
}

impl Axis {
    pub(super) fn new(length: usize) -> Self {
        Self { length, cursor: 0, first_shown: 0, shown: 0 }
    }

    /// Moves the cursor by a tile. It wraps at the edges, as the animals do.
    pub(super) fn step(&mut self, way: Way) {
        self.cursor = (self.cursor + self.length).saturating_add_signed(way as isize) % self.length;
    }

    /// Moves the view and the cursor by a screen.
    pub(super) fn pan(&mut self, way: Way) {
        let distance = way as isize * self.shown as isize;
        self.cursor = self.cursor.saturating_add_signed(distance).min(self.length - 1);
        self.first_shown = self.first_shown.saturating_add_signed(distance);
    }

    /// The tiles to show where there is room for `room`, scrolled no more than it takes to include the cursor.
    pub(super) fn fit(&mut self, room: usize) -> Range<usize> {
        self.shown = room.min(self.length);
        let earliest = (self.cursor + 1).saturating_sub(self.shown);
        self.first_shown = self.first_shown.max(earliest).min(self.cursor).min(self.length - self.shown);
        self.first_shown..self.first_shown + self.shown
    }
}
