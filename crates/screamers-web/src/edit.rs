//! Edits. Each gives a new run and leaves the old one as it was, for undo.

use std::rc::Rc;

use screamers_core::{Animal, EditError, Position, Rules, Tile, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits;
use crate::run::Run;

/// An edit with fewer turns left than this could not be watched to its end.
const ROOM_TO_RUN: u64 = 1_000_000_000_000;

/// What painting leaves on a tile. Animals have just eaten, and soil has just been grazed.
#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A sheep, on the ground that is there.
    Sheep,
    /// A wolf, on the ground that is there.
    Wolf,
    /// Grass, under any animal.
    Grass,
    /// Soil, under any animal.
    Soil,
    /// A carcass, under any animal.
    Carcass,
    /// No animal, on the ground that is there.
    Nobody,
    /// No animal, on soil.
    Bare,
}

impl Brush {
    fn paint(self, world: &mut World, position: Position) -> Result<(), EditError> {
        match self {
            Self::Sheep => world.set_animal(position, Some(Animal::SHEEP)),
            Self::Wolf => world.set_animal(position, Some(Animal::WOLF)),
            Self::Grass => world.set_tile(position, Tile::Grass),
            Self::Soil => world.set_tile(position, Tile::Soil { grass_in: world.rules().regrowth() }),
            Self::Carcass => world.set_tile(position, Tile::Carcass),
            Self::Nobody => world.set_animal(position, None),
            Self::Bare => Self::Nobody.paint(world, position).and_then(|()| Self::Soil.paint(world, position)),
        }
    }
}

#[wasm_bindgen]
impl Run {
    /// Bare soil under the contest's rules.
    pub fn bare(rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        Ok(World::new(rows, columns, Rules::CONTEST).map_err(|error| error.to_string())?.into())
    }

    /// Starts anew at the present, with `tiles` painted, which are pairs of row and column. Those outside the world are
    /// passed over. It gives nothing when no tile would change.
    pub fn painted(&self, brush: Brush, tiles: &[i32]) -> Option<Self> {
        let mut world = World::clone(&self.now);
        for &[row, column] in tiles.as_chunks().0 {
            let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) else { continue };
            // A brush fits any rules, so the only refusal is that of a tile outside the world.
            let _ = brush.paint(&mut world, Position { row, column });
        }
        (world != *self.now).then(|| start_anew(world))
    }

    /// Starts anew at the present, cut or widened with soil in the south and the east.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        let mut world = World::new(rows, columns, self.now.rules()).map_err(|error| error.to_string())?;
        let corner = Position::default();
        let kept = self.now.crop(corner, rows.min(self.rows()), columns.min(self.columns()));
        let kept = kept.map_err(|error| error.to_string())?;
        world.paste(corner, &kept).map_err(|error| error.to_string())?;
        world.set_turn(self.turn());
        Ok(start_anew(world))
    }

    /// The same world under other rules, back at its start.
    #[wasm_bindgen(js_name = withDurations)]
    pub fn with_durations(&self, regrowth: u8, sheep_starvation: u8, wolf_starvation: u8) -> Result<Self, String> {
        let rules = Rules::new(regrowth, sheep_starvation, wolf_starvation).map_err(|error| error.to_string())?;
        let mut start = self.original.clone();
        if rules != start.rules() {
            Rc::make_mut(&mut start).set_rules(rules).map_err(|error| error.to_string())?;
        }
        Ok(Self::starting(self.original.clone(), start))
    }
}

/// A run that starts at an edited world. The count of turns stops at 2^64 − 1, so near there it begins again.
fn start_anew(mut world: World) -> Run {
    if u64::MAX - world.turn() < ROOM_TO_RUN {
        world.set_turn(0);
    }
    world.into()
}
