//! The board and its nuts.

use std::sync::Arc;

use crate::Square;
use crate::nut_set::NutSet;

/// A rectangle of squares, some of which hold a nut. Cloning is cheap, because clones share their nuts until one is
/// eaten.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    corner: Square,
    nuts: Arc<NutSet>,
}

/// Why a [`Board`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or longer than [`Board::MAX_SIDE`].
    #[error("a side must be 1 to {} squares long, not {}", Board::MAX_SIDE, .0)]
    Side(u16),
    /// A nut is off the board.
    #[error("the nut at {0} is off the board")]
    OffBoard(Square),
    /// A square has two nuts.
    #[error("the nut at {0} is repeated")]
    RepeatedNut(Square),
}

impl Board {
    /// The longest side.
    pub const MAX_SIDE: u16 = 1001;

    /// Creates a board of `width` by `height` squares.
    ///
    /// # Errors
    /// If a side is out of range, or a nut is repeated or off the board.
    pub fn new(width: u16, height: u16, nuts: impl IntoIterator<Item = Square>) -> Result<Self, BoardError> {
        if let Some(side) = [width, height].into_iter().find(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            return Err(BoardError::Side(side));
        }
        let board = Self::from_checked(Square::new(width - 1, height - 1), nuts.into_iter().collect());
        if let Some(&nut) = board.nuts().iter().find(|&&nut| !board.contains(nut)) {
            return Err(BoardError::OffBoard(nut));
        }
        if let Some(pair) = board.nuts().windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(BoardError::RepeatedNut(pair[0]));
        }
        Ok(board)
    }

    /// Creates a board from nuts that the caller knows to be distinct and on the board.
    pub(crate) fn from_checked(corner: Square, nuts: Vec<Square>) -> Self {
        Self { corner, nuts: Arc::new(NutSet::new(nuts)) }
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.corner.x + 1
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.corner.y + 1
    }

    /// The square on which squirrels start. On an even side it is the lower of the two middle squares.
    pub fn centre(&self) -> Square {
        Square::new(self.corner.x / 2, self.corner.y / 2)
    }

    /// Whether `square` is on the board.
    pub fn contains(&self, square: Square) -> bool {
        square.x <= self.corner.x && square.y <= self.corner.y
    }

    /// The nuts, sorted by `x` and then `y`. The first call after a nut is eaten rebuilds this list, in time
    /// proportional to its length.
    pub fn nuts(&self) -> &[Square] {
        self.nuts.list()
    }

    /// The number of nuts. Unlike [`nuts`](Self::nuts), this always takes constant time.
    pub fn nut_count(&self) -> usize {
        self.nuts.count
    }

    /// Whether `square` holds a nut.
    pub fn has_nut(&self, square: Square) -> bool {
        self.nuts.find(square).is_some()
    }

    /// The upper right square, which the protocol calls `SIZE`.
    pub(crate) fn corner(&self) -> Square {
        self.corner
    }

    /// The length of the longer side. Any two squares are fewer steps apart than this.
    pub(crate) fn side(&self) -> u16 {
        self.width().max(self.height())
    }

    /// Returns the place of `square` in a table that has an entry for each square, column by column.
    pub(crate) fn index(&self, square: Square) -> usize {
        usize::from(square.x) * usize::from(self.height()) + usize::from(square.y)
    }

    /// The number of squares.
    pub(crate) fn area(&self) -> usize {
        self.index(self.corner) + 1
    }

    /// A hash of the nuts, in constant time. Eating a nut XORs it with the fingerprint of that nut's square.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.nuts.fingerprint
    }

    /// Removes the nut on `square`, and returns whether there was one.
    pub(crate) fn take_nut(&mut self, square: Square) -> bool {
        self.nuts.find(square).map(|index| Arc::make_mut(&mut self.nuts).take(index)).is_some()
    }

    /// Returns the nuts that tie for the fewest steps from `from`, sorted.
    pub(crate) fn nearest_nuts(&self, from: Square) -> Vec<Square> {
        self.nuts_around(from, 1)
    }

    /// Returns the `count` nuts nearest to `from`, and any that tie with the last of them, nearest first. A nut on
    /// `from` itself is left out.
    ///
    /// The radius of the search doubles until it holds enough nuts, so the cost depends on their distance and not on the
    /// number of nuts on the board.
    pub(crate) fn nuts_around(&self, from: Square, count: usize) -> Vec<Square> {
        let mut nuts = Vec::with_capacity(4 * count);
        let mut radius = count.isqrt() as u16;
        while nuts.len() < count && radius <= 2 * self.side() {
            nuts.clear();
            for x in from.x.saturating_sub(radius)..=(from.x + radius).min(self.corner.x) {
                let column = self.nuts.in_column(x, from.y.saturating_sub(radius)..=from.y + radius);
                nuts.extend(column.filter(|&nut| nut != from));
            }
            radius *= 2;
        }
        nuts.sort_by_key(|&nut| from.distance(nut));
        let furthest = nuts.get(count - 1).map_or(u16::MAX, |&nut| from.distance(nut));
        nuts.retain(|&nut| from.distance(nut) <= furthest);
        nuts
    }
}
