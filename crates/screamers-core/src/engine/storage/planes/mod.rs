//! The whole state of a world, apart from the number of its turn.
//!
//! Its one allocation has five regions: the four fields in the order of [`Fields`], and then the wolf flags.

mod strips;
mod wolves;

use std::hash::{Hash, Hasher};
use std::ops::Range;

pub(crate) use self::strips::Strips;
pub(crate) use self::wolves::Found;
use super::field::Field;
use super::layout::{Fields, Layout};
use super::memory::Memory;
use crate::{Rules, SizeError};

/// The bit planes of a world's tiles and animals, with its size and rules.
#[derive(Clone)]
pub(crate) struct Planes {
    pub(crate) layout: Layout,
    rows: usize,
    memory: Memory,
    /// The words in each field. They follow from the layout and the rows, but are needed for every access to a tile.
    lengths: Fields<u32>,
    /// The [`Field::drift`] of the sheep. It is always 0 in a narrow world.
    pub(crate) drift: usize,
}

impl Planes {
    /// A world that has no rows yet, and no memory.
    pub(super) fn without_rows(layout: Layout) -> Self {
        Self { layout, rows: 0, memory: Memory::default(), lengths: Fields::default(), drift: 0 }
    }

    /// A world of grass with no animals, in which every bit is zero.
    pub(crate) fn meadow(layout: Layout, rows: usize) -> Result<Self, SizeError> {
        let [.., flags] = regions(&layout, rows);
        Ok(Self { layout, rows, memory: Memory::zeroed(flags.end)?, lengths: lengths(&layout, rows), drift: 0 })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        Ok(Self { memory: self.memory.try_clone()?, ..*self })
    }

    /// Becomes a copy of `source`, and keeps its own allocation if that has the right size.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.rows = source.rows;
        self.memory.clone_from(&source.memory);
        self.lengths = source.lengths;
        self.drift = source.drift;
    }

    /// Adds rows of grass in the south until there are `rows`. The world must not have been played.
    pub(super) fn grow(&mut self, rows: usize) -> Result<(), SizeError> {
        let mut grown = Self::meadow(self.layout, rows)?;
        for (old, new) in regions(&self.layout, self.rows).into_iter().zip(regions(&self.layout, rows)) {
            grown.memory[new][..old.len()].copy_from_slice(&self.memory[old]);
        }
        *self = grown;
        Ok(())
    }

    /// Keeps only the first `rows`. The others must be as [`grow`](Self::grow) added them.
    pub(super) fn truncate(&mut self, rows: usize) {
        if rows < self.rows {
            let kept @ [.., flags] = &regions(&self.layout, rows);
            for (old, new) in regions(&self.layout, self.rows).into_iter().zip(kept) {
                self.memory.copy_within(old.start..old.start + new.len(), new.start);
            }
            self.memory.truncate(flags.end);
            self.lengths = lengths(&self.layout, rows);
            self.rows = rows;
        }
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

    /// The number of lanes in one plane.
    #[inline(always)]
    pub(crate) fn lanes(&self) -> usize {
        self.layout.lanes(self.rows)
    }

    /// The size of the world in memory.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.memory)
    }

    #[inline(always)]
    pub(crate) fn fields(&self) -> Fields<Field<&[u64]>> {
        as_fields(split(&self.memory, self.lengths).0, &self.layout, self.rows, self.drift)
    }

    /// Every field but the wolves', which [`wolves_mut`](Self::wolves_mut) lends so that their flags stay right.
    #[inline(always)]
    pub(crate) fn fields_mut(&mut self) -> Fields<Field<&mut [u64]>, ()> {
        let (words, _) = split_mut(&mut self.memory, self.lengths);
        let Fields { soil, carcass, sheep, .. } = as_fields(words, &self.layout, self.rows, self.drift);
        Fields { soil, carcass, sheep, wolves: () }
    }
}

/// The number of words that each field takes in a world of so many rows.
fn lengths(layout: &Layout, rows: usize) -> Fields<u32> {
    layout.words(layout.lanes(rows)).map(|length| length as u32)
}

/// The range of words that each region takes in a world of so many rows.
fn regions(layout: &Layout, rows: usize) -> [Range<usize>; 5] {
    let Fields { soil, carcass, sheep, wolves } = layout.words(layout.lanes(rows));
    let mut end = 0;
    [soil, carcass, sheep, wolves, layout.strips(rows).div_ceil(size_of::<u64>())].map(|length| {
        end += length;
        end - length..end
    })
}

/// Splits a world's memory into the words of each field, and the wolf flags, which are padded with zeros to whole
/// words.
#[inline(always)]
fn split(memory: &[u64], lengths: Fields<u32>) -> (Fields<&[u64]>, &[u8]) {
    let lengths = lengths.map(|length| length as usize);
    let (soil, rest) = memory.split_at(lengths.soil);
    let (carcass, rest) = rest.split_at(lengths.carcass);
    let (sheep, rest) = rest.split_at(lengths.sheep);
    let (wolves, flags) = rest.split_at(lengths.wolves);
    (Fields { soil, carcass, sheep, wolves }, bytemuck::cast_slice(flags))
}

#[inline(always)]
fn split_mut(memory: &mut [u64], lengths: Fields<u32>) -> (Fields<&mut [u64]>, &mut [u8]) {
    let lengths = lengths.map(|length| length as usize);
    let (soil, rest) = memory.split_at_mut(lengths.soil);
    let (carcass, rest) = rest.split_at_mut(lengths.carcass);
    let (sheep, rest) = rest.split_at_mut(lengths.sheep);
    let (wolves, flags) = rest.split_at_mut(lengths.wolves);
    (Fields { soil, carcass, sheep, wolves }, bytemuck::cast_slice_mut(flags))
}

/// Splits the first `length` items off a slice, and returns them.
#[inline(always)]
pub(crate) fn take<'a, T>(slice: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    let (first, rest) = std::mem::take(slice).split_at_mut(length);
    *slice = rest;
    first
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
