//! Running a world: a turn at a time, or to any turn.

use std::ops::ControlFlow;

use super::World;
use crate::engine::jump::{self, Costs, Run};
use crate::engine::play::events::EventSink;
use crate::engine::play::turn;
use crate::{Event, EventKinds, Progress, SizeError};

impl World {
    /// Plays one turn, without allocating:
    ///
    /// 1. All animals move at once, wolves one tile east and sheep one tile south.
    /// 2. A wolf on a sheep's tile eats it. The tile becomes carcass.
    /// 3. A sheep on grass eats it. The tile becomes soil.
    /// 4. A wolf whose last meal was [`Rules::wolf_starvation`](crate::Rules::wolf_starvation) turns ago dies.
    ///    Its tile becomes carcass.
    /// 5. A sheep whose last meal was [`Rules::sheep_starvation`](crate::Rules::sheep_starvation) turns ago dies.
    ///    Its tile becomes carcass.
    /// 6. Grass grows on every tile that has now been soil for [`Rules::regrowth`](crate::Rules::regrowth) whole
    ///    turns.
    pub fn tick(&mut self) {
        turn::tick(&mut self.planes, None);
        self.turn = self.turn.saturating_add(1);
    }

    /// Plays one turn and reports its events row by row, west to east. A tile has at most one event a turn.
    ///
    /// If `report` panics, the world is left part-way through the turn.
    ///
    /// ```
    /// use screamers_core::{Event, Position, Tile, World};
    ///
    /// let mut world: World = "S.\n.W".parse()?;
    /// let mut events = Vec::new();
    /// world.tick_with(|event| events.push(event));
    /// let position = Position { row: 1, column: 0 };
    /// assert_eq!(events, [Event::SheepEaten { position, ground: Tile::Soil { grass_in: 3 } }]);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    pub fn tick_with(&mut self, report: impl FnMut(Event)) {
        self.tick_with_only(EventKinds::ALL, report);
    }

    /// Like [`tick_with`](Self::tick_with), but reports only some `kinds` of event. Most events are about grass, so
    /// leaving those out is much faster.
    ///
    /// ```
    /// use screamers_core::{EventKinds, Generator};
    ///
    /// let mut world = Generator::new(100, 100).generate()?;
    /// let (sheep, mut eaten) = (world.census().sheep, 0);
    /// world.tick_with_only(EventKinds::SHEEP_EATEN, |_| eaten += 1);
    /// assert_eq!(world.census().sheep, sheep - eaten);
    /// # Ok::<(), screamers_core::GenerateError>(())
    /// ```
    pub fn tick_with_only(&mut self, kinds: EventKinds, mut report: impl FnMut(Event)) {
        turn::tick(&mut self.planes, Some(&mut EventSink { kinds, callback: &mut |lane| lane.for_each(&mut report) }));
        self.turn = self.turn.saturating_add(1);
    }

    /// The same as `turns` calls of [`tick`](Self::tick), only faster.
    ///
    /// A long run *jumps*: in most worlds any number of turns costs about as much as a hundred, with or without wolves.
    /// Columns whose sheep stay within [`Rules::regrowth`](crate::Rules::regrowth) tiles of each other cost as much as
    /// a few thousand turns, and they have to be played for as long as a wolf lives.
    ///
    /// ```
    /// let mut world: screamers_core::World = "S\nS\n.".parse()?;
    /// world.advance(1_000_000_000_000_000_000);
    /// assert_eq!(world.census().sheep, 2);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the system refuses the memory for the jump. [`try_advance_with`](Self::try_advance_with) returns an error
    /// instead.
    pub fn advance(&mut self, turns: u64) {
        self.advance_with(turns, |_| ControlFlow::Continue(()));
    }

    /// Like [`advance`](Self::advance), but lets `observe` follow and cancel the run. Returns the turns done.
    ///
    /// `observe` is called often, and always on this thread, so keep it cheap. If it returns `Break`, it is not called
    /// again, and the world stands at the turn [`Progress::done`] of that call. Towards the end of a jump, `done` stays
    /// the same while [`Progress::settled_columns`] grows. A run that is cancelled then does not keep that part of the
    /// work.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let mut world = screamers_core::Generator::new(500, 500).generate()?;
    /// let done = world.advance_with(u64::MAX, |progress| {
    ///     if progress.done < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert_eq!(world.turn(), done);
    /// # Ok::<(), screamers_core::GenerateError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the system refuses the memory for the jump.
    pub fn advance_with(&mut self, turns: u64, observe: impl FnMut(Progress) -> ControlFlow<()>) -> u64 {
        self.try_advance_with(turns, observe).expect("the system refused the memory for the jump")
    }

    /// Like [`advance_with`](Self::advance_with), for a world so large that the memory for the jump may be refused.
    /// A jump needs about a fifth of the world's own memory, and nearly as much as the world if every column is
    /// crowded.
    ///
    /// # Errors
    ///
    /// [`SizeError::OutOfMemory`], if the system refuses the memory. The world then stands at a whole turn, which
    /// [`turn`](Self::turn) returns.
    pub fn try_advance_with(
        &mut self,
        turns: u64,
        mut observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<u64, SizeError> {
        let mut run = Run::new(turns, &mut observe);
        let outcome = jump::advance(&mut self.planes, &mut run, Costs::MEASURED);
        self.turn = self.turn.saturating_add(run.done());
        outcome.map(|()| run.done())
    }
}
