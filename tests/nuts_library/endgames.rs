//! The muncher's endgames, against a plain search of every step.
#![expect(clippy::mutable_key_type, reason = "a position's cell is a cache, which changes no hash")]

use std::collections::HashMap;

use nuts_core::Strategy::Muncher;
use nuts_core::{Board, Player, Position, Square};
use proptest::prelude::*;

use crate::support::{board, cases, game_from, position, positions};

/// The half nuts that we eat, and the position after, if both make these steps.
fn after(position: &Position, ours: Square, theirs: Square) -> (u8, Option<Position>) {
    let board = position.board();
    let halves = if board.has_nut(ours) { 2 - u8::from(ours == theirs) } else { 0 };
    let nuts = board.nuts().iter().copied().filter(|&nut| nut != ours && nut != theirs);
    (halves, Position::new(Board::new(board.width(), board.height(), nuts).unwrap(), ours, [theirs]).ok())
}

fn rivals_moves(position: &Position) -> Vec<Square> {
    Position::new(position.board().clone(), position.rivals()[0], [position.you()]).unwrap().legal_moves().collect()
}

/// The half nuts that we can have within `moves`, though the rival sees each step first.
fn sure_share(position: &Position, moves: u16, known: &mut HashMap<(Position, u16), u8>) -> u8 {
    if moves == 0 {
        return 0;
    }
    if let Some(&share) = known.get(&(position.clone(), moves)) {
        return share;
    }
    let replies = rivals_moves(position);
    let mut share =
        |(halves, next): (u8, Option<Position>)| halves + next.map_or(0, |next| sure_share(&next, moves - 1, known));
    let worst = |ours| replies.iter().map(|&theirs| share(after(position, ours, theirs))).min().unwrap();
    let best = position.legal_moves().map(worst).max().unwrap();
    known.insert((position.clone(), moves), best);
    best
}

/// Tries every move of the rival against a muncher with no memory. Returns the fewest half nuts that the muncher gets,
/// and the most moves that pass without a meal.
fn worst_case(position: &Position, known: &mut HashMap<Position, Option<(u8, u16)>>) -> (u8, u16) {
    if let Some(outcome) = known.get(position) {
        return outcome.unwrap_or_else(|| panic!("a rival can lead the muncher round in a circle from\n{position}"));
    }
    known.insert(position.clone(), None);
    let ours = Player::new(Muncher, 0).choose(position);
    let mut worst = (u8::MAX, 0);
    for (halves, next) in rivals_moves(position).into_iter().map(|theirs| after(position, ours, theirs)) {
        let (rest, wait) = next.as_ref().map_or((0, 0), |next| worst_case(next, known));
        let wait = if next.is_some_and(|next| next.board() == position.board()) { wait + 1 } else { 1 };
        worst = (worst.0.min(halves + rest), worst.1.max(wait));
    }
    known.insert(position.clone(), Some(worst));
    worst
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn with_no_memory_the_muncher_gets_its_sure_share_from_every_rival_and_never_stalls(
        start in positions(5, 3, 2).prop_filter("a duel", |start| start.rivals().len() == 1 && start.board().nut_count() > 1),
    ) {
        let side = start.board().width().max(start.board().height());
        let (share, wait) = worst_case(&start, &mut HashMap::new());
        prop_assert_eq!(share, sure_share(&start, 2 * side, &mut HashMap::new()));
        prop_assert!(wait < 2 * side);
    }
}

#[test]
fn with_no_plan_the_muncher_leaves_a_near_nut_that_is_lost_for_two_that_are_not() {
    let start = position(board(25, 25, "9,12 20,12 21,12"), "12,12 7,12");
    let mut game = game_from(&start);
    game.play(&mut [Player::new(Muncher, 0), Player::new(Muncher, 0)]).unwrap();
    assert_eq!(Player::new(Muncher, 0).choose(&start).x, 13);
    assert_eq!(game.seats()[0].score().to_string(), "2");
}
