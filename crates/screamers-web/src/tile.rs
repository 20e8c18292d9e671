//! Describes the tile that the user has picked.

use screamers_core::{Animal, Event, Position, Tile, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::run::Run;

/// What is on a tile, and what happened there in the current turn.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileReport {
    /// A heading, such as "Sheep on grass".
    pub name: String,
    /// The number of turns since the animal last ate, or `None` if the tile has no animal.
    pub hunger: Option<u8>,
    /// The hunger at which the animal dies.
    pub starvation: Option<u8>,
    /// The number of turns until grass grows, or `None` if the ground is not soil.
    pub timer: Option<u8>,
    /// Whether the ground is a carcass.
    #[wasm_bindgen(js_name = hasCarcass)]
    pub has_carcass: bool,
    /// What happened on the tile in this turn, in whole sentences.
    pub happened: String,
}

#[wasm_bindgen]
impl Run {
    /// Describes a tile, or returns `None` if it is outside the world.
    pub fn inspect(&self, row: usize, column: usize) -> Option<TileReport> {
        let position = Position { row, column };
        let tile = self.current.tile(position)?;
        let (ground, alone, timer) = match tile {
            Tile::Soil { grass_in } => ("soil", "Soil", Some(grass_in)),
            Tile::Grass => ("grass", "Grass", None),
            Tile::Carcass => ("a carcass", "Carcass", None),
        };
        let animal = self.current.animal(position);
        let (name, starvation) = match animal {
            Some(Animal::Sheep { .. }) => (format!("Sheep on {ground}"), Some(self.sheep_starvation())),
            Some(Animal::Wolf { .. }) => (format!("Wolf on {ground}"), Some(self.wolf_starvation())),
            None => (alone.to_owned(), None),
        };
        let happened = match &self.previous {
            Some(previous) => describe_events(previous, position),
            None => "Nothing has happened yet, as the world starts here.".to_owned(),
        };
        let hunger = animal.map(|animal| animal.hunger());
        Some(TileReport { name, hunger, starvation, timer, has_carcass: tile == Tile::Carcass, happened })
    }
}

/// Replays the turn after `before`, so that the description comes from the engine's events and not from a second copy
/// of the rules.
fn describe_events(before: &World, position: Position) -> String {
    let mut after = before.clone();
    let mut event = None;
    after.tick_with(|seen| event = if seen.position() == position { Some(seen) } else { event });
    let departure = before.animal(position).map(|animal| match animal {
        Animal::Sheep { .. } => "A sheep left for the south.",
        Animal::Wolf { .. } => "A wolf left for the east.",
    });
    let arrival = match (event, after.animal(position)) {
        (Some(Event::SheepEaten { .. }), _) => Some("A wolf from the west met a sheep from the north, and ate it."),
        (Some(Event::GrassEaten { .. }), _) => Some("A sheep came from the north and ate the grass."),
        (Some(Event::SheepStarved { .. }), _) => Some("A sheep came from the north, found no grass, and starved."),
        (Some(Event::WolfStarved { .. }), _) => Some("A wolf came from the west, found no sheep, and starved."),
        (_, Some(Animal::Sheep { .. })) => Some("A sheep came from the north and found no grass."),
        (_, Some(Animal::Wolf { .. })) => Some("A wolf came from the west and found no sheep."),
        (_, None) => None,
    };
    let is_new_carcass = after.tile(position) == Some(Tile::Carcass) && before.tile(position) != Some(Tile::Carcass);
    let ground = match event {
        Some(Event::GrassGrew { .. }) if arrival.is_some() => Some("Only then did grass grow."),
        Some(Event::GrassGrew { .. }) => Some("Grass grew."),
        _ => is_new_carcass.then_some("The carcass stays for good."),
    };
    let sentences: Vec<_> = [departure, arrival, ground].into_iter().flatten().collect();
    if sentences.is_empty() { "Nobody came or left in this turn.".to_owned() } else { sentences.join(" ") }
}
