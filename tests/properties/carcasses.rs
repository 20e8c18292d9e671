//! The owner's law: no grass ever grows on a carcass.

use std::collections::BTreeSet;

use proptest::prelude::*;
use screamers_core::{Event, EventKinds, Position, Tile, World};

use crate::worlds::{config, edge_worlds};

// To start a law of your own, paste this block with the imports of `proptest::prelude::*`, `Tile` and `World`. Your
// crate needs proptest, and the feature `proptest` of screamers-core.
proptest! {
    #[test]
    fn no_grass_ever_grows_on_a_carcass(before in any::<World>(), turns in 0..1000u64) {
        let mut after = before.clone();
        after.advance(turns);
        for position in before.carcasses().iter() {
            prop_assert_eq!(after.tile(position), Some(Tile::Carcass));
        }
    }
}

fn carcasses(world: &World) -> BTreeSet<Position> {
    world.tiles().filter(|&(_, tile)| tile == Tile::Carcass).map(|(position, _)| position).collect()
}

/// Returns whether the event says that its tile had grass, or has it now.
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

    /// This is the thorough version of the law. It looks at every turn that is played and at the end of a jump, covers
    /// each new carcass from the turn of the death, and checks that no event reports grass on one.
    #[test]
    fn carcasses_outlast_every_turn_and_jump_and_get_no_grass_events(
        mut world in prop_oneof![3 => any::<World>(), 1 => edge_worlds()],
        turns in 1..=40,
        jump in prop_oneof![0..1000u64, any::<u64>()],
    ) {
        let mut graves = carcasses(&world);
        let mut jumped = world.clone();
        jumped.advance(jump);
        prop_assert!(graves.is_subset(&carcasses(&jumped)));

        for _ in 0..turns {
            let mut events = Vec::new();
            world.clone().tick_with(|event| events.push(event));
            world.tick();
            for event in events {
                prop_assert!(!(graves.contains(&event.position()) && reports_grass(&event)), "{:?}", event);
                if EventKinds::DEATHS.contains(event.kind()) {
                    graves.insert(event.position());
                }
            }
            prop_assert_eq!(&carcasses(&world), &graves);
        }

        world.advance(jump);
        prop_assert!(graves.is_subset(&carcasses(&world)));
    }
}
