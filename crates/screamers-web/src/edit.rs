//! Edits. Each gives a new run and leaves the old one as it was, for undo.

use screamers_core::{Animal, Layer, Position, Rules, Tile, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Run, in_words, limits};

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

#[wasm_bindgen]
impl Run {
    /// Bare soil under the contest's rules.
    pub fn bare(rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        Ok(World::new(rows, columns, Rules::CONTEST).map_err(in_words)?.into())
    }

    /// Starts anew at the present, with `tiles` painted, which are pairs of row and column. Those outside the world are
    /// passed over. It gives nothing when no tile would change.
    pub fn painted(&self, brush: Brush, tiles: &[i32]) -> Option<Self> {
        let mut world = World::clone(&self.now);
        let soil = Tile::Soil { grass_in: world.rules().regrowth() };
        let (animal, tile) = match brush {
            Brush::Sheep => (Some(Some(Animal::Sheep { hunger: 0 })), None),
            Brush::Wolf => (Some(Some(Animal::Wolf { hunger: 0 })), None),
            Brush::Grass => (None, Some(Tile::Grass)),
            Brush::Soil => (None, Some(soil)),
            Brush::Carcass => (None, Some(Tile::Carcass)),
            Brush::Nobody => (Some(None), None),
            Brush::Bare => (Some(None), Some(soil)),
        };
        for &[row, column] in tiles.as_chunks().0 {
            let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) else { continue };
            // These values fit any rules, so the only refusal is that of a tile outside the world.
            let _ = animal.map(|animal| world.set_animal(Position { row, column }, animal));
            let _ = tile.map(|tile| world.set_tile(Position { row, column }, tile));
        }
        (world != *self.now).then(|| start_anew(world))
    }

    /// Starts anew at the present, cut or widened with soil in the south and the east.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, String> {
        limits::check(rows, columns)?;
        let mut world = World::new(rows, columns, self.now.rules()).map_err(in_words)?;
        let corner = Position::default();
        let kept = self.now.crop(corner, rows.min(self.rows()), columns.min(self.columns())).map_err(in_words)?;
        world.paste(corner, &kept).map_err(in_words)?;
        world.set_turn(self.turn());
        Ok(start_anew(world))
    }

    /// The start under other rules.
    #[wasm_bindgen(js_name = withDurations)]
    pub fn with_durations(&self, regrowth: u8, sheep_starvation: u8, wolf_starvation: u8) -> Result<Self, String> {
        let rules = Rules::new(regrowth, sheep_starvation, wolf_starvation).map_err(in_words)?;
        let mut world = World::clone(&self.start);
        world.set_rules(rules).map_err(in_words)?;
        let old_regrowth = self.start.rules().regrowth();
        if world.turn() == 0 && regrowth > old_regrowth {
            // The first grass must wait as well, as it does for a grid that the command reads with `--regrowth`.
            let [animals, ground, mut timers, hunger] = LAYERS.map(|layer| {
                let mut bytes = Vec::new();
                world.write_layer(layer, &mut bytes);
                bytes
            });
            timers.iter_mut().for_each(|timer| *timer = if *timer == old_regrowth { regrowth } else { *timer });
            let layers: Vec<_> = LAYERS.into_iter().zip([&animals[..], &ground, &timers, &hunger]).collect();
            world = World::from_layers(self.rows(), self.columns(), rules, &layers).map_err(in_words)?;
        }
        Ok(world.into())
    }
}

/// The count of turns stops at its last, so near there it begins again.
fn start_anew(mut world: World) -> Run {
    if u64::MAX - world.turn() < ROOM_TO_RUN {
        world.set_turn(0);
    }
    world.into()
}

const LAYERS: [Layer; 4] = [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger];
