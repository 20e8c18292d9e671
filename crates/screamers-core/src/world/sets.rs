//! What a world holds, and what happens in a turn, as sets of positions.

use std::ops::{Bound, Range, RangeBounds};

use super::{PositionSet, World};
use crate::EventKinds;
use crate::engine::play::events::{EventSink, LaneEvents};
use crate::engine::play::turn;
use crate::engine::storage::bitmap::Bitmap;

/// Where each kind of [`Event`](crate::Event) happened in one turn. No tile is in two of the sets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct EventSets {
    /// Where a wolf ate a sheep. The wolf is still there.
    pub sheep_eaten: PositionSet,
    /// Where a sheep ate grass. The sheep is still there.
    pub grass_eaten: PositionSet,
    /// Where a wolf starved.
    pub wolf_starved: PositionSet,
    /// Where a sheep starved.
    pub sheep_starved: PositionSet,
    /// Where soil became grass.
    pub grass_grew: PositionSet,
}

impl World {
    /// Returns the tiles with a sheep.
    #[must_use]
    pub fn sheep(&self) -> PositionSet {
        PositionSet(self.planes.tiles_in(&[self.planes.fields().sheep]))
    }

    /// Returns the tiles with a wolf.
    #[must_use]
    pub fn wolves(&self) -> PositionSet {
        PositionSet(self.planes.tiles_in(&[self.planes.fields().wolves]))
    }

    /// Returns the tiles with an animal.
    #[must_use]
    pub fn occupied(&self) -> PositionSet {
        let fields = self.planes.fields();
        PositionSet(self.planes.tiles_in(&[fields.sheep, fields.wolves]))
    }

    /// Returns the tiles of soil, with or without an animal.
    #[must_use]
    pub fn soil(&self) -> PositionSet {
        PositionSet(self.planes.tiles_in(&[self.planes.fields().soil]))
    }

    /// Returns the tiles of grass, with or without an animal.
    #[must_use]
    pub fn grass(&self) -> PositionSet {
        let fields = self.planes.fields();
        !PositionSet(self.planes.tiles_in(&[fields.soil, fields.carcass]))
    }

    /// Returns the tiles with a carcass, with or without an animal.
    #[must_use]
    pub fn carcasses(&self) -> PositionSet {
        PositionSet(self.planes.tiles_in(&[self.planes.fields().carcass]))
    }

    /// Returns the tiles with an animal whose hunger is at least `turns`.
    #[must_use]
    pub fn hungry(&self, turns: u8) -> PositionSet {
        PositionSet(self.planes.hungry(turns))
    }

    /// Returns the tiles in a range of rows and a range of columns. The ranges do not wrap: whatever lies outside the
    /// grid is left out.
    ///
    /// ```
    /// let world: screamers_core::World = "S..\n.W.".parse()?;
    /// assert_eq!(world.rectangle(.., 1..=9).len(), 4);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn rectangle(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> PositionSet {
        let mut bitmap = Bitmap::empty(self.rows(), self.columns());
        bitmap.flip_rectangle(clipped(&rows, self.rows()), clipped(&columns, self.columns()));
        PositionSet(bitmap)
    }

    /// Plays one turn, as [`tick`](Self::tick) does, and returns where each kind of event happened.
    ///
    /// In this model both kinds breed after a meal, and carcasses rot:
    ///
    /// ```
    /// use screamers_core::{Animal, Direction, Generator, Tile};
    ///
    /// let mut world = Generator::new(200, 201).sheep(0.1).wolves(0.02).grass(1.0).seed(1).generate()?;
    /// let soil = Tile::Soil { grass_in: world.rules().regrowth() };
    /// for turn in 0..500 {
    ///     let events = world.tick_with_sets();
    ///     let way = Direction::ALL[turn as usize % 4];
    ///     let cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - world.occupied();
    ///     world.set_animals(&cubs, Some(Animal::WOLF))?;
    ///     let lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - world.occupied();
    ///     world.set_animals(&lambs, Some(Animal::SHEEP))?;
    ///     world.set_tiles(&world.carcasses().sample(0.05, 3 * turn + 2), soil)?;
    /// }
    /// assert!(world.census().sheep > 0 && world.census().wolves > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tick_with_sets(&mut self) -> EventSets {
        let mut sets = std::array::from_fn(|_| Bitmap::empty(self.rows(), self.columns()));
        let [sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew] =
            sets.each_mut().map(Bitmap::lanes_mut);
        // A loop over the five kinds would copy their lanes first, which makes the whole turn take 1.5 times as long.
        let callback = &mut |LaneEvents { lane, tiles, .. }: &LaneEvents| {
            sheep_eaten[*lane] = tiles.sheep_eaten;
            grass_eaten[*lane] = tiles.grass_eaten;
            wolf_starved[*lane] = tiles.wolf_starved;
            sheep_starved[*lane] = tiles.sheep_starved;
            grass_grew[*lane] = tiles.grass_grew;
        };
        turn::tick(&mut self.planes, Some(&mut EventSink { kinds: EventKinds::ALL, callback }));
        self.turn = self.turn.saturating_add(1);
        let [sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew] = sets.map(PositionSet);
        EventSets { sheep_eaten, grass_eaten, wolf_starved, sheep_starved, grass_grew }
    }
}

/// Returns the part of `range` that lies below `length`.
fn clipped(range: &impl RangeBounds<usize>, length: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => length,
    };
    start.min(length)..end.min(length)
}
