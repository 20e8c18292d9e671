//! Where wolves may be. Most rows soon have none, and those are played without the wolves' field.

use std::slice;

use super::layout::Layout;
use crate::SizeError;
use crate::engine::simd::lane::Words;

/// A flag for each *strip* of lanes: in a wide world a row, and in a narrow one the whole world.
///
/// A clear flag means that the strip has no wolf. A turn makes every flag exact, and an edit only sets them.
#[derive(Clone)]
pub(crate) enum WolfRows {
    Wide(Vec<bool>),
    Narrow(bool),
}

impl WolfRows {
    pub(super) fn new(layout: &Layout) -> Self {
        if layout.is_wide() { Self::Wide(Vec::new()) } else { Self::Narrow(false) }
    }

    pub(super) fn reserve(&mut self, rows: usize) -> Result<(), SizeError> {
        let Self::Wide(flags) = self else { return Ok(()) };
        flags.try_reserve_exact(rows.saturating_sub(flags.len())).map_err(SizeError::refused)
    }

    pub(super) fn resize(&mut self, rows: usize) {
        if let Self::Wide(flags) = self {
            flags.resize(rows, false);
        }
    }

    pub(super) fn try_clone(&self) -> Result<Self, SizeError> {
        let Self::Wide(flags) = self else { return Ok(self.clone()) };
        let mut copy = Self::Wide(Vec::new());
        copy.reserve(flags.len())?;
        copy.copy_from(self);
        Ok(copy)
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Wide(flags), Self::Wide(source)) => flags.clone_from(source),
            (flags, source) => *flags = source.clone(),
        }
    }

    #[inline(always)]
    pub(crate) fn may_have_wolf(&self, row: usize) -> bool {
        match self {
            Self::Wide(flags) => flags[row],
            Self::Narrow(flag) => *flag,
        }
    }

    #[inline(always)]
    pub(crate) fn mark(&mut self, row: usize) {
        match self {
            Self::Wide(flags) => flags[row] = true,
            Self::Narrow(flag) => *flag = true,
        }
    }

    /// Marks the rows of all tiles of a plane.
    pub(super) fn mark_all(&mut self, tiles: &[Words]) {
        let flags = self.flags_mut();
        for (strip, flag) in tiles.chunks_exact(tiles.len() / flags.len()).zip(flags) {
            if !*flag {
                *flag = strip.as_flattened().iter().any(|&word| word != 0);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn flags(&self) -> &[bool] {
        match self {
            Self::Wide(flags) => flags,
            Self::Narrow(flag) => slice::from_ref(flag),
        }
    }

    #[inline(always)]
    pub(crate) fn flags_mut(&mut self) -> &mut [bool] {
        match self {
            Self::Wide(flags) => flags,
            Self::Narrow(flag) => slice::from_mut(flag),
        }
    }
}
