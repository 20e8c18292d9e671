//! Converting a set to and from a mask, which has a byte for every tile.

use super::PositionSet;
use crate::SizeError;

/// The size or the mask given to [`PositionSet::from_mask`] is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MaskError {
    /// No world can have that size, or the system refused the memory.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The mask does not have a byte for every tile.
    #[error("the mask has {bytes} bytes for {tiles} tiles")]
    #[non_exhaustive]
    Length {
        /// The length of the mask.
        bytes: usize,
        /// The number of tiles, which is the rows times the columns.
        tiles: usize,
    },
}

impl PositionSet {
    /// Appends a byte for every tile, row by row: 1 for a member and 0 otherwise. This is the fast way to hand a set to
    /// an array or another language.
    ///
    /// It allocates nothing if `bytes` has room for the tiles and 64 bytes more.
    pub fn write_mask(&self, bytes: &mut Vec<u8>) {
        self.0.write_bytes(bytes);
    }

    /// Returns the set of the tiles whose byte is not 0. The bytes go row by row.
    ///
    /// ```
    /// use screamers_core::{Position, PositionSet};
    ///
    /// let set = PositionSet::from_mask(2, 3, &[0, 0, 1, 0, 0, 0])?;
    /// assert!(set.iter().eq([Position::new(0, 2)]));
    /// # Ok::<(), screamers_core::MaskError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if [`new`](Self::new) would, or if `bytes` does not have one byte for each tile.
    pub fn from_mask(rows: usize, columns: usize, bytes: &[u8]) -> Result<Self, MaskError> {
        let mut set = Self::new(rows, columns)?;
        if bytes.len() != rows * columns {
            return Err(MaskError::Length { bytes: bytes.len(), tiles: rows * columns });
        }
        set.0.read_bytes(bytes);
        Ok(set)
    }
}
