//! How large a world may be.

use std::collections::TryReserveError;

pub(crate) const MAX_SIDE: usize = 1 << 20;
pub(crate) const MAX_TILES: usize = 1 << 30;

/// A world of the requested size cannot be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// There are no rows or no columns.
    #[error("a world needs at least one row and one column")]
    Empty,
    /// A side is longer than [`World::MAX_SIDE`](crate::World::MAX_SIDE).
    #[error("the world is too large: the limit is {MAX_SIDE} tiles a side")]
    SideTooLong,
    /// There are more tiles than [`World::MAX_TILES`](crate::World::MAX_TILES).
    #[error("the world is too large: the limit is {MAX_TILES} tiles in all")]
    TooManyTiles,
    /// The size is allowed, but the system refused the memory.
    #[error("the world is too large for the memory available")]
    OutOfMemory,
}

impl SizeError {
    /// Converts the error of `try_reserve`, for use with `map_err`.
    pub(crate) fn refused(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

pub(crate) fn check(rows: usize, columns: usize) -> Result<(), SizeError> {
    if rows == 0 || columns == 0 {
        Err(SizeError::Empty)
    } else if rows.max(columns) > MAX_SIDE {
        Err(SizeError::SideTooLong)
    } else if rows.saturating_mul(columns) > MAX_TILES {
        Err(SizeError::TooManyTiles)
    } else {
        Ok(())
    }
}
