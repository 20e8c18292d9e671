//! A turn with births and rot on 512² from Rust. `ecosystem.py` runs this, and times the same model from Python.
//!
//! It prints the mean time of a turn in seconds, and the mean number of sheep, once the model has settled.

#[path = "../timing.rs"]
mod timing;

use screamers_core::{Animal, Direction, Generator, Tile, World};

const SETTLING_TURNS: u32 = 500;
const TIMED_TURNS: u32 = 500;

fn main() {
    let mut world = Generator::new(512, 512).sheep(0.1).wolves(0.02).grass(1.0).seed(1).generate().unwrap();
    (0..SETTLING_TURNS).for_each(|_| play(&mut world));
    let mut seconds = 0.0;
    let mut sheep = 0;
    for _ in 0..TIMED_TURNS {
        seconds += timing::timed(|| play(&mut world)).1;
        sheep += world.census().sheep;
    }
    println!("{} {}", seconds / f64::from(TIMED_TURNS), sheep / TIMED_TURNS as usize);
}

fn play(world: &mut World) {
    let turn = world.turn();
    let events = world.tick_with_sets();
    let way = Direction::ALL[turn as usize % 4];
    let cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - &world.occupied();
    world.set_animals(&cubs, Some(Animal::WOLF)).unwrap();
    let lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - &world.occupied();
    world.set_animals(&lambs, Some(Animal::SHEEP)).unwrap();
    let soil = Tile::Soil { grass_in: world.rules().regrowth() };
    world.set_tiles(&world.carcasses().sample(0.05, 3 * turn + 2), soil).unwrap();
}
