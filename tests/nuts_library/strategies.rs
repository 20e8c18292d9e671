//! The built-in strategies, in process.

use std::collections::BTreeSet;

use nuts_core::Strategy::{Muncher, Nearest, Random, Route};
use nuts_core::{Ending, Game, Generator, Player, Position, Solver, Square};
use proptest::prelude::*;

use crate::support::{board, cases, game_from, position, positions, squares};

/// Plays the muncher in seat 0, which loses its plan before each move whose bit is set in `forgets`.
fn play_muncher(start: &Position, mut forgets: u64, mut rival: impl FnMut(&Position) -> Square) -> Ending {
    let mut muncher = Player::new(Muncher, 0);
    game_from(start).play_with(|seat, position| {
        if seat > 0 {
            return rival(position);
        }
        if forgets & 1 == 1 {
            muncher = Player::new(Muncher, 0);
        }
        forgets = forgets.rotate_right(1);
        muncher.choose(position)
    })
}

fn memory_losses() -> impl Strategy<Value = u64> {
    prop_oneof![Just(0), Just(u64::MAX), Just(u64::MAX / 3), any::<u64>()]
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_move_is_legal_and_every_strategy_but_random_clears_the_board(start in positions(9, 8, 4)) {
        for &strategy in nuts_core::Strategy::ALL {
            let mut game = game_from(&start);
            let mut players: Vec<_> = (0..game.seats().len() as u64).map(|seed| Player::new(strategy, seed)).collect();
            let ending = game.play(&mut players).unwrap();
            prop_assert!(game.seats().iter().all(|seat| seat.out().is_none()), "{}", strategy);
            prop_assert!(ending == Ending::Cleared || strategy == Random, "{}", strategy);
        }
    }

    #[test]
    fn the_muncher_clears_the_board_alone_or_among_resting_rivals_whatever_it_forgets(
        start in positions(15, 8, 3),
        forgets in memory_losses(),
    ) {
        prop_assert_eq!(play_muncher(&start, forgets, Position::you), Ending::Cleared);
    }

    #[test]
    fn the_muncher_clears_the_board_among_rivals_that_roam_but_never_eat(
        start in positions(15, 8, 3),
        forgets in memory_losses(),
    ) {
        let mut turn = 0;
        let roam = |position: &Position| {
            turn += 1;
            let bare: Vec<_> = position.legal_moves().filter(|&to| !position.board().has_nut(to)).collect();
            bare[turn % 7 % bare.len()]
        };
        prop_assert_eq!(play_muncher(&start, forgets, roam), Ending::Cleared);
    }

    #[test]
    fn nearest_steps_towards_a_nearest_nut_on_a_board_of_any_size(start in positions(1001, 6, 1)) {
        let you = start.you();
        let nuts = start.board().nuts();
        let least = nuts.iter().map(|&nut| you.distance(nut)).min();
        let step = Player::new(Nearest, 0).choose(&start);
        prop_assert!(nuts.iter().any(|&nut| Some(you.distance(nut)) == least && you.step_towards(nut) == step));
    }

    #[test]
    fn alone_the_muncher_and_route_take_as_few_moves_as_the_solver(start in positions(15, 10, 1)) {
        for strategy in [Muncher, Route] {
            let mut game = game_from(&start);
            game.play(&mut [Player::new(strategy, 0)]).unwrap();
            prop_assert_eq!(game.moves(), Solver::new().solve(&start).len() as u64);
        }
    }
}

#[test]
fn strategies_go_by_their_names() {
    assert_eq!(["muncher", "nearest", "route", "random"].map(str::parse), [Muncher, Nearest, Route, Random].map(Ok));
    let error = "greedy".parse::<nuts_core::Strategy>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of muncher, nearest, route, random");
}

#[test]
fn nearest_breaks_ties_by_its_seed() {
    let position = position(board(9, 9, "2,4 6,6 4,1"), "4,4");
    let moves = || (0..20).map(|seed| Player::new(Nearest, seed).choose(&position)).collect::<Vec<_>>();
    assert_eq!(moves(), moves());
    assert_eq!(BTreeSet::from_iter(moves()), BTreeSet::from_iter(squares("3,4 5,5")));
}

#[test]
fn route_skips_a_nut_that_a_rival_took() {
    let mut player = Player::new(Route, 0);
    assert_eq!(player.choose(&position(board(12, 1, "1,0 11,0"), "4,0 0,0")), Square::new(3, 0));
    assert_eq!(player.choose(&position(board(12, 1, "11,0"), "3,0 1,0")), Square::new(4, 0));
}

#[test]
fn the_muncher_takes_well_over_a_fair_share_from_nearest_rivals() {
    let mut total = 0.0;
    for seed in 0..8 {
        let mut game = Game::new(Generator::new().side(15).nuts(20).generate(seed).unwrap(), 4).unwrap();
        let mut players = [(Muncher, 0), (Nearest, 1), (Nearest, 2), (Nearest, 3)]
            .map(|(strategy, seed)| Player::new(strategy, seed));
        game.play(&mut players).unwrap();
        total += game.seats()[0].score().to_f64();
    }
    assert!(total > 1.6 * 8.0 * 5.0, "{total}");
}

#[test]
fn the_muncher_moves_legally_among_256_squirrels_and_more_nuts_than_it_looks_at() {
    let board = Generator::new().side(41).nuts(800).generate(1).unwrap();
    let mut game = Game::new(board, 256).unwrap();
    let mut players: Vec<_> =
        (0..256).map(|seat| Player::new(if seat == 0 { Muncher } else { Random }, seat)).collect();
    for _ in 0..3 {
        let moves: Vec<_> = (0..256).map(|seat| Some(players[seat].choose(&game.position(seat)?))).collect();
        game.step(&moves).unwrap();
    }
    assert_eq!(game.seats()[0].out(), None);
}
