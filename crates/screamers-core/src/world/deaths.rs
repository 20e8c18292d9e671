//! Asking how each animal ends.

use std::ops::ControlFlow;

use super::World;
use crate::{Cause, Death, DeathOfError, Event, EventKinds, FateError, Position, Progress};

impl World {
    /// Every death that is to come, by turn and then by position, as [`tick_with`](Self::tick_with) would report them.
    /// It runs a copy, so the world itself does not move.
    ///
    /// ```
    /// use screamers_core::{Cause, Position, World};
    ///
    /// let world: World = "S..\n..W\n..S".parse()?;
    /// let first = world.deaths()[0];
    /// assert_eq!((first.turn, first.cause), (1, Cause::SheepEaten));
    /// assert_eq!((first.start, first.position), (Position::new(0, 0), Position::new(1, 0)));
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// When the system refuses the memory. [`deaths_with`](Self::deaths_with) does not.
    pub fn deaths(&self) -> Vec<Death> {
        self.deaths_with(|_| ControlFlow::Continue(())).expect("the system refused the memory for the deaths")
    }

    /// Like [`deaths`](Self::deaths), but lets `observe` follow and cancel the search, as
    /// [`fate_with`](Self::fate_with) does.
    ///
    /// # Errors
    ///
    /// When it is cancelled, or the system refuses the memory for a copy of the world or for the list.
    pub fn deaths_with(&self, mut observe: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<Death>, FateError> {
        self.replay(&mut observe)
    }

    fn replay(&self, observe: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<Death>, FateError> {
        let mut copy = self.try_clone().map_err(|_| FateError::OutOfMemory)?;
        copy.turn = 0;
        let mut progress = Progress { done: 0, total: u64::MAX, settled_columns: 0 };
        let fate = copy.fate_with(|latest| {
            progress = latest;
            observe(latest)
        })?;
        let census = self.census();
        let mut deaths = Vec::new();
        deaths.try_reserve_exact(census.sheep + census.wolves - fate.sheep).map_err(|_| FateError::OutOfMemory)?;
        let back = |place: usize, side: usize, turns: u64| (place + side - (turns % side as u64) as usize) % side;
        for elapsed in 1..=fate.last_death.unwrap_or(0) {
            copy.tick_with_only(EventKinds::DEATHS, |event| {
                let position = event.position();
                let north = Position { row: back(position.row, self.rows(), elapsed), ..position };
                let west = Position { column: back(position.column, self.columns(), elapsed), ..position };
                let (cause, start) = match event {
                    Event::SheepEaten { .. } => (Cause::SheepEaten, north),
                    Event::SheepStarved { .. } => (Cause::SheepStarved, north),
                    _ => (Cause::WolfStarved, west),
                };
                deaths.push(Death { turn: self.turn.saturating_add(elapsed), cause, position, start });
            });
            if observe(progress).is_break() {
                return Err(FateError::Cancelled);
            }
        }
        Ok(deaths)
    }

    /// The death of the animal that stands at `position` now, or `None` if it lives for ever.
    ///
    /// Where there is no animal, nothing dies either. [`death_of_with`](Self::death_of_with) tells the two apart.
    ///
    /// ```
    /// use screamers_core::{Position, World};
    ///
    /// let world: World = "S..\n..W\n..S".parse()?;
    /// assert_eq!(world.death_of(Position::new(0, 0)).map(|death| death.turn), Some(1));
    /// assert_eq!(world.death_of(Position::new(2, 2)), None);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// When the system refuses the memory. `death_of_with` does not.
    pub fn death_of(&self, position: Position) -> Option<Death> {
        self.animal(position)?;
        self.death_of_with(position, |_| ControlFlow::Continue(()))
            .expect("the system refused the memory for a copy of the world")
    }

    /// Like [`death_of`](Self::death_of), but lets `observe` follow and cancel the search, as
    /// [`fate_with`](Self::fate_with) does. Here `None` only ever means an animal that lives for ever.
    ///
    /// # Errors
    ///
    /// When `position` is outside the grid or has no animal, the search is cancelled, or the system refuses the memory.
    pub fn death_of_with(
        &self,
        position: Position,
        mut observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Death>, DeathOfError> {
        if !self.contains(position) {
            return Err(DeathOfError::Outside { position, rows: self.rows(), columns: self.columns() });
        }
        self.animal(position).ok_or(DeathOfError::NoAnimal { position })?;
        Ok(self.replay(&mut observe)?.into_iter().find(|death| death.start == position))
    }
}
