//! A snapshot that is accepted holds only states that a game can be in, and is saved again without loss.
#![no_main]

use screamers_core::{Reader, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(reading) = Reader::new().read(bytes) else { return };
    let mut world = reading.world;
    let mut rebuilt = World::new(world.rows(), world.columns(), world.rules()).unwrap();
    rebuilt.set_turn(world.turn());
    for (position, tile) in world.tiles() {
        rebuilt.set_tile(position, tile).unwrap();
        rebuilt.set_animal(position, world.animal(position)).unwrap();
    }
    assert_eq!(rebuilt, world);

    world.tick();
    assert_eq!(world.snapshot().trim().parse::<World>().unwrap(), world);
});
