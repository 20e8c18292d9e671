//! The library on one thread: a small tick beside the plain model, snapshots and layers beside grids, events beside
//! plain ticks, and the kernel beside the machine's limit. Each figure is the best of several rounds, with the two sides taking turns.

#[path = "../crates/screamers-core/src/engine/tests/model.rs"]
mod model;

use std::hint::black_box;
use std::io::Write;
use std::time::Instant;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};
use model::Model;
use screamers_core::{EventKinds, Generator, Layer, Reader, Rules};

fn main() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_thread.install(|| [small_tick, snapshots, layers, events, kernel].iter().for_each(|bench| bench()));
}

fn best_seconds<const N: usize>(rounds: usize, work: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for index in (0..N).cycle().take(rounds * N) {
        let start = Instant::now();
        work[index]();
        best[index] = best[index].min(start.elapsed().as_secs_f64());
    }
    best
}

fn small_tick() {
    // Only the first turns, while wolves live: they are the engine's slowest.
    const TURNS: usize = 10;
    let start = Generator::new(20, 20).sheep(0.2).wolves(0.05).seed(1).generate().unwrap();
    let first_model = Model::of(&start);
    let (mut world, mut model) = (start.clone(), first_model.clone());
    let [ours, plain] = best_seconds(
        2000,
        [
            &mut || {
                world = start.clone();
                (0..TURNS).for_each(|_| black_box(&mut world).tick());
            },
            &mut || {
                model = first_model.clone();
                (0..TURNS).for_each(|_| black_box(&mut model).tick(|_| {}));
            },
        ],
    )
    .map(|seconds| seconds * 1e9 / TURNS as f64);
    assert_eq!(Model::of(&world), model);
    println!("20 by 20 tick: {ours:.0} ns, plain model {plain:.0} ns: {:.1} times faster", plain / ours);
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

fn kernel() {
    /// Too few to coast.
    const TURNS: u64 = 80;
    /// In the loop for 256 tiles without wolves under the contest's rules, as compiled for AVX2.
    const OPERATIONS: f64 = 21.0;
    let worlds = [Rules::CONTEST, Rules::new(3, 6, 10).unwrap(), Rules::new(4, 6, 10).unwrap()]
        .map(|rules| Generator::new(2048, 4096).sheep(0.1).wolves(0.0).rules(rules).generate().unwrap());
    // The engine does not use AVX-512, so neither may its limit.
    let level = Level::new();
    #[cfg(target_arch = "x86_64")]
    let level = level.as_avx2().map_or(level, Level::Avx2);
    let mut played = worlds.clone();
    let [first, second, third] = &mut played;
    let [contest, others @ .., logic] = best_seconds(
        7,
        [
            &mut || first.advance(TURNS),
            &mut || second.advance(TURNS),
            &mut || third.advance(TURNS),
            &mut || dispatch!(level, simd => pure_logic(simd)),
        ],
    );
    let mut ticked = worlds[0].clone();
    (0..played[0].turn()).for_each(|_| ticked.tick());
    assert_eq!(ticked, played[0]);

    let rate = |seconds| 2048.0 * 4096.0 * TURNS as f64 / seconds;
    let operations = LOGIC_ROUNDS as f64 * 24.0 / logic;
    let limit = operations / OPERATIONS * 256.0;
    println!("Tile-turns a second without wolves, at {level:?}:");
    println!("  limit {limit:.2e}, from {operations:.2e} logic operations a second");
    println!("  {}: {:.2e}, {:.0}% of it", Rules::CONTEST, rate(contest), 100.0 * rate(contest) / limit);
    for (world, seconds) in worlds[1..].iter().zip(others) {
        println!("  {}: {:.2e}", world.rules(), rate(seconds));
    }
}

const LOGIC_ROUNDS: usize = 20_000_000;

/// 24 operations a round on 256-bit registers, with no memory traffic and no long chain of dependencies.
#[inline(always)]
fn pure_logic<S: Simd>(simd: S) {
    let mut registers = black_box([u64x4::splat(simd, 1); 12]);
    for _ in 0..LOGIC_ROUNDS {
        for index in 0..12 {
            registers[index] ^= registers[(index + 1) % 12] & registers[(index + 2) % 12];
        }
    }
    black_box(registers);
}
