//! What a jump costs, on ordinary worlds and on those where it is slowest. All of it runs on one thread.
//!
//! `cargo bench -p screamers-core --bench jump [-- deaths | crowded | growth | worst | cancel]`

mod timing;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Instant;

use screamers_core::{Animal, Generator, Position, Rules, World};
use timing::{best_seconds, timed};

const FAR: u64 = 1_000_000_000_000_000_000;

fn main() {
    let tables: [(&str, fn()); 5] =
        [("deaths", deaths), ("crowded", crowded), ("growth", growth), ("worst", worst), ("cancel", cancel)];
    let chosen: Vec<_> = std::env::args().filter(|word| tables.iter().any(|(name, _)| name == word)).collect();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (name, table) in tables {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            one_thread.install(table);
            println!();
        }
    }
}

/// Listing all deaths, and finding one, beside `fate`.
fn deaths() {
    println!("| World | Deaths | `fate` | `deaths` | Ratio | `death_of` the last to die | Ratio | The first to die |");
    println!("|---|---|---|---|---|---|---|---|");
    for (name, world) in [
        ("4096²", Generator::new(4096, 4096).generate().unwrap()),
        ("20,000 by 100", Generator::new(20_000, 100).generate().unwrap()),
        ("1025 by 1023, one long-lived wolf", long_hunt(1024, Rules::CONTEST, |_| false)),
    ] {
        let deaths = world.deaths();
        let (first, last) = (deaths[0], deaths[deaths.len() - 1]);
        assert_eq!(deaths.len() + world.fate().sheep, world.animals().count());
        let [fate, all, one, early] = best_seconds(
            7,
            [
                &mut || assert_eq!(world.fate().last_death, Some(last.turn)),
                &mut || assert_eq!(world.deaths().last(), Some(&last)),
                &mut || assert_eq!(world.death_of(last.start), Some(last)),
                &mut || assert_eq!(world.death_of(first.start), Some(first)),
            ],
        );
        let [fate_ms, all_ms, one_ms, early_ms] = [fate, all, one, early].map(milliseconds);
        let count = deaths.len();
        println!(
            "| {name} | {count} | {fate_ms} | {all_ms} | {:.1} | {one_ms} | {:.1} | {early_ms} |",
            all / fate,
            one / fate
        );
    }
}

/// Worlds whose columns stay crowded, and random ones, beside their first 100 turns.
fn crowded() {
    let random = |rows, columns, sheep, wolves, rules| {
        Generator::new(rows, columns).sheep(sheep).wolves(wolves).rules(rules).generate().unwrap()
    };
    let (contest, slow) = (Rules::CONTEST, rules(28, 255));
    let worlds: [(&str, &dyn Fn() -> World); 10] = [
        ("100,001 by 100, sheep in every second row", &|| draw(100_001, 100, contest, |tile| tile.row % 2 == 0)),
        ("10,000 by 100, 99.9% sheep", &|| random(10_000, 100, 0.999, 0.0, slow)),
        ("1000², 99.9% sheep", &|| random(1000, 1000, 0.999, 0.0, slow)),
        ("4096², 99.9% sheep", &|| random(4096, 4096, 0.999, 0.0, contest)),
        ("4096², full of sheep", &|| random(4096, 4096, 1.0, 0.0, contest)),
        ("3000 by 1000, sheep in every third row", &|| draw(3000, 1000, contest, |tile| tile.row % 3 == 0)),
        ("The same", &|| draw(3000, 1000, rules(40, 100), |tile| tile.row % 3 == 0)),
        ("4096², 10% sheep, 0.5% wolves", &|| random(4096, 4096, 0.1, 0.005, contest)),
        ("4096², 50% sheep, 0.5% wolves", &|| random(4096, 4096, 0.5, 0.005, contest)),
        ("20², 50% sheep, 5% wolves", &|| random(20, 20, 0.5, 0.05, contest)),
    ];
    println!("| World | Durations | 100 turns | Turn 10^18 | Ratio | `fate` | `deaths` |");
    println!("|---|---|---|---|---|---|---|");
    for (name, make) in worlds {
        let world = make();
        let rounds = if world.rows() > 20 { 2 } else { 1000 };
        let [near, far, fate, deaths] = time_long_runs(&world, rounds);
        let [near_ms, far_ms, fate_ms, deaths_ms] = [near, far, fate, deaths].map(milliseconds);
        let durations = durations(world.rules());
        println!("| {name} | {durations} | {near_ms} | {far_ms} | {:.1} | {fate_ms} | {deaths_ms} |", far / near);
    }
}

/// Ten times the rows should cost about ten times as much. No pattern divides the rows, so each has a seam.
fn growth() {
    type HasSheep = fn(Position, usize) -> bool;
    let shapes: [(&str, HasSheep); 3] = [
        ("Stripes", |tile, _| tile.row % 3 == 0),
        ("Diagonals", |tile, _| (tile.row + tile.column) % 3 == 0),
        ("A disc", |tile, rows| (tile.row as f64 / rows as f64 - 0.5).hypot(tile.column as f64 / 64.0 - 0.5) < 0.48),
    ];
    println!(
        "| Down 64 columns | Durations | Turn 10^18 of 3,001 rows | Of 30,001 | Ratio | For `fate` | For `deaths` |"
    );
    println!("|---|---|---|---|---|---|---|");
    for rules in [Rules::CONTEST, rules(7, 15), rules(40, 100), rules(254, 255)] {
        for (name, has_sheep) in shapes {
            let [short, tall] =
                [3001, 30_001].map(|rows| time_long_runs(&draw(rows, 64, rules, |tile| has_sheep(tile, rows)), 5));
            let [far, fate, deaths] = [1, 2, 3].map(|run| tall[run] / short[run]);
            let [short_ms, tall_ms] = [short[1], tall[1]].map(milliseconds);
            println!("| {name} | {} | {short_ms} | {tall_ms} | {far:.1} | {fate:.1} | {deaths:.1} |", durations(rules));
        }
    }
}

/// The seconds for 100 turns, for turn 10^18, for `fate` and for `deaths`. The last three must agree on the survivors.
fn time_long_runs(world: &World, rounds: usize) -> [f64; 4] {
    let after = |turns| {
        let mut world = world.clone();
        world.advance(turns);
        world
    };
    let (mut far, mut sheep, mut deaths) = (None, 0, 0);
    let seconds = best_seconds(
        rounds,
        [
            &mut || drop(black_box(after(100))),
            &mut || far = Some(after(FAR)),
            &mut || sheep = world.fate().sheep,
            &mut || deaths = world.deaths().len(),
        ],
    );
    assert_eq!([far.unwrap().census().sheep, world.animals().count() - deaths], [sheep; 2]);
    seconds
}

/// Twice the side is four times the tiles. So a ratio of 4 means that the time grows with the tiles, 8 with the tiles
/// times the side, and 16 with the square of the tiles.
fn worst() {
    type Shape = fn(usize, Rules) -> World;
    let shapes: [(&str, Shape); 12] = [
        ("Stripes with a seam", |side, rules| square(side, rules, |tile| tile.row % 3 == 0)),
        ("Upright stripes with a gap", |side, rules| square(side, rules, |tile| tile.column % 2 == 0 && tile.row > 0)),
        ("Blocks", |side, rules| square(side, rules, |tile| (tile.row / 7 + tile.column / 7) % 2 == 0)),
        ("Diagonals", |side, rules| square(side, rules, |tile| (tile.row + tile.column) % 3 == 0)),
        ("Full but for a diagonal", |side, rules| square(side, rules, |tile| tile.row != tile.column)),
        ("A triangle", |side, rules| square(side, rules, |tile| tile.row < tile.column)),
        ("Another spacing in each column", |side, rules| {
            square(side, rules, |tile| tile.row % (tile.column % 64 + 1) == 0)
        }),
        ("Full but for a diagonal, with one wolf", |side, rules| {
            let mut world = square(side, rules, |tile| tile.row != tile.column);
            world.set_animal(Position::new(0, 0), Some(Animal::WOLF)).unwrap();
            world
        }),
        ("One long-lived wolf", |side, rules| long_hunt(side, rules, |_| false)),
        ("The same beside full columns", |side, rules| long_hunt(side, rules, |tile| tile.column >= side / 2)),
        ("The same beside one crowded column whose sheep it never meets", |side, rules| {
            hunt_among_crowds(side, rules, 1)
        }),
        ("The same with half the columns crowded", |side, rules| hunt_among_crowds(side, rules, side / 2)),
    ];
    println!("| World | Durations | `fate` on 256² | On 512² | Ratio | Last wolf's death on 512² |");
    println!("|---|---|---|---|---|---|");
    for rules in [Rules::CONTEST, rules(7, 15), rules(40, 100), rules(254, 255)] {
        for (name, shape) in shapes {
            let [(_, small), (fate, large)] = [256, 512].map(|side| {
                let world = shape(side, rules);
                timed(|| world.fate())
            });
            let [small_ms, large_ms] = [small, large].map(milliseconds);
            let durations = durations(rules);
            let wolf = fate.last_wolf_death.map_or(String::new(), |turn| turn.to_string());
            println!("| {name} | {durations} | {small_ms} | {large_ms} | {:.1} | {wolf} |", large / small);
        }
    }
}

/// A run can be cancelled only when its observer is called, so the longest wait between two calls matters.
fn cancel() {
    println!("| World | Durations | To turn 10^18 | The longest wait for the observer |");
    println!("|---|---|---|---|");
    for (rows, columns, rules) in
        [(4096, 4096, Rules::CONTEST), (512, 512, rules(254, 255)), (1 << 20, 1, rules(254, 255))]
    {
        let mut world = draw(rows, columns, rules, |tile| tile.row != tile.column);
        let mut calls = vec![Instant::now()];
        let (done, seconds) = timed(|| {
            world.advance_with(FAR, |_| {
                calls.push(Instant::now());
                ControlFlow::Continue(())
            })
        });
        assert_eq!(done, FAR);
        let longest = calls.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap().as_secs_f64();
        let [whole, wait] = [seconds, longest].map(milliseconds);
        println!("| {rows} by {columns}, full but for a diagonal | {} | {whole} | {wait} |", durations(rules));
    }
}

fn draw(rows: usize, columns: usize, rules: Rules, has_sheep: impl Fn(Position) -> bool) -> World {
    let mut world = World::new(rows, columns, rules).unwrap();
    let tiles = (0..rows).flat_map(|row| (0..columns).map(move |column| Position { row, column }));
    tiles.filter(|&tile| has_sheep(tile)).for_each(|tile| world.set_animal(tile, Some(Animal::SHEEP)).unwrap());
    world
}

fn square(side: usize, rules: Rules, has_sheep: impl Fn(Position) -> bool) -> World {
    draw(side, side, rules, has_sheep)
}

/// A world with coprime sides, whose wolf meets a sheep twice in the time that it takes to starve.
fn long_hunt(side: usize, rules: Rules, has_other_sheep: impl Fn(Position) -> bool) -> World {
    let (rows, columns) = (side + 1, side - 1);
    let mut world = draw(rows, columns, rules, has_other_sheep);
    lay_out_hunt(&mut world, (0..rows * columns).step_by(usize::from(rules.wolf_starvation() / 2)));
    world
}

/// With both sides even, a wolf meets only the sheep on its own colour of a chessboard. It lives on some of those, in
/// the even columns. The first `crowded` odd columns have a sheep on every tile of the other colour.
fn hunt_among_crowds(side: usize, rules: Rules, crowded: usize) -> World {
    let (rows, columns) = (side + 2, side);
    let mut world =
        draw(rows, columns, rules, |tile| tile.row % 2 == 0 && tile.column % 2 == 1 && tile.column / 2 < crowded);
    let has_meal = |turn: &usize| turn % 4 == 2 * (turn / columns % 2);
    lay_out_hunt(&mut world, (0..rows * columns / 2).filter(has_meal));
    world
}

/// Puts a wolf in the corner for turn 0, and a sheep in its way for each of the other `turns`.
fn lay_out_hunt(world: &mut World, turns: impl Iterator<Item = usize>) {
    let (rows, columns) = (world.rows(), world.columns());
    for turn in turns {
        let start = Position::new((rows - turn % rows) % rows, turn % columns);
        world.set_animal(start, Some(if turn == 0 { Animal::WOLF } else { Animal::SHEEP })).unwrap();
    }
}

/// Wolves starve as slowly as sheep.
fn rules(regrowth: u8, starvation: u8) -> Rules {
    Rules::new(regrowth, starvation, starvation).unwrap()
}

fn durations(rules: Rules) -> String {
    format!("{}, {}, {}", rules.regrowth(), rules.sheep_starvation(), rules.wolf_starvation())
}

fn milliseconds(seconds: f64) -> String {
    let decimals = if seconds < 1e-3 { 4 } else { 1 };
    format!("{:.decimals$} ms", 1e3 * seconds)
}
