//! The model property: a carcass is for ever.

use std::collections::BTreeSet;

use proptest::prelude::*;
use screamers_core::{Event, Position, Tile, World};

use crate::worlds::{config, edge_worlds};

fn carcasses(world: &World) -> BTreeSet<Position> {
    world.tiles().filter(|&(_, tile)| tile == Tile::Carcass).map(|(position, _)| position).collect()
}

/// Whether the event says that its tile had grass, or has it now.
fn reports_grass(event: &Event) -> bool {
    match *event {
        Event::GrassGrew { .. } | Event::GrassEaten { .. } => true,
        Event::SheepEaten { ground, .. } | Event::SheepStarved { ground, .. } | Event::WolfStarved { ground, .. } => {
            ground == Tile::Grass
        }
        _ => panic!("{event:?} is not known"),
    }
}

proptest! {
    #![proptest_config(config(256))]

    /// From any state, a carcass is a carcass at every turn that is played and after any jump.
    #[test]
    fn no_grass_ever_grows_on_a_carcass(
        mut world in prop_oneof![3 => any::<World>(), 1 => edge_worlds()],
        turns in 1..=40,
        jump in prop_oneof![0..1000u64, any::<u64>()],
    ) {
        let mut jumped = world.clone();
        jumped.advance(jump);
        prop_assert!(carcasses(&jumped).is_superset(&carcasses(&world)));

        for _ in 0..turns {
            let before = carcasses(&world);
            let mut events = Vec::new();
            world.clone().tick_with(|event| events.push(event));
            world.tick();
            prop_assert!(carcasses(&world).is_superset(&before));
            for event in events.iter().filter(|event| before.contains(&event.position())) {
                prop_assert!(!reports_grass(event), "{:?}", event);
            }
        }

        let before = carcasses(&world);
        world.advance(jump);
        prop_assert!(carcasses(&world).is_superset(&before));
    }
}
