//! Edits. Each returns a new run and leaves the old one unchanged, so that the page can keep it for undo.

use std::rc::Rc;

use screamers_core::{Animal, EditError, Position, Rules, Tile, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits;
use crate::run::Run;

/// A world's turn stops counting at 2^64 − 1. An edited world that has fewer turns left than this restarts at turn 0,
/// because the user could not otherwise follow it to its end.
const MIN_TURNS_LEFT: u64 = 1_000_000_000_000;

/// What painting puts on a tile. A new animal has no hunger, and new soil takes the full time to grow grass.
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
    /// Returns a world of bare soil under the contest's rules.
    pub fn bare(rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        Ok(World::new(rows, columns, Rules::CONTEST).map_err(|error| error.to_string())?.into())
    }

    /// Returns a run that starts at the current turn with `tiles` painted, or `None` if no tile would change.
    ///
    /// `tiles` holds a row and a column for each tile. Tiles outside the world are ignored.
    pub fn painted(&self, brush: Brush, tiles: &[i32]) -> Option<Self> {
        let mut world = World::clone(&self.current);
        for &[row, column] in tiles.as_chunks().0 {
            let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) else { continue };
            // Every brush is valid under any rules, so this fails only for a tile outside the world.
            let _ = brush.paint(&mut world, Position { row, column });
        }
        (world != *self.current).then(|| start_at(world))
    }

    /// Returns a run that starts at the current turn, cut or extended with soil at the south and east edges.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        let mut world = World::new(rows, columns, self.current.rules()).map_err(|error| error.to_string())?;
        let corner = Position::default();
        let kept = self.current.crop(corner, rows.min(self.rows()), columns.min(self.columns()));
        let kept = kept.map_err(|error| error.to_string())?;
        world.paste(corner, &kept).map_err(|error| error.to_string())?;
        world.set_turn(self.turn());
        Ok(start_at(world))
    }

    /// Returns a run of the same world under other durations, positioned at its start.
    #[wasm_bindgen(js_name = withDurations)]
    pub fn with_durations(&self, regrowth: u8, sheep_starvation: u8, wolf_starvation: u8) -> Result<Self, String> {
        let rules = Rules::new(regrowth, sheep_starvation, wolf_starvation).map_err(|error| error.to_string())?;
        let mut start = self.original.clone();
        if rules != start.rules() {
            Rc::make_mut(&mut start).set_rules(rules).map_err(|error| error.to_string())?;
        }
        Ok(Self::at_start(self.original.clone(), start))
    }
}

fn start_at(mut world: World) -> Run {
    if u64::MAX - world.turn() < MIN_TURNS_LEFT {
        world.set_turn(0);
    }
    world.into()
}
