//! A world's tiles, animals and rules.

use std::hash::{Hash, Hasher};

use super::field::Field;
use super::layout::{Fields, Layout};
use super::memory::Memory;
use super::wolf_rows::WolfRows;
use crate::{Rules, SizeError};

#[derive(Clone)]
pub(crate) struct Planes {
    pub(crate) layout: Layout,
    rows: usize,
    memory: Memory,
    /// The [`Field::drift`] of the sheep. In a narrow world it stays 0.
    pub(crate) drift: usize,
    pub(crate) wolf_rows: WolfRows,
}

/// The parts of [`Planes`] that a turn changes, borrowed side by side.
pub(crate) struct Parts<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) words: Fields<&'a mut [u64]>,
    pub(crate) wolf_flags: &'a mut [bool],
}

impl Planes {
    /// Grass, and no animals.
    pub(crate) fn meadow(layout: Layout, rows: usize) -> Result<Self, SizeError> {
        let mut wolf_rows = WolfRows::new(&layout);
        wolf_rows.reserve(rows)?;
        wolf_rows.resize(rows);
        Ok(Self { layout, rows, memory: Memory::zeroed(layout.words(layout.lanes(rows)))?, drift: 0, wolf_rows })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        Ok(Self { memory: self.memory.try_clone()?, wolf_rows: self.wolf_rows.try_clone()?, ..*self })
    }

    /// Becomes a copy, in the memory that it has if it can.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.rows = source.rows;
        self.memory.copy_from(&source.memory);
        self.drift = source.drift;
        self.wolf_rows.copy_from(&source.wolf_rows);
    }

    /// Makes room for `rows` in all.
    pub(super) fn reserve(&mut self, rows: usize) -> Result<(), SizeError> {
        self.wolf_rows.reserve(rows)?;
        let fields = self.memory.separate().each_mut();
        let room = self.layout.words(self.layout.lanes(rows));
        fields.zip(room).all().into_iter().try_for_each(|(words, room)| words.reserve(room))
    }

    /// Adds rows of grass within the room that was reserved, or drops some that were never written.
    pub(super) fn resize(&mut self, rows: usize) {
        if rows != self.rows {
            let lengths = self.layout.words(self.layout.lanes(rows));
            self.memory.separate().each_mut().zip(lengths).map(|(words, length)| words.resize(length));
            self.wolf_rows.resize(rows);
            self.rows = rows;
        }
    }

    /// Puts a small world that has stopped growing into one allocation.
    pub(super) fn compact(&mut self) {
        self.memory.join_if_small();
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub(crate) fn columns(&self) -> usize {
        self.layout.columns
    }

    #[inline(always)]
    pub(crate) fn rules(&self) -> Rules {
        self.layout.rules
    }

    /// The lanes of one plane.
    #[inline(always)]
    pub(crate) fn lanes(&self) -> usize {
        self.layout.lanes(self.rows)
    }

    /// After an edit it may be true without a wolf. After a turn it is exact.
    pub(crate) fn has_wolves(&self) -> bool {
        self.wolf_rows.flags().contains(&true)
    }

    #[inline(always)]
    pub(crate) fn fields(&self) -> Fields<Field<&[u64]>> {
        as_fields(self.memory.fields(), &self.layout, self.rows, self.drift)
    }

    /// Whoever adds a wolf must [mark](WolfRows::mark) its row.
    #[inline(always)]
    pub(crate) fn fields_mut(&mut self) -> Fields<Field<&mut [u64]>> {
        as_fields(self.memory.fields_mut(), &self.layout, self.rows, self.drift)
    }

    #[inline(always)]
    pub(crate) fn parts(&mut self) -> Parts<'_> {
        let words = self.memory.fields_mut();
        Parts { layout: &self.layout, words, wolf_flags: self.wolf_rows.flags_mut() }
    }
}

#[inline(always)]
fn as_fields<W>(words: Fields<W>, layout: &Layout, rows: usize, drift: usize) -> Fields<Field<W>> {
    let mut fields = words.zip(layout.digits()).map(|(words, digits)| Field::new(words, digits, layout.pitch, rows));
    fields.sheep.drift = drift;
    fields
}

impl PartialEq for Planes {
    fn eq(&self, other: &Self) -> bool {
        (self.rules(), self.rows, self.columns()) == (other.rules(), other.rows, other.columns())
            && self.fields() == other.fields()
    }
}

impl Eq for Planes {}

impl Hash for Planes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules(), self.rows, self.columns(), self.fields()).hash(state);
    }
}
