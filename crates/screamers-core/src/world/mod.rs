//! The public `World`. Its methods validate their arguments and pass the work on to the engine.

mod deaths;
mod difference;
mod editing;
mod fate;
pub(crate) mod layers;
mod pieces;
mod position_set;
mod rule_change;
mod running;
mod sets;

pub use self::editing::EditError;
pub use self::layers::LayerError;
pub use self::pieces::{CropError, PasteError};
pub use self::position_set::{MaskError, PositionSet, Positions};
pub use self::sets::EventSets;
use crate::engine::play::blocks;
use crate::engine::storage::builder::{Builder, batches};
use crate::engine::storage::listing::{Animals, Tiles};
use crate::engine::storage::planes::Planes;
use crate::engine::storage::to_bytes::Content;
use crate::tile::symbol;
use crate::{Animal, Census, Direction, Position, Rules, SizeError, Tile, size};

/// A grid of tiles and animals whose edges wrap, with its rules and its turn.
///
/// Two worlds are equal when their rules, turn, tiles and animals are. `Display` prints the contest's output, which
/// hides hunger, timers and the ground under animals; [`snapshot`](Self::snapshot) keeps everything.
///
/// ```
/// use screamers_core::{Animal, Position, Rules, Tile, World};
///
/// let mut world = World::new(2, 3, Rules::default())?;
/// world.set_animal(Position { row: 0, column: 1 }, Some(Animal::Sheep { hunger: 4 }))?;
/// world.set_tile(Position { row: 1, column: 1 }, Tile::Grass)?;
/// world.advance(2);
/// assert_eq!(world.to_string(), ".S.\n...\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct World {
    pub(crate) planes: Planes,
    pub(crate) turn: u64,
}

impl World {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = size::MAX_SIDE;
    /// The most tiles.
    pub const MAX_TILES: usize = size::MAX_TILES;
    /// A world with fewer tiles never touches a thread pool, so there is no need to set one up for it.
    pub const MIN_PARALLEL_TILES: usize = blocks::MIN_PARALLEL_TILES;

    /// Creates a world of bare soil at turn 0, in which grass grows after [`Rules::regrowth`] turns.
    ///
    /// # Errors
    ///
    /// Returns an error if a side is 0, if the size is past [`MAX_SIDE`](Self::MAX_SIDE) or
    /// [`MAX_TILES`](Self::MAX_TILES), or if the system refuses the memory.
    pub fn new(rows: usize, columns: usize, rules: Rules) -> Result<Self, SizeError> {
        size::check(rows, columns)?;
        let mut builder = Builder::new(columns, rules, Some(rows));
        let mut soil = Vec::new();
        for batch in batches(rows, columns) {
            soil.resize(batch.len() * columns, symbol::SOIL);
            builder.push_symbols(&soil)?;
        }
        Ok(Self { planes: builder.finish(), turn: 0 })
    }

    /// Works like `clone`, but does not abort if the copy does not fit in memory.
    ///
    /// # Errors
    ///
    /// Returns [`SizeError::OutOfMemory`] if the system refuses the memory.
    pub fn try_clone(&self) -> Result<Self, SizeError> {
        Ok(Self { planes: self.planes.try_clone()?, turn: self.turn })
    }

    /// Returns the number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.planes.rows()
    }

    /// Returns the number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.planes.columns()
    }

    /// Returns the current rules.
    pub fn rules(&self) -> Rules {
        self.planes.rules()
    }

    /// Returns the number of turns played. It stops counting at `u64::MAX`, although the world can still be played.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// Returns the ground at `position`, or `None` outside the grid.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.contains(position).then(|| self.planes.tile(position))
    }

    /// Returns the animal at `position`, or `None` on a free tile or outside the grid.
    #[inline]
    pub fn animal(&self, position: Position) -> Option<Animal> {
        self.contains(position).then(|| self.planes.animal(position))?
    }

    /// Returns the next tile in a direction, wrapping round the edges. A `position` outside the grid is wrapped first.
    pub fn neighbour(&self, position: Position, direction: Direction) -> Position {
        let (rows, columns) = (self.rows(), self.columns());
        let (row, column) = (position.row % rows, position.column % columns);
        match direction {
            Direction::North => Position::new((row + rows - 1) % rows, column),
            Direction::East => Position::new(row, (column + 1) % columns),
            Direction::South => Position::new((row + 1) % rows, column),
            Direction::West => Position::new(row, (column + columns - 1) % columns),
        }
    }

    /// Iterates over all tiles, row by row.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        Tiles::new(&self.planes)
    }

    /// Iterates over all animals, row by row. It skips free tiles 64 at a time, so a sparse world is quick.
    #[inline]
    pub fn animals(&self) -> impl Iterator<Item = (Position, Animal)> {
        Animals::new(&self.planes)
    }

    /// Counts animals and tiles, in less time than a turn takes.
    pub fn census(&self) -> Census {
        self.planes.census()
    }

    /// Sets the turn's number. No step of a turn depends on it, but [`set_rules`](Self::set_rules) treats a world at
    /// turn 0 as fresh.
    pub fn set_turn(&mut self, turn: u64) {
        self.turn = turn;
    }

    /// Appends one row as `Display` prints it, without the line end. A row outside the grid appends nothing.
    ///
    /// This is the fast way to draw a large world.
    pub fn write_row(&self, row: usize, symbols: &mut Vec<u8>) {
        if row < self.rows() {
            self.planes.write_rows(row..row + 1, Content::Printed, symbols);
            symbols.pop();
        }
    }

    #[inline]
    pub(crate) fn contains(&self, position: Position) -> bool {
        position.row < self.rows() && position.column < self.columns()
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self { planes: self.planes.clone(), turn: self.turn }
    }

    /// Reuses this world's memory, which makes it the fast way to try one move after another on a copy.
    fn clone_from(&mut self, source: &Self) {
        self.planes.copy_from(&source.planes);
        self.turn = source.turn;
    }
}
