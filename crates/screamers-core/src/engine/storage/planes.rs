//! How a world is stored.

use std::hash::{Hash, Hasher};

use super::field::Field;
use super::layout::Layout;
use crate::{Rules, SizeError};

#[derive(Clone)]
pub(crate) struct Planes {
    pub(crate) layout: Layout,
    /// The turns until grass, and 0 on anything but soil.
    pub(crate) soil: Field,
    pub(crate) carcass: Field,
    /// The turns that an animal has left without a meal: its *life*. 0 is no animal.
    pub(crate) sheep: Field,
    pub(crate) wolves: Field,
    /// For each row, whether a wolf may be in it. After a turn it is exact.
    pub(crate) hunted: Vec<bool>,
}

impl Planes {
    pub(crate) fn without_rows(layout: Layout) -> Self {
        let [soil, sheep, wolves] = layout.digits.map(|digits| Field::without_rows(&layout, digits));
        Self { layout, soil, carcass: Field::without_rows(&layout, 1), sheep, wolves, hunted: Vec::new() }
    }

    /// Grass, and no animals.
    pub(crate) fn meadow(rows: usize, columns: usize, rules: Rules) -> Result<Self, SizeError> {
        let mut planes = Self::without_rows(Layout::new(columns, rules));
        planes.reserve(rows)?;
        planes.resize(rows);
        Ok(planes)
    }

    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        let mut planes = Self::without_rows(self.layout);
        planes.reserve(self.rows())?;
        planes.copy_from(self);
        Ok(planes)
    }

    #[inline]
    pub(crate) fn columns(&self) -> usize {
        self.layout.columns
    }

    pub(crate) fn rules(&self) -> Rules {
        self.layout.rules
    }

    /// Makes room for `rows` in all.
    pub(crate) fn reserve(&mut self, rows: usize) -> Result<(), SizeError> {
        self.hunted.try_reserve_exact(rows.saturating_sub(self.rows())).map_err(SizeError::refused)?;
        self.fields_mut().into_iter().try_for_each(|field| field.reserve(rows))
    }

    /// Adds rows of grass within the room that was reserved, or drops some that were never written.
    pub(crate) fn resize(&mut self, rows: usize) {
        self.fields_mut().into_iter().for_each(|field| field.resize(rows));
        self.hunted.resize(rows, false);
    }

    /// Becomes a copy, in the memory that it has if that is enough.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.layout = source.layout;
        self.fields_mut().into_iter().zip(source.fields()).for_each(|(field, source)| field.clone_from(source));
        self.hunted.clone_from(&source.hunted);
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> usize {
        self.hunted.len()
    }

    pub(crate) fn has_wolves(&self) -> bool {
        self.hunted.contains(&true)
    }

    pub(crate) fn fields(&self) -> [&Field; 4] {
        [&self.soil, &self.carcass, &self.sheep, &self.wolves]
    }

    pub(crate) fn fields_mut(&mut self) -> [&mut Field; 4] {
        [&mut self.soil, &mut self.carcass, &mut self.sheep, &mut self.wolves]
    }
}

impl PartialEq for Planes {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.layout, other.layout);
        (ours.rules, ours.columns) == (theirs.rules, theirs.columns) && self.fields() == other.fields()
    }
}

impl Eq for Planes {}

impl Hash for Planes {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.layout.rules, self.layout.columns, self.rows(), self.fields()).hash(state);
    }
}
