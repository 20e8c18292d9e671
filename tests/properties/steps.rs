//! States each of the six steps of a turn as a law about one tile, without the plain model.

use proptest::prelude::*;
use screamers_core::{Animal, Direction, Event, Tile, World};

use crate::worlds::{config, edge_worlds};

/// One turn, as one tile sees it.
#[derive(Debug)]
struct Visit {
    /// The hunger of the wolf that stood to the west, if there was one.
    wolf: Option<u8>,
    /// The hunger of the sheep that stood to the north, if there was one.
    sheep: Option<u8>,
    ground_before: Tile,
    ground: Tile,
    /// The animal that stands here after the turn.
    animal: Option<Animal>,
    event: Option<Event>,
}

impl Visit {
    /// Returns whether an animal arrived here and died.
    fn is_deadly(&self) -> bool {
        let arrivals = usize::from(self.wolf.is_some()) + usize::from(self.sheep.is_some());
        arrivals > usize::from(self.animal.is_some())
    }
}

/// Plays the next few turns, and returns what every tile sees in each.
fn visits(mut world: World) -> Vec<Visit> {
    let mut visits = Vec::new();
    for _ in 0..4 {
        let before = world.clone();
        let mut events = Vec::new();
        world.tick_with(|event| events.push(event));
        let mut events = events.into_iter().peekable();
        for ((position, ground_before), (_, ground)) in before.tiles().zip(world.tiles()) {
            let neighbour = |direction| before.animal(before.neighbour(position, direction));
            visits.push(Visit {
                wolf: neighbour(Direction::West).filter(|animal| animal.is_wolf()).map(Animal::hunger),
                sheep: neighbour(Direction::North).filter(|animal| animal.is_sheep()).map(Animal::hunger),
                ground_before,
                ground,
                animal: world.animal(position),
                event: events.next_if(|event| event.position() == position),
            });
        }
        assert_eq!(events.next(), None, "a tile has one event at most, and they come row by row");
    }
    visits
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn wolves_step_east_and_sheep_south_and_nothing_is_born(world in edge_worlds()) {
        for visit in visits(world) {
            match visit.animal {
                Some(Animal::Wolf { .. }) => prop_assert!(visit.wolf.is_some(), "{:?}", visit),
                Some(Animal::Sheep { .. }) => prop_assert!(visit.sheep.is_some(), "{:?}", visit),
                None => {}
            }
        }
    }

    #[test]
    fn a_wolf_eats_the_sheep_that_it_meets_before_either_can_graze_or_starve(world in edge_worlds()) {
        for visit in visits(world) {
            let is_meal = visit.wolf.is_some() && visit.sheep.is_some();
            prop_assert_eq!(matches!(visit.event, Some(Event::SheepEaten { .. })), is_meal, "{:?}", visit);
            if is_meal {
                prop_assert_eq!((visit.animal, visit.ground), (Some(Animal::WOLF), Tile::Carcass));
            }
        }
    }

    #[test]
    fn a_sheep_that_meets_no_wolf_eats_the_grass_on_its_tile_and_leaves_fresh_soil(world in edge_worlds()) {
        let fresh_soil = Tile::Soil { grass_in: world.rules().regrowth() };
        for visit in visits(world) {
            let is_meal = visit.sheep.is_some() && visit.wolf.is_none() && visit.ground_before == Tile::Grass;
            prop_assert_eq!(matches!(visit.event, Some(Event::GrassEaten { .. })), is_meal, "{:?}", visit);
            if is_meal {
                prop_assert_eq!((visit.animal, visit.ground), (Some(Animal::SHEEP), fresh_soil));
            }
        }
    }

    #[test]
    fn a_wolf_that_meets_no_sheep_grows_hungrier_until_it_starves(world in edge_worlds()) {
        let starvation = world.rules().wolf_starvation();
        for visit in visits(world) {
            let hunger = visit.wolf.filter(|_| visit.sheep.is_none()).map(|hunger| hunger + 1);
            let starves = hunger == Some(starvation);
            prop_assert_eq!(matches!(visit.event, Some(Event::WolfStarved { .. })), starves, "{:?}", visit);
            if let Some(hunger) = hunger {
                prop_assert_eq!(visit.animal, (!starves).then_some(Animal::Wolf { hunger }));
            }
        }
    }

    #[test]
    fn a_sheep_that_finds_no_grass_grows_hungrier_until_it_starves(world in edge_worlds()) {
        let starvation = world.rules().sheep_starvation();
        for visit in visits(world) {
            let goes_hungry = visit.wolf.is_none() && visit.ground_before != Tile::Grass;
            let hunger = visit.sheep.filter(|_| goes_hungry).map(|hunger| hunger + 1);
            let starves = hunger == Some(starvation);
            prop_assert_eq!(matches!(visit.event, Some(Event::SheepStarved { .. })), starves, "{:?}", visit);
            if let Some(hunger) = hunger {
                prop_assert_eq!(visit.animal, (!starves).then_some(Animal::Sheep { hunger }));
            }
        }
    }

    #[test]
    fn every_death_leaves_a_carcass_and_nothing_else_does(world in edge_worlds()) {
        for visit in visits(world) {
            let is_grave = visit.is_deadly() || visit.ground_before == Tile::Carcass;
            prop_assert_eq!(visit.ground == Tile::Carcass, is_grave, "{:?}", visit);
        }
    }

    #[test]
    fn soil_counts_down_to_grass_also_under_an_animal_unless_that_dies(world in edge_worlds()) {
        for visit in visits(world) {
            let grows = visit.ground_before == Tile::Soil { grass_in: 1 } && !visit.is_deadly();
            prop_assert_eq!(matches!(visit.event, Some(Event::GrassGrew { .. })), grows, "{:?}", visit);
            if let Tile::Soil { grass_in } = visit.ground_before && !visit.is_deadly() {
                prop_assert_eq!(visit.ground, if grows { Tile::Grass } else { Tile::Soil { grass_in: grass_in - 1 } });
            }
        }
    }

    #[test]
    fn grass_stays_until_a_sheep_comes_or_a_wolf_dies_on_it(world in edge_worlds()) {
        for visit in visits(world).into_iter().filter(|visit| visit.ground_before == Tile::Grass) {
            let is_spared = visit.sheep.is_none() && !visit.is_deadly();
            prop_assert_eq!(visit.ground == Tile::Grass, is_spared, "{:?}", visit);
        }
    }
}
