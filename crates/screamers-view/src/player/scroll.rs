//! The cursor and the scrolling of a world that is larger than the screen.

use std::ops::Range;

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

    /// Moves the cursor a tile forward if `way` is 1, and back if it is -1. It wraps at the edges, as the animals do.
    pub(super) fn step(&mut self, way: isize) {
        self.cursor = (self.cursor + self.length).saturating_add_signed(way) % self.length;
    }

    /// Moves the view and the cursor a screen forward or back.
    pub(super) fn pan(&mut self, way: isize) {
        let distance = way * self.shown as isize;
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
