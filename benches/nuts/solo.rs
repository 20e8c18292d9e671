//! The length of solo routes, and the time that they take.

use std::path::Path;
use std::time::Duration;

use nuts_core::{Family, Game, Generator, Player, Solver, Strategy};

use crate::boards::{fresh, on_centre, stored};
use crate::players::{NUTS, lkh, munch, solve};
use crate::{clock, released};

pub(crate) fn stored_boards() {
    println!(
        "{:<12}{:>6}{:>13}{:>14}{:>12}{:>10}",
        "board", "best", "nut_muncher", "slowest move", "nuts solve", "time"
    );
    for (name, position, best) in stored() {
        let ((game, times), (length, time)) =
            (munch(&position), solve(Path::new(NUTS), &position, Solver::DEFAULT_EFFORT));
        let (moves, slowest) = (game.moves(), times.iter().max().unwrap());
        println!("{name:<12}{best:>6}{moves:>13}{slowest:>14.0?}{length:>12}{time:>10.0?}");
    }
}

pub(crate) fn beside_lkh() {
    let (large, small) = stored().into_iter().partition::<Vec<_>, _>(|(name, ..)| name == "large101");
    for (name, boards, runs) in [("25 by 25", small, 10), ("large101", large, 1)] {
        let (mut best, mut ours, mut theirs) = (0, (0, Duration::ZERO), (0, Duration::ZERO));
        for (_, position, length) in boards {
            best += length;
            let add = |sum: (u64, Duration), one: (u64, Duration)| (sum.0 + one.0, sum.1 + one.1);
            ours = add(ours, solve(Path::new(NUTS), &position, Solver::DEFAULT_EFFORT));
            theirs = add(theirs, lkh(&position, runs));
        }
        let ratio = theirs.1.div_duration_f64(ours.1);
        println!(
            "{name}: best {best}; nuts solve {ours:.2?}; LKH with {runs} runs {theirs:.2?}; {ratio:.0} times as fast"
        );
    }
}

pub(crate) fn fresh_boards() {
    let boards = fresh(36);
    let (mut played, mut best) = (0, 0);
    for position in &boards {
        let moves = munch(position).0.moves();
        played += moves;
        best += moves.min(lkh(position, 1).0).min(solve(Path::new(NUTS), position, 10 * Solver::DEFAULT_EFFORT).0);
    }
    let excess = 100.0 * (played - best) as f64 / best as f64;
    println!(
        "{} boards: nut_muncher {played}, best of it, LKH and tenfold effort {best}: {excess:.2}% over",
        boards.len()
    );
}

pub(crate) fn large_boards() {
    let commands = [NUTS.into(), released::command("nuts")];
    let mut totals = [0, 0];
    for (&family, nuts) in Family::ALL.iter().zip([1400, 1200, 1000, 800].into_iter().cycle()) {
        let position = on_centre(Generator::new().side(101).family(family).nuts(nuts), 500, 0);
        let [now, then] = commands.each_ref().map(|command| solve(command, &position, Solver::DEFAULT_EFFORT).0);
        println!("{family:<9}{nuts:>5} nuts: {now}, and {then} in the first release");
        totals = [totals[0] + now, totals[1] + then];
    }
    println!("in all: {}, and {} in the first release", totals[0], totals[1]);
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
            clock::time(|| game.play(&mut [player]).unwrap()).1
        });
        let ratio = large.div_duration_f64(small);
        println!("{strategy:<8} 12,600 nuts {small:.1?}, ten times the nuts {large:.1?}: {ratio:.1} times as much");
    }
}
