//! Sets of positions, with which a user's own rules run at the speed of the engine.

mod masks;
mod operators;

use std::borrow::Cow;
use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::FusedIterator;

pub use self::masks::MaskError;
use crate::engine::storage::bitmap::{Bitmap, Members};
use crate::{Direction, Position, SizeError, size};

/// `Debug` lists all members of a set on a grid of up to this many tiles. A world's `Debug` has the same limit.
const MAX_DEBUG_TILES: usize = 4096;
/// On a larger grid, `Debug` lists no more members than this.
const MAX_DEBUG_MEMBERS: usize = 32;

/// A set of positions on a grid of some size, stored as one bit for each tile.
///
/// A [`World`](crate::World) returns such sets and is edited through them. Most operations cost less than a tick,
/// however many members there are, and a method that costs more says so. For a handful of tiles in a large world,
/// single edits are cheaper.
///
/// ```
/// use screamers_core::{Animal, Direction, Position, World};
///
/// let mut world: World = ".S..\nW...\n....\n....".parse()?;
/// world.set_animal(Position::new(0, 1), Some(Animal::Sheep { hunger: 3 }))?;
///
/// // A sheep that is about to meet a wolf steps aside, and stays as hungry as it was.
/// let doomed = world.wolves().shifted(Direction::East).shifted(Direction::North) & world.sheep();
/// let arrived = world.move_animals(&doomed, Direction::West)?;
/// assert!(arrived.iter().eq([Position::new(0, 0)]));
/// assert_eq!(world.hungry(3), arrived);
///
/// assert!(world.sheep().is_subset(&world.rectangle(..1, ..)));
/// assert_eq!(world.occupied().neighbours_of_at_least(2).len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `&` is the intersection, `|` the union, `^` the symmetric difference, `-` the difference and `!` the complement.
/// They take values and references, and work in place as `&=`, `|=`, `^=` and `-=`.
///
/// Each thread keeps up to 32 MiB of memory from dropped sets and reuses it, so temporary sets are cheap.
///
/// # Panics
///
/// An operator or a method that takes two sets panics when their grids differ in size. `==` returns `false` instead.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PositionSet(pub(crate) Bitmap);

impl PositionSet {
    /// Returns the empty set on a grid of this size. Apply `!` to get the full set.
    ///
    /// # Errors
    ///
    /// Returns an error if no [`World`](crate::World) can have that size, or if the system refuses the memory.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        size::check(rows, columns)?;
        Bitmap::try_empty(rows, columns).map(Self)
    }

    /// Returns the height of the set's grid.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// Returns the width of the set's grid.
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    /// Counts the members.
    pub fn len(&self) -> usize {
        self.0.count()
    }

    /// Returns whether the set has no members.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns whether `position` is a member. A position outside the grid never is.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.is_on_grid(position) && self.0.get(position)
    }

    /// Adds a position, and returns whether it is new.
    ///
    /// # Panics
    ///
    /// Panics if the position is outside the grid.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, position: Position) -> bool {
        assert!(self.is_on_grid(position), "{position} is outside a grid of {} by {}", self.rows(), self.columns());
        let is_new = !self.0.get(position);
        if is_new {
            self.0.flip(position);
        }
        is_new
    }

    /// Removes a position, and returns whether it was a member.
    #[inline]
    pub fn remove(&mut self, position: Position) -> bool {
        let was_member = self.contains(position);
        if was_member {
            self.0.flip(position);
        }
        was_member
    }

    /// Removes all members.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps the members for which `is_kept` returns `true`. The callback runs for each member, row by row, so on a
    /// large set this costs tens of ticks.
    pub fn retain(&mut self, mut is_kept: impl FnMut(Position) -> bool) {
        for position in self.clone() {
            if !is_kept(position) {
                self.0.flip(position);
            }
        }
    }

    /// Iterates over the members, row by row.
    pub fn iter(&self) -> Positions<'_> {
        Positions(Members::new(Cow::Borrowed(&self.0)))
    }

    /// Returns whether the two sets have no member in common.
    #[track_caller]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        self.0.combines_to_nothing(&other.0, |ours, theirs| ours & theirs)
    }

    /// Returns whether every member of this set is in `other`.
    #[track_caller]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        self.0.combines_to_nothing(&other.0, |ours, theirs| ours & !theirs)
    }

    /// Returns whether every member of `other` is in this set.
    #[track_caller]
    pub fn is_superset(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        other.is_subset(self)
    }

    /// Returns the set with every member moved to its [neighbour](crate::World::neighbour) in a direction. The edges
    /// wrap.
    #[must_use]
    pub fn shifted(&self, direction: Direction) -> Self {
        Self(self.0.shifted(direction))
    }

    /// Returns the tiles that have at least `count` members among their eight neighbours. This costs up to three ticks.
    ///
    /// The edges wrap, so on a grid with a side of 1 or 2 the same tile is a neighbour in several directions, and
    /// counts once for each.
    ///
    /// ```
    /// use screamers_core::{Position, World};
    ///
    /// // One step of Conway's Game of Life.
    /// let alive = "....\nSSS.\n....\n....".parse::<World>()?.sheep();
    /// let [two, three, four] = [2, 3, 4].map(|count| alive.neighbours_of_at_least(count));
    /// let next = (alive & two | three) - four;
    /// assert!(next.iter().eq([0, 1, 2].map(|row| Position::new(row, 1))));
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn neighbours_of_at_least(&self, count: usize) -> Self {
        match count {
            0 => !Self(Bitmap::empty(self.rows(), self.columns())),
            1..=8 => Self(self.0.neighbours_of_at_least(count as u8)),
            _ => Self(Bitmap::empty(self.rows(), self.columns())),
        }
    }

    /// Returns a random subset, which has each member with the probability `chance`. Each member is picked
    /// independently, and different seeds give independent samples. This costs from one tick to a few, and least for a
    /// sparse set or a chance such as 0.5.
    ///
    /// The result is the same on every platform and in every release. The same seed *and* chance pick the same tiles in
    /// every set of a size. At different chances, one seed's samples are neither nested nor independent: those for 0.49
    /// and 0.5 share no tile. So give each call its own seed, such as `3 * turn`, `3 * turn + 1` and `3 * turn + 2`.
    ///
    /// ```
    /// let all = !screamers_core::PositionSet::new(100, 100)?;
    /// assert!((2300..2700).contains(&all.sample(0.25, 7).len()));
    /// # Ok::<(), screamers_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// Panics if `chance` is not from 0 to 1.
    #[must_use]
    #[track_caller]
    pub fn sample(&self, chance: f64, seed: u64) -> Self {
        const TWO_TO_THE_64: f64 = (1u128 << 64) as f64;
        assert!((0.0..=1.0).contains(&chance), "a chance must be from 0 to 1, not {chance}");
        if chance == 1.0 { self.clone() } else { Self(self.0.sample((chance * TWO_TO_THE_64) as u64, seed)) }
    }

    #[inline]
    fn is_on_grid(&self, position: Position) -> bool {
        position.row < self.0.rows && position.column < self.0.columns
    }

    #[track_caller]
    fn assert_same_size(&self, other: &Self) {
        let [ours, theirs] = [self, other].map(|set| (set.rows(), set.columns()));
        assert!(ours == theirs, "one set is {} by {}, and the other {} by {}", ours.0, ours.1, theirs.0, theirs.1);
    }
}

/// Lists the members as `(row, column)`. A set of more than 32 members on a grid of more than 4,096 tiles shows their
/// number and a hash instead, so that the two sides of a failed `assert_eq!` look different. Print `a ^ b` to see the
/// tiles in which they differ.
impl fmt::Debug for PositionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionSet of {} by {} ", self.rows(), self.columns())?;
        let members = self.len();
        if self.rows() * self.columns() > MAX_DEBUG_TILES && members > MAX_DEBUG_MEMBERS {
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(self);
            return write!(f, "{{ len: {members}, hash: {hash:016x}, .. }}");
        }
        let pair = |Position { row, column }| fmt::from_fn(move |f| write!(f, "({row}, {column})"));
        f.debug_set().entries(self.iter().map(pair)).finish()
    }
}

/// Panics as [`insert`](PositionSet::insert) does.
impl Extend<Position> for PositionSet {
    fn extend<I: IntoIterator<Item = Position>>(&mut self, positions: I) {
        for position in positions {
            self.insert(position);
        }
    }
}

impl<'a> IntoIterator for &'a PositionSet {
    type Item = Position;
    type IntoIter = Positions<'a>;

    fn into_iter(self) -> Positions<'a> {
        self.iter()
    }
}

impl IntoIterator for PositionSet {
    type Item = Position;
    type IntoIter = Positions<'static>;

    fn into_iter(self) -> Positions<'static> {
        Positions(Members::new(Cow::Owned(self.0)))
    }
}

/// An iterator over the members of a [`PositionSet`], row by row.
#[derive(Clone)]
#[must_use = "an iterator does nothing until it is used"]
pub struct Positions<'a>(Members<'a>);

impl Iterator for Positions<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        self.0.next()
    }
}

impl FusedIterator for Positions<'_> {}

impl fmt::Debug for Positions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.clone();
        let mut list = f.debug_list();
        list.entries(rest.by_ref().take(MAX_DEBUG_MEMBERS));
        if rest.next().is_some() { list.finish_non_exhaustive() } else { list.finish() }
    }
}
