//! Making a world and looking at it: tile by tile, as layers, as a snapshot, and through its events.

use std::hint::black_box;
use std::io::Write;

use screamers_core::{EventKinds, Generator, Layer, Reader, Rules};

use crate::timing::best_seconds;

pub(crate) fn run() {
    lists();
    snapshots();
    layers();
    events();
}

fn lists() {
    let generator = Generator::new(512, 512).sheep(0.2).wolves(0.05).seed(1);
    let mut world = generator.generate().unwrap();
    world.advance(4);
    let [generate, tiles, animals] = best_seconds(
        50,
        [
            &mut || drop(black_box(generator.generate())),
            &mut || black_box(&world).tiles().for_each(|tile| _ = black_box(tile)),
            &mut || black_box(&world).animals().for_each(|animal| _ = black_box(animal)),
        ],
    );
    let [generate, tiles] = [generate, tiles].map(|seconds| seconds * 1e9 / world.tiles().count() as f64);
    let animals = animals * 1e9 / world.animals().count() as f64;
    println!("512²: generate {generate:.1} ns a tile, tiles {tiles:.1} ns a tile, animals {animals:.1} ns an animal");
}

fn snapshots() {
    for rules in [Rules::CONTEST, Rules::new(30, 200, 100).unwrap()] {
        let mut world = Generator::new(4096, 4096).rules(rules).seed(1).generate().unwrap();
        world.advance(20);
        let (mut grid, mut snapshot) = (Vec::new(), Vec::new());
        let [print, save] = best_seconds(
            5,
            [
                &mut || {
                    grid.clear();
                    write!(grid, "{world}").unwrap();
                },
                &mut || {
                    snapshot.clear();
                    world.write_snapshot(&mut snapshot).unwrap();
                },
            ],
        );
        let read = |bytes: &[u8]| Reader::new().rules(rules).read(bytes).unwrap().world;
        let [parse, load] = best_seconds(5, [&mut || drop(read(&grid)), &mut || drop(read(&snapshot))]);
        assert_eq!(read(&snapshot), world);
        assert!(read(&grid).to_string().as_bytes() == grid);
        println!("4096² snapshot, {rules}:");
        for (what, ours, other, base) in [("save", save, "print", print), ("load", load, "parse", parse)] {
            println!("  {what} {:.0} ms, {other} {:.0} ms: {:.1} times", ours * 1e3, base * 1e3, ours / base);
        }
    }
}

fn layers() {
    let mut world = Generator::new(1024, 1024).seed(1).generate().unwrap();
    world.advance(8);
    let (mut grid, mut bytes) = (Vec::new(), Vec::new());
    for layer in [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger] {
        let mut print = || {
            grid.clear();
            write!(grid, "{world}").unwrap();
        };
        let mut write = || {
            bytes.clear();
            world.write_layer(layer, &mut bytes);
        };
        let [print, write] = best_seconds(200, [&mut print, &mut write]);
        assert_eq!(bytes.len() + 1024, grid.len());
        println!("1024² {layer} layer: {:.0} µs, print {:.0} µs: {:.1} times", write * 1e6, print * 1e6, write / print);
    }
}

fn events() {
    // The first turns, in which most animals die.
    const TURNS: usize = 20;
    let start = Generator::new(1024, 1024).seed(1).generate().unwrap();
    let [mut plain, mut with_deaths, mut with_all] = [(); 3].map(|()| start.clone());
    let ticks = |world: &mut screamers_core::World, kinds: Option<EventKinds>| {
        world.clone_from(&start);
        for _ in 0..TURNS {
            match kinds {
                Some(kinds) => world.tick_with_only(kinds, |event| _ = black_box(event)),
                None => world.tick(),
            }
        }
    };
    let [tick, deaths, all] = best_seconds(
        20,
        [&mut || ticks(&mut plain, None), &mut || ticks(&mut with_deaths, Some(EventKinds::DEATHS)), &mut || {
            ticks(&mut with_all, Some(EventKinds::ALL))
        }],
    );
    assert!(plain == with_deaths && plain == with_all);
    let microseconds = tick * 1e6 / TURNS as f64;
    println!(
        "1024² tick: {microseconds:.0} µs; with deaths {:.1} times, with all events {:.0} times",
        deaths / tick,
        all / tick
    );
}
