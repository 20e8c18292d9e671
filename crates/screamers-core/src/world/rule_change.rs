//! Giving a world other rules.

use crate::engine::storage::builder::{Builder, batches};
use crate::layer::Layers;
use crate::world::layers::hunger_limit;
use crate::{Rules, SizeError, World};

impl World {
    /// Changes the rules from this turn on. A timer or hunger that is too high for them is lowered until it fits.
    ///
    /// At turn 0, soil whose timer is the old regrowth gets the new one. So a fresh world becomes the one that would
    /// have been made under these rules.
    ///
    /// ```
    /// use screamers_core::{Animal, Position, World};
    ///
    /// let mut world: World = "W".parse()?;
    /// world.advance(8);
    /// world.set_rules(world.rules().with_wolf_starvation(4)?)?;
    /// assert_eq!(world.animal(Position::new(0, 0)), Some(Animal::Wolf { hunger: 3 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The new rules need a copy of the world. If the system refuses the memory, this returns
    /// [`SizeError::OutOfMemory`] and leaves the world unchanged.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), SizeError> {
        if rules != self.rules() {
            *self = self.copy_with_rules(rules)?;
        }
        Ok(())
    }

    /// Returns a copy of the world that has other rules.
    pub(super) fn copy_with_rules(&self, rules: Rules) -> Result<Self, SizeError> {
        let old_regrowth = self.rules().regrowth();
        let regrowth = rules.regrowth();
        let mut builder = Builder::new(self.columns(), rules, Some(self.rows()));
        let mut layers = Layers::default();
        for batch in batches(self.rows(), self.columns()) {
            self.get_rows(batch, &mut layers);
            let [animals, ground, timers, hunger] = &mut layers;
            for ((timer, hunger), &animal) in timers.iter_mut().zip(&mut *hunger).zip(&*animals) {
                *timer = if self.turn == 0 && *timer == old_regrowth { regrowth } else { regrowth.min(*timer) };
                *hunger = (hunger_limit(animal, rules) - 1).min(*hunger);
            }
            builder.push_layers([animals, ground, timers, hunger])?;
        }
        Ok(Self { planes: builder.finish(), turn: self.turn })
    }
}
