//! Scrolling.

use std::ops::Range;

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

    /// Pans by a screen, or moves the cursor by a tile. The cursor wraps at the edges, as the animals do.
    pub(super) fn go(&mut self, direction: isize, pan: bool) {
        if pan {
            let distance = direction * self.shown as isize;
            self.cursor = self.cursor.saturating_add_signed(distance).min(self.length - 1);
            self.first_shown = self.first_shown.saturating_add_signed(distance);
        } else {
            self.cursor = (self.cursor + self.length).saturating_add_signed(direction) % self.length;
        }
    }

    /// The tiles to show where there is room for `room`, scrolled no more than it takes to include the cursor.
    pub(super) fn fit(&mut self, room: usize) -> Range<usize> {
        self.shown = room.min(self.length);
        let earliest = (self.cursor + 1).saturating_sub(self.shown);
        self.first_shown = self.first_shown.max(earliest).min(self.cursor).min(self.length - self.shown);
        self.first_shown..self.first_shown + self.shown
    }
}
