//! Whole games between the built-in strategies.

use nuts_core::{Ending, Game, Generator, Player, Strategy};

#[test]
fn every_strategy_but_random_clears_a_board_alone_and_against_itself() {
    for strategy in [Strategy::Muncher, Strategy::Nearest, Strategy::Route] {
        for seats in [1, 3] {
            let mut game = Game::new(Generator::new().side(9).generate(1).unwrap(), seats).unwrap();
            let mut players: Vec<_> = (0..seats as u64).map(|seed| Player::new(strategy, seed)).collect();
            assert_eq!(game.play(&mut players), Ok(Ending::Cleared), "{seats} of {strategy}");
            assert!(game.seats().iter().all(|seat| seat.out().is_none()));
        }
    }
}
