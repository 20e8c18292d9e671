//! How the muncher opens a game among rivals, and keeps it moving.

use nuts_core::Strategy::{Muncher, Nearest};
use nuts_core::{Board, Ending, Game, Generator, Player, Position, Solver, Square};

use crate::support::{board, game_from, position};

/// A heap of eight in the east, and a single nut that is a step nearer in the west.
fn heap_and_stray() -> Board {
    board(15, 15, "4,7 11,6 11,7 11,8 12,6 12,7 12,8 13,6 13,7")
}

#[test]
fn from_the_first_move_the_muncher_may_pass_up_the_nearest_nut() {
    let mut game = Game::new(heap_and_stray(), 2).unwrap();
    assert_eq!(Player::new(Muncher, 0).choose(&game.position(0).unwrap()).x, 8);
    game.play(&mut [Player::new(Muncher, 0), Player::new(Nearest, 0)]).unwrap();
    assert!(game.seats()[0].score().to_f64() >= 7.0);
}

#[test]
fn a_muncher_that_always_forgets_goes_round_the_centre_rather_than_open_the_game_again() {
    for stray in ["4,7", "4,4", "4,10"] {
        let nuts = format!("{stray} 11,3 11,4 11,5 12,3 12,4 12,5 11,9 11,10 11,11 12,9 12,10 12,11");
        for you in ["7,7", "8,8", "8,7", "8,6"] {
            let start = position(board(15, 15, &nuts), &format!("{you} 7,7"));
            let mut game = game_from(&start);
            while game.board() == start.board() {
                let step = Player::new(Muncher, 0).choose(&game.position(0).unwrap());
                assert!(step != Square::new(7, 7) && game.moves() < 15);
                game.step(&[Some(step), Some(Square::new(7, 7))]).unwrap();
            }
        }
    }
}

#[test]
fn copies_of_the_muncher_do_not_dither_among_themselves() {
    let board = Generator::new().nuts(30).generate(1).unwrap();
    let alone = Solver::new().solve(&Position::new(board.clone(), board.centre(), []).unwrap()).len() as u64;
    let mut game = Game::new(board, 5).unwrap();
    let mut player = Player::new(Muncher, 0);
    let mut step = Square::default();
    // Copies that are shown the same positions make the same moves, so one can answer for all.
    let ending = game.play_with(|seat, position| {
        if seat == 0 {
            step = player.choose(position);
        }
        step
    });
    assert_eq!(ending, Ending::Cleared);
    assert!(game.moves() * 10 <= alone * 13, "{} moves, and {alone} alone", game.moves());
}

#[test]
fn the_muncher_heads_for_nuts_that_are_beyond_its_horizon() {
    let heap = (0..20).flat_map(|x| (0..20).map(move |y| Square::new(x, y)));
    let far = Position::new(Board::new(1001, 1001, heap).unwrap(), Square::new(500, 500), [Square::new(500, 500)]);
    assert_eq!(Player::new(Muncher, 0).choose(&far.unwrap()), Square::new(499, 499));
}
