//! The strength and speed of `nut_muncher` and `nuts solve`.
//!
//! `cargo bench --bench nuts -- PART…` runs those parts. With none named, it runs all that need no Python.

mod players;

use std::time::Duration;
use std::{env, fs};

use nuts_core::Strategy::Nearest;
use nuts_core::{Family, Generator, Position, Solver};
use players::{data, lkh, munch, solve};

/// Each part's name, whether it needs `elkai`, and its body.
const PARTS: [(&str, bool, fn()); 7] = [
    ("solo", false, solo),
    ("lkh", true, beside_lkh),
    ("fresh-solo", true, fresh_solo),
    ("rivals", false, || rivals(&contest_sized(), [3, 5, 1, 1])),
    ("fresh-rivals", false, || rivals(&fresh(1), [1, 2, 1, 1])),
    ("pace", false, pace),
    ("largest", false, largest),
];

fn main() {
    // `cargo test --all-targets` also runs this, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let named: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, needs_elkai, part) in PARTS {
        if named.iter().any(|wanted| wanted == name) || (named.is_empty() && !needs_elkai) {
            println!("\n== {name}");
            part();
        }
    }
}

/// Each stored board with its best known length, which is proven optimal for all but `large101`.
fn stored() -> Vec<(String, Position, u64)> {
    let board = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let position = fs::read_to_string(data(&format!("boards/{}.txt", cells[0]))).unwrap().parse().unwrap();
        (cells[0].to_owned(), position, cells[3].parse().unwrap())
    };
    fs::read_to_string(data("optima.tsv")).unwrap().lines().skip(1).map(board).collect()
}

fn contest_sized() -> Vec<Position> {
    stored().into_iter().map(|(_, position, _)| position).filter(|position| position.board().width() == 25).collect()
}

/// Sets of twelve boards: seven patterns, and five densities of `Uniform`.
fn fresh(sets: usize) -> Vec<Position> {
    let patterns = Family::ALL.iter().filter(|&&family| family != Family::Uniform);
    let set = patterns.map(|&family| Generator::new().family(family));
    let set = set.chain([31, 62, 125, 218, 312].map(|nuts| Generator::new().nuts(nuts)));
    set.cycle().take(12 * sets).zip(500..).map(|(generator, seed)| on_centre(generator, seed, 0)).collect()
}

fn on_centre(generator: Generator, seed: u64, rivals: usize) -> Position {
    let board = generator.generate(seed).unwrap();
    let centre = board.centre();
    Position::new(board, centre, vec![centre; rivals]).unwrap()
}

fn solo() {
    println!(
        "{:<12}{:>6}{:>13}{:>14}{:>12}{:>10}",
        "board", "best", "nut_muncher", "slowest move", "nuts solve", "time"
    );
    for (name, position, best) in stored() {
        let ((game, times), (length, time)) = (munch(&position, &[], 0), solve(&position, Solver::DEFAULT_EFFORT));
        let (moves, slowest) = (game.moves(), times.iter().max().unwrap());
        println!("{name:<12}{best:>6}{moves:>13}{slowest:>14.0?}{length:>12}{time:>10.0?}");
    }
}

fn beside_lkh() {
    let (large, small) = stored().into_iter().partition::<Vec<_>, _>(|(name, ..)| name == "large101");
    for (name, boards, runs) in [("25 by 25", small, 10), ("large101", large, 1)] {
        let (mut best, mut ours, mut theirs) = (0, (0, Duration::ZERO), (0, Duration::ZERO));
        for (_, position, length) in boards {
            best += length;
            let add = |sum: (u64, Duration), one: (u64, Duration)| (sum.0 + one.0, sum.1 + one.1);
            ours = add(ours, solve(&position, Solver::DEFAULT_EFFORT));
            theirs = add(theirs, lkh(&position, runs));
        }
        let ratio = theirs.1.div_duration_f64(ours.1);
        println!(
            "{name}: best {best}; nuts solve {ours:.2?}; LKH with {runs} runs {theirs:.2?}; {ratio:.0} times as fast"
        );
    }
}

fn fresh_solo() {
    let boards = fresh(3);
    let (mut played, mut best) = (0, 0);
    for position in &boards {
        let moves = munch(position, &[], 0).0.moves();
        played += moves;
        best += moves.min(lkh(position, 1).0).min(solve(position, 10 * Solver::DEFAULT_EFFORT).0);
    }
    let excess = 100.0 * (played - best) as f64 / best as f64;
    println!(
        "{} boards: nut_muncher {played}, best of it, LKH and tenfold effort {best}: {excess:.2}% over",
        boards.len()
    );
}

/// Through `nuts tournament`, whose `muncher` makes the same moves as the command.
fn rivals(boards: &[Position], seeds: [u32; 4]) {
    let fields = ["nearest", "nearest nearest nearest", "route", "nearest nearest nearest nearest route random random"];
    for (field, seeds) in fields.into_iter().zip(seeds) {
        println!("{}", players::tournament(boards, field, seeds));
    }
}

fn pace() {
    for (rivals, nuts) in [(1, 62), (1, 312), (3, 62), (3, 312)] {
        let (_, times) = munch(&on_centre(Generator::new().nuts(nuts), 1, 0), &vec![Nearest; rivals], 1);
        let (mean, slowest) = (times.iter().sum::<Duration>() / times.len() as u32, times.iter().max().unwrap());
        println!("{nuts} nuts, {rivals} nearest: mean move {mean:.0?}, slowest {slowest:.0?}");
    }
}

fn largest() {
    println!("{:>8}{:>11}{:>12}   (1001 by 1001)", "nuts", "squirrels", "first move");
    for nuts in [10, 100, 300, 1500, 50_000, 501_000] {
        for rivals in [0, Position::MAX_SQUIRRELS - 1] {
            let time = players::first_move(&on_centre(Generator::new().side(1001).nuts(nuts), 1, rivals));
            println!("{nuts:>8}{:>11}{time:>12.0?}", rivals + 1);
        }
    }
}
