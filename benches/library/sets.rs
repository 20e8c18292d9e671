//! House rules on 512² and 2048², with sets and tile by tile. The model is that of the example `ecosystem`, once it has settled.

use std::hint::black_box;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use screamers_core::{Animal, Direction, Event, EventKinds, Generator, Position, Tile, World};

use crate::timing::best_seconds;

const CUB: f64 = 0.8;
const LAMB: f64 = 0.2;
const ROT: f64 = 0.05;
const SOIL: Tile = Tile::Soil { grass_in: 3 };

pub(crate) fn run() {
    for side in [512, 2048] {
        let mut world = Generator::new(side, side).sheep(0.1).wolves(0.02).grass(1.0).seed(1).generate().unwrap();
        (0..500).for_each(|_| turn_with_sets(&mut world));
        println!("{side}², settled at {:?}:", world.census());
        operations(&world);
        model(&world);
    }
}

/// Fewer rounds are timed on a larger world.
fn rounds(world: &World, on_512: usize) -> usize {
    on_512 * 512 / world.rows()
}

fn side(world: &World) -> Direction {
    Direction::ALL[(world.turn() % 4) as usize]
}

fn turn_with_sets(world: &mut World) {
    let side = side(world);
    let seed = 3 * world.turn();
    let events = world.tick_with_sets();
    let cubs = events.sheep_eaten.sample(CUB, seed).shifted(side) - world.occupied();
    world.set_animals(&cubs, Some(Animal::WOLF)).unwrap();
    let lambs = events.grass_eaten.sample(LAMB, seed + 1).shifted(side) - world.occupied();
    world.set_animals(&lambs, Some(Animal::SHEEP)).unwrap();
    world.set_tiles(&world.carcasses().sample(ROT, seed + 2), SOIL).unwrap();
}

/// Every animal tries a step in a random direction.
fn random_step(world: &mut World) {
    let seed = 3 * world.turn();
    let animals = world.occupied();
    let north = animals.sample(0.25, seed);
    let east = (&animals - &north).sample(1.0 / 3.0, seed + 1);
    let rest = animals - &north - &east;
    let south = rest.sample(0.5, seed + 2);
    let west = rest - &south;
    for (who, direction) in [north, east, south, west].iter().zip(Direction::ALL) {
        world.move_animals(who, direction).unwrap();
    }
}

/// The same rules without sets, written for speed: it keeps a list of the carcasses, and never searches the grid.
struct TileByTile {
    world: World,
    carcasses: Vec<Position>,
    random: Pcg64Mcg,
}

impl TileByTile {
    fn turn(&mut self) {
        let Self { world, carcasses, random } = self;
        let mut happens = |chance: f64| random.next_u64() < (chance * u64::MAX as f64) as u64;
        let side = side(world);
        let (mut wolves, mut sheep) = (Vec::new(), Vec::new());
        world.tick_with_only(EventKinds::DEATHS | EventKinds::GRASS_EATEN, |event| {
            match event {
                Event::SheepEaten { position, .. } if happens(CUB) => wolves.push(position),
                Event::GrassEaten { position } if happens(LAMB) => sheep.push(position),
                _ => {}
            }
            if let Event::SheepEaten { position, ground }
            | Event::SheepStarved { position, ground }
            | Event::WolfStarved { position, ground } = event
                && ground != Tile::Carcass
            {
                carcasses.push(position);
            }
        });
        for (parents, young) in [(wolves, Animal::WOLF), (sheep, Animal::SHEEP)] {
            for parent in parents {
                let position = world.neighbour(parent, side);
                if world.animal(position).is_none() {
                    world.set_animal(position, Some(young)).unwrap();
                }
            }
        }
        carcasses.extract_if(.., |_| happens(ROT)).for_each(|position| world.set_tile(position, SOIL).unwrap());
    }
}

fn model(settled: &World) {
    const TURNS: usize = 10;
    let mut world = settled.clone();
    let carcasses = settled.carcasses().iter().collect();
    let mut plain = TileByTile { world: settled.clone(), carcasses, random: Pcg64Mcg::new(1) };
    let [sets, tiles] = best_seconds(
        rounds(settled, 20),
        [&mut || (0..TURNS).for_each(|_| turn_with_sets(&mut world)), &mut || (0..TURNS).for_each(|_| plain.turn())],
    )
    .map(|seconds| seconds * 1e6 / TURNS as f64);
    // Their draws differ, so the two can only agree roughly.
    let carcasses = world.census().carcass as f64 / plain.world.census().carcass as f64;
    assert!((0.8..1.25).contains(&carcasses) && plain.carcasses.len() == plain.world.census().carcass);
    println!("  the model with sets: {sets:.0} µs, tile by tile {tiles:.0} µs: {:.1} times faster", tiles / sets);
}

type Operation<'a> = &'a dyn Fn(&mut World);

fn operations(settled: &World) {
    let (sheep, carcasses) = (settled.sheep(), settled.carcasses());
    let (everywhere, sparse) = (settled.rectangle(.., ..), sheep.sample(0.02, 0));
    let operations: [(&str, Operation); _] = [
        ("tick_with_sets", &|world| drop(black_box(world.tick_with_sets()))),
        ("sheep", &|world| drop(black_box(world.sheep()))),
        ("occupied", &|world| drop(black_box(world.occupied()))),
        ("grass", &|world| drop(black_box(world.grass()))),
        ("&a - &b", &|_| drop(black_box(&sheep - &carcasses))),
        ("!&a", &|_| drop(black_box(!&sheep))),
        ("shifted south", &|_| drop(black_box(sheep.shifted(Direction::South)))),
        ("shifted east", &|_| drop(black_box(sheep.shifted(Direction::East)))),
        ("shifted west", &|_| drop(black_box(sheep.shifted(Direction::West)))),
        ("len", &|_| _ = black_box(sheep.len())),
        ("set_animals", &|world| world.set_animals(&sheep, Some(Animal::WOLF)).unwrap()),
        ("set_tiles", &|world| world.set_tiles(&sheep, SOIL).unwrap()),
        ("hungry", &|world| drop(black_box(world.hungry(3)))),
        ("rectangle", &|world| drop(black_box(world.rectangle(3.., 5..world.columns() - 7)))),
        ("neighbours_of_at_least", &|_| drop(black_box(sheep.neighbours_of_at_least(3)))),
        ("move_animals north", &|world| drop(world.move_animals(&everywhere, Direction::North))),
        ("move_animals east", &|world| drop(world.move_animals(&everywhere, Direction::East))),
        ("move_animals south", &|world| drop(world.move_animals(&everywhere, Direction::South))),
        ("move_animals west", &|world| drop(world.move_animals(&everywhere, Direction::West))),
        // The seed changes, because the processor would otherwise learn to predict the branches.
        ("sample", &|world| drop(black_box(carcasses.sample(ROT, world.turn())))),
        ("sample at 0.5", &|world| drop(black_box(carcasses.sample(0.5, world.turn())))),
        ("sample of a sparse set", &|world| drop(black_box(sparse.sample(CUB, world.turn())))),
        ("a random step", &random_step),
        ("a turn of the model", &turn_with_sets),
    ];
    for (name, operation) in operations {
        let [time, tick] = beside_tick(settled, operation);
        println!("  {name}: {:.1} µs, {:.2} ticks of {:.1} µs", time * 1e6, time / tick, tick * 1e6);
    }
}

/// Returns the seconds of an operation and of a tick. Each runs a few times on a fresh copy, whose cost is subtracted.
fn beside_tick(settled: &World, operation: Operation) -> [f64; 2] {
    const TIMES: u64 = 4;
    let mut work = [operation, &World::tick, &|_| {}].map(|work| {
        let mut world = settled.clone();
        let mut turn = 0;
        move || {
            world.clone_from(settled);
            for _ in 0..TIMES {
                turn += 1;
                world.set_turn(turn);
                work(black_box(&mut world));
            }
        }
    });
    let [time, tick, copying] =
        best_seconds(rounds(settled, 100), work.each_mut().map(|work| work as &mut dyn FnMut()));
    [time, tick].map(|seconds| (seconds - copying) / TIMES as f64)
}
