//! What `deaths` costs beside `fate`, and the worlds on which a jump is slowest. All of it runs on one thread.
//!
//! `cargo bench -p screamers-core --bench jump [-- deaths | patterns | worst | cancel]`

mod timing;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Instant;

use screamers_core::{Animal, Generator, Position, Rules, World};
use timing::{best_seconds, timed};

const FAR: u64 = 1_000_000_000_000_000_000;

fn main() {
    let tables: [(&str, fn()); 4] = [("deaths", deaths), ("patterns", patterns), ("worst", worst), ("cancel", cancel)];
    let chosen: Vec<_> = std::env::args().filter(|word| tables.iter().any(|(name, _)| name == word)).collect();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (name, table) in tables {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            one_thread.install(table);
            println!();
        }
    }
}

fn deaths() {
    println!("| World | Deaths | `fate` | `deaths` | Ratio | `death_of` the last to die | Ratio |");
    println!("|---|---|---|---|---|---|---|");
    for (name, world) in [
        ("4096²", Generator::new(4096, 4096).generate().unwrap()),
        ("20,000 by 100", Generator::new(20_000, 100).generate().unwrap()),
        ("1025 by 1023, one long-lived wolf", long_hunt(1024, Rules::CONTEST, |_| false)),
    ] {
        let deaths = world.deaths();
        let last = *deaths.last().unwrap();
        assert_eq!(deaths.len() + world.fate().sheep, world.animals().count());
        let [fate, all, one] = best_seconds(
            7,
            [
                &mut || assert_eq!(world.fate().last_death, Some(last.turn)),
                &mut || assert_eq!(world.deaths().last(), Some(&last)),
                &mut || assert_eq!(world.death_of(last.start), Some(last)),
            ],
        );
        let [fate_ms, all_ms, one_ms] = [fate, all, one].map(milliseconds);
        let count = deaths.len();
        println!("| {name} | {count} | {fate_ms} | {all_ms} | {:.1} | {one_ms} | {:.1} |", all / fate, one / fate);
    }
}

/// Ten times the rows should cost about ten times as much.
fn patterns() {
    println!("| Down 64 columns | Durations | `fate` for about 3,000 rows | For ten times as many | Ratio |");
    println!("|---|---|---|---|---|");
    for rules in [Rules::CONTEST, rules(7, 15), rules(40, 100), rules(255, 255)] {
        for pattern in ["S..", "SS.", "SS.S..S", "SSSSSSSSSSSSSSS.", "SS...S..S.S....."] {
            let rows = 3000usize.next_multiple_of(pattern.len());
            let [short, tall] = [rows, 10 * rows]
                .map(|rows| draw(rows, 64, rules, |tile| pattern.as_bytes()[tile.row % pattern.len()] == b'S'));
            let sheep = short.fate().sheep;
            let [short, tall] = best_seconds(
                3,
                [&mut || assert_eq!(short.fate().sheep, sheep), &mut || assert_eq!(tall.fate().sheep, 10 * sheep)],
            );
            let [short_ms, tall_ms] = [short, tall].map(milliseconds);
            println!("| `{pattern}` | {} | {short_ms} | {tall_ms} | {:.1} |", durations(rules), tall / short);
        }
    }
}

/// Twice the side is four times the tiles. So a ratio of 4 is linear, 8 is a number of laps for every column, and 16 is a
/// number of turns for every tile.
fn worst() {
    type Shape = fn(usize, Rules) -> World;
    let shapes: [(&str, Shape); 10] = [
        ("Stripes with a seam", |side, rules| square(side, rules, |tile| tile.row % 3 == 0)),
        ("Upright stripes with a gap", |side, rules| square(side, rules, |tile| tile.column % 2 == 0 && tile.row > 0)),
        ("Blocks", |side, rules| square(side, rules, |tile| (tile.row / 7 + tile.column / 7) % 2 == 0)),
        ("Diagonals", |side, rules| square(side, rules, |tile| (tile.row + tile.column) % 3 == 0)),
        ("Full but for a diagonal", |side, rules| square(side, rules, |tile| tile.row != tile.column)),
        ("A triangle", |side, rules| square(side, rules, |tile| tile.row < tile.column)),
        ("Another spacing in each column", |side, rules| {
            square(side, rules, |tile| tile.row % (tile.column % 64 + 1) == 0)
        }),
        ("One long-lived wolf", |side, rules| long_hunt(side, rules, |_| false)),
        ("The same beside full columns", |side, rules| long_hunt(side, rules, |tile| tile.column >= side / 2)),
        ("The same among crowded columns that it never meets", hunt_among_crowds),
    ];
    println!("| World | Durations | `fate` on 256² | On 512² | Ratio | Laps that 512² takes to settle |");
    println!("|---|---|---|---|---|---|");
    for rules in [Rules::CONTEST, rules(7, 15), rules(40, 100), rules(254, 255)] {
        for (name, shape) in shapes {
            let [(_, small), (turns, large)] = [256, 512].map(|side| {
                let world = shape(side, rules);
                timed(|| turns_to_settle(&world))
            });
            let [small_ms, large_ms] = [small, large].map(milliseconds);
            let durations = durations(rules);
            let laps = turns as f64 / 512.0;
            println!("| {name} | {durations} | {small_ms} | {large_ms} | {:.1} | {laps:.1} |", large / small);
        }
    }
}

/// A run can be cancelled whenever its observer is called.
fn cancel() {
    println!("| World | Durations | To turn 10^18 | The longest wait for the observer |");
    println!("|---|---|---|---|");
    for (side, rules) in [(4096, Rules::CONTEST), (512, rules(254, 255))] {
        let mut world = square(side, rules, |tile| tile.row % 3 == 0);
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
        println!("| {side}², stripes with a seam | {} | {whole} | {wait} |", durations(rules));
    }
}

fn turns_to_settle(world: &World) -> u64 {
    let mut turns = 0;
    let fate = world.fate_with(|progress| {
        turns = progress.done;
        ControlFlow::Continue(())
    });
    black_box(fate.unwrap());
    turns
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

/// On coprime sides, a wolf that meets a sheep twice in the time that it takes to starve. Other sheep may stand by.
fn long_hunt(side: usize, rules: Rules, has_other_sheep: impl Fn(Position) -> bool) -> World {
    let (rows, columns) = (side + 1, side - 1);
    let mut world = draw(rows, columns, rules, has_other_sheep);
    lay_out_hunt(&mut world, (0..rows * columns).step_by(usize::from(rules.wolf_starvation() / 2)));
    world
}

/// With both sides even, a wolf meets only the sheep on its own colour of a chessboard. It lives on some of those, in
/// the even columns. The odd columns have a sheep on every tile of the other colour, and so stay crowded.
fn hunt_among_crowds(side: usize, rules: Rules) -> World {
    let (rows, columns) = (side + 2, side);
    let mut world = draw(rows, columns, rules, |tile| tile.row % 2 == 0 && tile.column % 2 == 1);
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
    format!("{:.1} ms", 1e3 * seconds)
}
