//! Finding out when, where and why each animal dies.

use std::ops::ControlFlow;

use super::World;
use crate::engine::jump::{self, Costs};
use crate::{Death, DeathOfError, FateError, Position, Progress};

impl World {
    /// Returns every death that is to come, ordered by turn and then by position, as [`tick_with`](Self::tick_with)
    /// would report them. It runs a copy, so the world itself does not change. That takes a few times as long as
    /// [`fate`](Self::fate).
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
    /// If the system refuses the memory. [`deaths_with`](Self::deaths_with) returns an error instead.
    pub fn deaths(&self) -> Vec<Death> {
        self.deaths_with(|_| ControlFlow::Continue(())).expect("the system refused the memory for the deaths")
    }

    /// Like [`deaths`](Self::deaths), but lets `observe` follow and cancel the search, as
    /// [`fate_with`](Self::fate_with) does.
    ///
    /// # Errors
    ///
    /// If `observe` cancels the search, or the system refuses the memory for a copy of the world or for the list.
    pub fn deaths_with(&self, mut observe: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<Death>, FateError> {
        jump::deaths(&self.planes, self.turn, Costs::MEASURED, &mut observe)
    }

    /// Returns the death of the animal that stands at `position` now, or `None` if it lives for ever. It takes at most
    /// about as long as [`fate`](Self::fate), and less if the animal dies early.
    ///
    /// It also returns `None` if there is no animal at `position`. [`death_of_with`](Self::death_of_with) returns an
    /// error in that case.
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
    /// If the system refuses the memory. `death_of_with` returns an error instead.
    pub fn death_of(&self, position: Position) -> Option<Death> {
        self.animal(position)?;
        self.death_of_with(position, |_| ControlFlow::Continue(()))
            .expect("the system refused the memory for a copy of the world")
    }

    /// Like [`death_of`](Self::death_of), but lets `observe` follow and cancel the search, as
    /// [`fate_with`](Self::fate_with) does. Here `None` always means that the animal lives for ever.
    ///
    /// # Errors
    ///
    /// If `position` is outside the grid or has no animal, the search is cancelled, or the system refuses the memory.
    pub fn death_of_with(
        &self,
        position: Position,
        mut observe: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Death>, DeathOfError> {
        if !self.contains(position) {
            return Err(DeathOfError::Outside { position, rows: self.rows(), columns: self.columns() });
        }
        self.animal(position).ok_or(DeathOfError::NoAnimal { position })?;
        Ok(jump::death_of(&self.planes, self.turn, position, Costs::MEASURED, &mut observe)?)
    }
}
