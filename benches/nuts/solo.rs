//! The length of solo routes, and the time that they take.

use nuts_core::{Game, Generator, Player, Position, Solver, Strategy};

use crate::boards::{fresh, stored};
use crate::players::{lkh, munch, solve};
use crate::timing::timed;

pub(crate) fn stored_boards() {
    println!(
        "{:<12}{:>6}{:>13}{:>14}{:>12}{:>10}",
        "board", "best", "nut_muncher", "slowest move", "nuts solve", "time"
    );
    for (name, position, best) in stored() {
        let (game, times) = munch(&position);
        let slowest = times.into_iter().fold(0.0, f64::max);
        let (length, time) = solve(&position, Solver::DEFAULT_EFFORT);
        println!("{name:<12}{best:>6}{:>13}{slowest:>12.3} s{length:>12}{time:>8.3} s", game.moves());
    }
}

pub(crate) fn beside_lkh() {
    let (large, small) = stored().into_iter().partition::<Vec<_>, _>(|(name, ..)| name == "large101");
    for (name, boards, runs) in [("25 by 25", small, 10), ("large101", large, 1)] {
        let best: u64 = boards.iter().map(|(.., length)| length).sum();
        let total = |search: &dyn Fn(&Position) -> (u64, f64)| {
            let results = boards.iter().map(|(_, position, _)| search(position));
            results.fold((0, 0.0), |(moves, time), (length, seconds)| (moves + length, time + seconds))
        };
        let (ours, our_time) = total(&|position| solve(position, Solver::DEFAULT_EFFORT));
        let (theirs, their_time) = total(&|position| lkh(position, runs));
        println!(
            "{name}: best {best}; nuts solve {ours} in {our_time:.2} s; {runs} of LKH {theirs} in {their_time:.2} s"
        );
    }
}

pub(crate) fn fresh_boards() {
    let boards = fresh(36);
    let (mut played, mut best) = (0, 0);
    for position in &boards {
        let moves = munch(position).0.moves();
        played += moves;
        best += moves.min(lkh(position, 1).0).min(solve(position, 10 * Solver::DEFAULT_EFFORT).0);
    }
    let excess = 100.0 * (played - best) as f64 / best as f64;
    println!(
        "{} boards: nut_muncher {played}, best of it, LKH and tenfold effort {best}: {excess:.2}% over",
        boards.len()
    );
}

/// What a whole game costs after its first moves, in which the route is searched for.
pub(crate) fn long_games() {
    for strategy in [Strategy::Muncher, Strategy::Route, Strategy::Nearest] {
        let [small, large] = [(251, 12_600), (793, 126_000)].map(|(side, nuts)| {
            let mut game = Game::new(Generator::new().side(side).nuts(nuts).generate(1).unwrap(), 1).unwrap();
            let mut player = Player::new(strategy, 0);
            while game.board().nut_count() == nuts {
                game.step(&[game.position(0).map(|position| player.choose(&position))]).unwrap();
            }
            timed(|| game.play(&mut [player]).unwrap()).1
        });
        let ratio = large / small;
        println!("{strategy:<8} 12,600 nuts {small:.4} s, ten times the nuts {large:.4} s: {ratio:.1} times as much");
    }
}
