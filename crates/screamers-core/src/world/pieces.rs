//! Cutting a piece out of a world, and putting one in.

use crate::engine::storage::layout::Layout;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError, World, size};

/// The error of [`World::crop`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CropError {
    /// The corner is not on the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// A world of the requested size cannot be created.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// The error of [`World::paste`], which leaves the world unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// The corner is not on the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// The piece has more rows or columns than the world, so it would wrap onto itself.
    #[error("a piece of {rows} by {columns} tiles is larger than the world; crop it first")]
    #[non_exhaustive]
    TooLarge {
        /// The piece's rows.
        rows: usize,
        /// The piece's columns.
        columns: usize,
    },
    /// The piece has other rules, and the system refused the memory for changing a copy of it.
    #[error("{}", SizeError::OutOfMemory)]
    OutOfMemory,
}

impl World {
    /// Copies a rectangle of `rows` by `columns` tiles into a new world. `corner` is the rectangle's north-west tile.
    ///
    /// The new world has the animals, ground, timers and hunger of those tiles, and this world's rules and turn. The
    /// rectangle wraps round the edges, more than once if it is larger than this world.
    ///
    /// ```
    /// use screamers_core::{Position, World};
    ///
    /// let world: World = "S..\n..W".parse()?;
    /// assert_eq!(world.crop(Position::new(1, 2), 2, 2)?.to_string(), "W.\n.S\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if the corner is outside the grid, or if a world of that size cannot be created.
    pub fn crop(&self, corner: Position, rows: usize, columns: usize) -> Result<Self, CropError> {
        if !self.contains(corner) {
            return Err(CropError::Outside(corner));
        }
        size::check(rows, columns)?;
        let mut planes = Planes::meadow(Layout::new(columns, self.rules()), rows)?;
        planes.copy_piece(Position::default(), &self.planes, corner, rows, columns);
        Ok(Self { planes, turn: self.turn })
    }

    /// Replaces the tiles and animals from `corner` on with those of `piece`, wrapping round the edges.
    ///
    /// This world keeps its turn and its rules, to which the piece's timers and hunger are fitted as by
    /// [`set_rules`](Self::set_rules). To make a world larger, paste it into a new one:
    ///
    /// ```
    /// use screamers_core::{Position, World};
    ///
    /// let small: World = "SW".parse()?;
    /// let mut large = World::new(2, 3, small.rules())?;
    /// large.paste(Position::new(1, 1), &small)?;
    /// assert_eq!(large.to_string(), "...\n.SW\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if the corner is outside the grid, if the piece has more rows or columns than this world, or if
    /// the system refuses memory.
    pub fn paste(&mut self, corner: Position, piece: &Self) -> Result<(), PasteError> {
        let (rows, columns) = (piece.rows(), piece.columns());
        if !self.contains(corner) {
            return Err(PasteError::Outside(corner));
        } else if rows > self.rows() || columns > self.columns() {
            return Err(PasteError::TooLarge { rows, columns });
        }
        let converted = (piece.rules() != self.rules()).then(|| piece.copy_with_rules(self.rules()));
        let converted = converted.transpose().map_err(|_| PasteError::OutOfMemory)?;
        self.planes.copy_piece(corner, &converted.as_ref().unwrap_or(piece).planes, Position::default(), rows, columns);
        Ok(())
    }
}
