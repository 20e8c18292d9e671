//! Sets of positions, which lend the engine's speed to rules of the user's own.

mod masks;
mod operators;

use std::borrow::Cow;
use std::fmt;
use std::iter::FusedIterator;

pub use self::masks::MaskError;
use crate::engine::storage::plane::{Members, Plane};
use crate::{Direction, Position, SizeError, size};

/// A set of positions on a grid of some size, as one bit for each tile.
///
/// A [`World`](crate::World) gives such sets and is edited through them. Any one operation costs about as much as a tick
/// or less, however many members there are. For a handful of tiles in a large world, single edits are cheaper.
///
/// ```
/// use screamers_core::{Direction, Position, World};
///
/// let mut world: World = "WS.\n.SW".parse()?;
/// // Every sheep that has a wolf to its west runs away.
/// let frightened = world.wolves().shifted(Direction::East) & &world.sheep();
/// assert!(frightened.iter().eq([Position::new(0, 1)]));
/// world.set_animals(&frightened, None)?;
/// assert_eq!(world.to_string(), "W..\n.SW\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// `&` is the intersection, `|` the union, `^` the symmetric difference, `-` the difference and `!` the complement. They
/// take values and references, and work in place as `&=`, `|=`, `^=` and `-=`. A value lends its memory to the result.
///
/// # Panics
///
/// An operator or a method that takes two sets panics when their grids differ in size. `==` only says no.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PositionSet(pub(crate) Plane);

impl PositionSet {
    /// The empty set on a grid of this size. `!` makes it the full one.
    ///
    /// # Errors
    ///
    /// When no [`World`](crate::World) can have that size.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        size::check(rows, columns)?;
        Plane::try_empty(rows, columns).map(Self)
    }

    /// The height of its grid.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// The width of its grid.
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    /// Counts the members.
    pub fn len(&self) -> usize {
        self.0.count()
    }

    /// Whether it has no member.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `position` is a member. One outside the grid never is.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.is_on_grid(position) && self.0.get(position)
    }

    /// Adds a position, and returns whether it is new.
    ///
    /// # Panics
    ///
    /// When it is outside the grid.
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

    /// Keeps the members that `is_kept` accepts. It is asked about each, row by row.
    pub fn retain(&mut self, mut is_kept: impl FnMut(Position) -> bool) {
        for position in self.clone() {
            if !is_kept(position) {
                self.0.flip(position);
            }
        }
    }

    /// The members, row by row.
    pub fn iter(&self) -> Positions<'_> {
        Positions(Members::new(Cow::Borrowed(&self.0)))
    }

    /// Whether the two have no member in common.
    #[track_caller]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        self.0.combines_to_nothing(&other.0, |ours, theirs| ours & theirs)
    }

    /// Whether `other` has all of its members.
    #[track_caller]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        self.0.combines_to_nothing(&other.0, |ours, theirs| ours & !theirs)
    }

    /// Whether it has all members of `other`.
    #[track_caller]
    pub fn is_superset(&self, other: &Self) -> bool {
        self.assert_same_size(other);
        other.is_subset(self)
    }

    /// Each member's [neighbour](crate::World::neighbour) in a direction, round the edge if need be.
    #[must_use]
    pub fn shifted(&self, direction: Direction) -> Self {
        Self(self.0.shifted(direction))
    }

    /// Keeps each member by a `chance`, independently of the others and of what any other seed keeps.
    ///
    /// The result is the same on every platform and in every release. With one seed the same tiles are lucky in every set
    /// of a size, so give each call a seed of its own, such as `3 * turn`, `3 * turn + 1` and `3 * turn + 2`.
    ///
    /// ```
    /// let all = !screamers_core::PositionSet::new(100, 100)?;
    /// assert!((2300..2700).contains(&all.sample(0.25, 7).len()));
    /// # Ok::<(), screamers_core::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// When `chance` is not from 0 to 1.
    #[must_use]
    #[track_caller]
    pub fn sample(&self, chance: f64, seed: u64) -> Self {
        /// As a float, exactly.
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

/// Lists the members as `(row, column)`.
impl fmt::Debug for PositionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionSet of {} by {} ", self.rows(), self.columns())?;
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

/// The members of a [`PositionSet`], row by row.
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
        f.debug_list().entries(self.clone()).finish()
    }
}
