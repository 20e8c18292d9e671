//! The cursor and the scrolling of a world that is larger than the screen.

use std::ops::Range;

/// A direction along the rows or the columns. `Back` is towards index 0.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Back = -1,
    Forward = 1,
}

/// The cursor and the visible part of the world, along its rows or its columns.
pub(super) struct Scroll {
    length: usize,
    pub(super) cursor: usize,
    first_shown: usize,
    shown: usize,
}

impl Scroll {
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

    /// Returns the tiles to show on a screen with room for `room` of them. It scrolls just enough to include the
    /// cursor.
    pub(super) fn fit(&mut self, room: usize) -> Range<usize> {
        self.shown = room.min(self.length);
        let earliest = (self.cursor + 1).saturating_sub(self.shown);
        self.first_shown = self.first_shown.max(earliest).min(self.cursor).min(self.length - self.shown);
        self.first_shown..self.first_shown + self.shown
    }
}
