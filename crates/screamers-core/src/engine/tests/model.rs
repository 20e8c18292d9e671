//! The plain model plays the rules a tile at a time. It is short enough to check by eye, and shares no code with the
//! engine.

use screamers_core::{Animal, Event, Position, Rules, Tile, World};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    pub(crate) rules: Rules,
    pub(crate) columns: usize,
    /// The ground and the animal of each tile, row by row.
    pub(crate) tiles: Vec<(Tile, Option<Animal>)>,
}

impl Model {
    pub(crate) fn of(world: &World) -> Self {
        let tiles = world.tiles().map(|(position, tile)| (tile, world.animal(position))).collect();
        Self { rules: world.rules(), columns: world.columns(), tiles }
    }

    pub(crate) fn tick(&mut self, mut report: impl FnMut(Event)) {
        let rules = self.rules;
        let columns = self.columns;
        let rows = self.tiles.len() / self.columns;
        let before = self.tiles.clone();
        for row in 0..rows {
            for column in 0..columns {
                let position = Position { row, column };
                let ground = before[row * columns + column].0;
                let north = before[row.checked_sub(1).unwrap_or(rows - 1) * columns + column].1;
                let west = before[row * columns + column.checked_sub(1).unwrap_or(columns - 1)].1;
                let (tile, animal, event) = match (west, north) {
                    (Some(Animal::Wolf { .. }), Some(Animal::Sheep { .. })) => {
                        (Tile::Carcass, Some(Animal::Wolf { hunger: 0 }), Some(Event::SheepEaten { position, ground }))
                    }
                    (_, Some(Animal::Sheep { .. })) if ground == Tile::Grass => {
                        let soil = Tile::Soil { grass_in: rules.regrowth() };
                        (soil, Some(Animal::Sheep { hunger: 0 }), Some(Event::GrassEaten { position }))
                    }
                    (Some(Animal::Wolf { hunger }), _) if hunger + 1 == rules.wolf_starvation() => {
                        (Tile::Carcass, None, Some(Event::WolfStarved { position, ground }))
                    }
                    (_, Some(Animal::Sheep { hunger })) if hunger + 1 == rules.sheep_starvation() => {
                        (Tile::Carcass, None, Some(Event::SheepStarved { position, ground }))
                    }
                    (west, north) => {
                        let animal = match (west, north) {
                            (Some(Animal::Wolf { hunger }), _) => Some(Animal::Wolf { hunger: hunger + 1 }),
                            (_, Some(Animal::Sheep { hunger })) => Some(Animal::Sheep { hunger: hunger + 1 }),
                            _ => None,
                        };
                        match ground {
                            Tile::Soil { grass_in: 1 } => (Tile::Grass, animal, Some(Event::GrassGrew { position })),
                            Tile::Soil { grass_in } => (Tile::Soil { grass_in: grass_in - 1 }, animal, None),
                            _ => (ground, animal, None),
                        }
                    }
                };
                self.tiles[row * columns + column] = (tile, animal);
                event.into_iter().for_each(&mut report);
            }
        }
    }
}
