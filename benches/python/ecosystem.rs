//! Times turns with births and rot from Rust. `ecosystem.py` runs this, and times the same model from Python.
//!
//! The arguments are the side of the world, the turns to play first, and the turns to time. It prints the seconds that
//! those took and the number of sheep at the end.

#[path = "../timing.rs"]
mod timing;

use screamers_core::{Animal, Direction, Generator, Tile, World};

fn main() {
    let numbers: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let [side, settling_turns, turns] = numbers.try_into().unwrap_or([512, 500, 20]);
    let mut start = Generator::new(side, side).sheep(0.1).wolves(0.02).grass(1.0).seed(1).generate().unwrap();
    (0..settling_turns).for_each(|_| play(&mut start));
    let mut world = start.clone();
    let [seconds] = timing::best_seconds(
        3,
        [&mut || {
            world.clone_from(&start);
            (0..turns).for_each(|_| play(&mut world));
        }],
    );
    println!("{seconds} {}", world.census().sheep);
}

fn play(world: &mut World) {
    let turn = world.turn();
    let events = world.tick_with_sets();
    let way = Direction::ALL[turn as usize % 4];
    let cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - world.occupied();
    world.set_animals(&cubs, Some(Animal::WOLF)).unwrap();
    let lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - world.occupied();
    world.set_animals(&lambs, Some(Animal::SHEEP)).unwrap();
    let soil = Tile::Soil { grass_in: world.rules().regrowth() };
    world.set_tiles(&world.carcasses().sample(0.05, 3 * turn + 2), soil).unwrap();
}
