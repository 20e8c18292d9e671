//! The world, as users see it.

use std::{fmt, io, str};

use crate::engine::{Builder, Engine};
use crate::tile::symbol;
use crate::{Animal, Census, Position, Rules, SizeError, Tile, size, snapshot};

/// A grid of tiles and animals whose edges wrap, with its rules and its turn.
///
/// Two worlds are equal when their rules, turn, tiles and animals are. `Display` prints the contest's output, which
/// hides hunger, timers and the ground under animals; [`write_snapshot`](Self::write_snapshot) keeps everything.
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
    pub(crate) engine: Engine,
    pub(crate) turn: u64,
}

/// An edit was refused, and the world is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The position is not on the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// The soil's timer is 0 or above the rules' regrowth.
    #[error("grass_in must be from 1 to {regrowth}, not {grass_in}")]
    Timer {
        /// The timer given.
        grass_in: u8,
        /// The most that the rules allow.
        regrowth: u8,
    },
    /// The animal would be dead already.
    #[error("hunger must be below {starvation}, not {hunger}")]
    Hunger {
        /// The hunger given.
        hunger: u8,
        /// The hunger at which it starves.
        starvation: u8,
    },
}

impl World {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1 << 20;
    /// The most tiles.
    pub const MAX_TILES: usize = 1 << 30;
    /// A world with fewer tiles never touches a thread pool, so there is no need to set one up for it.
    pub const MIN_PARALLEL_TILES: usize = Engine::MIN_PARALLEL_TILES;

    /// Bare soil at turn 0, with grass due after [`Rules::regrowth`] turns.
    ///
    /// # Errors
    ///
    /// When a side is 0, or the size is past [`MAX_SIDE`](Self::MAX_SIDE) or [`MAX_TILES`](Self::MAX_TILES).
    pub fn new(rows: usize, columns: usize, rules: Rules) -> Result<Self, SizeError> {
        size::check(rows, columns)?;
        let mut builder = Builder::new(columns, rules, Some(rows));
        let soil = vec![symbol::SOIL; columns];
        for _ in 0..rows {
            builder.push_symbols(&soil)?;
        }
        Ok(Self { engine: builder.finish(), turn: 0 })
    }

    /// Like `clone`, for a world so large that a copy may not fit.
    ///
    /// # Errors
    ///
    /// [`SizeError::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Self, SizeError> {
        Ok(Self { engine: self.engine.try_clone()?, turn: self.turn })
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> usize {
        self.engine.rows()
    }

    /// The width.
    #[inline]
    pub fn columns(&self) -> usize {
        self.engine.columns()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.engine.rules()
    }

    /// The turns played. It stops at `u64::MAX` while the world goes on.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// The ground at `position`, or `None` outside the grid.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.contains(position).then(|| self.engine.tile(position))
    }

    /// The animal at `position`, or `None` on a free tile or outside the grid.
    pub fn animal(&self, position: Position) -> Option<Animal> {
        self.contains(position).then(|| self.engine.animal(position))?
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Position, Tile)> {
        let columns = self.columns();
        (0..self.rows())
            .flat_map(move |row| (0..columns).map(move |column| Position { row, column }))
            .filter_map(|position| Some((position, self.tile(position)?)))
    }

    /// Every animal, row by row. Free stretches are passed over 64 tiles at a time.
    pub fn animals(&self) -> impl Iterator<Item = (Position, Animal)> {
        self.engine.occupied().filter_map(|position| Some((position, self.animal(position)?)))
    }

    /// Counts animals and tiles, in less time than a turn takes.
    pub fn census(&self) -> Census {
        self.engine.census()
    }

    /// Replaces the ground at `position`. An animal on it stays.
    ///
    /// # Errors
    ///
    /// Outside the grid, or when the rules do not allow the soil's timer.
    pub fn set_tile(&mut self, position: Position, tile: Tile) -> Result<(), EditError> {
        let regrowth = self.rules().regrowth();
        match tile {
            _ if !self.contains(position) => return Err(EditError::Outside(position)),
            Tile::Soil { grass_in } if !(1..=regrowth).contains(&grass_in) => {
                return Err(EditError::Timer { grass_in, regrowth });
            }
            _ => self.engine.set_tile(position, tile),
        }
        Ok(())
    }

    /// Replaces the animal at `position`. `None` removes it and leaves no carcass.
    ///
    /// # Errors
    ///
    /// Outside the grid, or when the animal's hunger is not below its starvation time.
    pub fn set_animal(&mut self, position: Position, animal: Option<Animal>) -> Result<(), EditError> {
        if !self.contains(position) {
            return Err(EditError::Outside(position));
        }
        let (hunger, starvation) = match animal {
            Some(Animal::Sheep { hunger }) => (hunger, self.rules().sheep_starvation()),
            Some(Animal::Wolf { hunger }) => (hunger, self.rules().wolf_starvation()),
            None => (0, 1),
        };
        if hunger >= starvation {
            return Err(EditError::Hunger { hunger, starvation });
        }
        self.engine.set_animal(position, animal);
        Ok(())
    }

    /// Sets the turn's number. Nothing else depends on it.
    pub fn set_turn(&mut self, turn: u64) {
        self.turn = turn;
    }

    /// Appends one row as `Display` prints it, without the line end. A row outside the grid appends nothing.
    ///
    /// This is the fast way to draw a large world.
    pub fn write_row(&self, row: usize, symbols: &mut Vec<u8>) {
        if row < self.rows() {
            self.engine.write_row(row, None, symbols);
        }
    }

    /// Writes the whole state, a row at a time, as text that [`Reader`](crate::Reader) reads in every later release.
    ///
    /// ```
    /// use screamers_core::{Reader, World};
    ///
    /// let mut world: World = "S.W\n...".parse()?;
    /// world.advance(4);
    /// let mut saved = Vec::new();
    /// world.write_snapshot(&mut saved)?;
    /// assert_eq!(Reader::new().read(saved.as_slice())?.world, world);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When `writer` fails.
    pub fn write_snapshot(&self, mut writer: impl io::Write) -> io::Result<()> {
        snapshot::write(self, &mut writer)
    }

    #[inline]
    pub(crate) fn contains(&self, position: Position) -> bool {
        position.row < self.rows() && position.column < self.columns()
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self { engine: self.engine.clone(), turn: self.turn }
    }

    /// Reuses this world's memory, which makes it the fast way to try one move after another on a copy.
    fn clone_from(&mut self, source: &Self) {
        self.engine.clone_from(&source.engine);
        self.turn = source.turn;
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Large pieces pass a buffered writer without being copied.
        const PIECE: usize = 1 << 16;
        let mut text = Vec::new();
        for row in 0..self.rows() {
            self.write_row(row, &mut text);
            text.push(b'\n');
            if text.len() >= PIECE || row + 1 == self.rows() {
                f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
                text.clear();
            }
        }
        Ok(())
    }
}

impl fmt::Debug for World {
    /// A small world shows its snapshot, so that a failed `assert_eq!` shows the difference.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows() * self.columns() <= 4096 {
            let mut text = Vec::new();
            self.write_snapshot(&mut text).map_err(|_| fmt::Error)?;
            return write!(f, "World(\n{})", String::from_utf8_lossy(&text));
        }
        f.debug_struct("World")
            .field("rows", &self.rows())
            .field("columns", &self.columns())
            .field("turn", &self.turn)
            .field("rules", &self.rules())
            .field("census", &self.census())
            .finish_non_exhaustive()
    }
}
