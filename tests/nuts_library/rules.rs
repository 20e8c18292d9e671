//! Boards, legal moves, shares and the ways a game ends.

use std::hash::{BuildHasher, RandomState};

use nuts_core::{Board, BoardError, Ending, Foul, Game, Mode, Player, Position, Score, SetupError, Square, StepError};
use proptest::prelude::*;

use crate::support::{board, cases, position, positions, squares};

/// Makes one move, given as a square for each seat, such as `"1,1 - 2,2"`. A `-` means that the seat gives no answer.
fn step(game: &mut Game, moves: &str) {
    game.step(&moves.split(' ').map(|square| square.parse().ok()).collect::<Vec<_>>()).unwrap();
}

fn scores(game: &Game) -> Vec<String> {
    game.seats().iter().map(|seat| seat.score().to_string()).collect()
}

#[test]
fn a_board_refuses_a_bad_side_and_a_stray_or_repeated_nut() {
    assert_eq!(Board::new(0, 3, []), Err(BoardError::Side(0)));
    assert_eq!(Board::new(1001, 1002, []), Err(BoardError::Side(1002)));
    assert_eq!(Board::new(3, 2, squares("2,1 2,2")), Err(BoardError::OffBoard(Square::new(2, 2))));
    assert_eq!(Board::new(3, 2, squares("1,1 0,0 1,1")), Err(BoardError::RepeatedNut(Square::new(1, 1))));
}

#[test]
fn squirrels_start_on_the_centre_which_rounds_down() {
    let game = Game::new(board(7, 10, "0,0"), 2).unwrap();
    assert_eq!((game.board().width(), game.board().height()), (7, 10));
    assert_eq!(game.position(1), Some(position(board(7, 10, "0,0"), "3,4 3,4")));
    assert_eq!(game.position(2), None);
}

#[test]
fn a_game_needs_nuts_and_a_free_square_on_the_board_for_each_of_1_to_256_squirrels() {
    let start = |nuts, seats| Game::new(board(3, 3, nuts), seats).err();
    assert_eq!(start("0,0", 256), None);
    assert_eq!(start("", 1), Some(SetupError::NoNuts));
    assert_eq!(start("1,1", 1), Some(SetupError::NutUnderSquirrel(Square::new(1, 1))));
    for seats in [0, 257, usize::MAX] {
        assert_eq!(start("0,0", seats), Some(SetupError::Squirrels(seats)));
    }
    let off = Square::new(3, 0);
    assert_eq!(Game::with_squirrels(board(3, 3, "0,0"), &[off]), Err(SetupError::OffBoard(off)));
    assert_eq!(Position::new(board(3, 3, "0,0"), Square::new(1, 1), [off]), Err(SetupError::OffBoard(off)));
}

#[test]
fn a_king_goes_diagonally_first() {
    let from = Square::new(2, 2);
    let towards = squares("0,9 9,0 2,4 0,2 2,2");
    assert_eq!(towards.iter().map(|&to| from.distance(to)).collect::<Vec<_>>(), [7, 7, 2, 2, 0]);
    assert_eq!(towards.iter().map(|&to| from.step_towards(to)).collect::<Vec<_>>(), squares("1,3 3,1 2,3 1,2 2,2"));
}

#[test]
fn resting_is_legal_only_among_rivals_and_the_board_does_not_wrap() {
    let moves = |squirrels| position(board(4, 3, "3,0"), squirrels).legal_moves().collect::<Vec<_>>();
    assert_eq!(moves("0,2"), squares("0,1 1,1 1,2"));
    assert_eq!(moves("0,2 1,1"), squares("0,1 0,2 1,1 1,2"));
    assert_eq!(moves("2,1"), squares("1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2"));
}

#[test]
fn each_foul_puts_a_solo_squirrel_out() {
    let [off, far] = [Square::new(2, 3), Square::new(0, 2)];
    for (to, foul) in
        [("-", Foul::NoMove), ("2,3", Foul::OffBoard(off)), ("0,2", Foul::TooFar(far)), ("2,2", Foul::Rested)]
    {
        let mut game = Game::with_squirrels(board(3, 3, "0,2"), &squares("2,2")).unwrap();
        step(&mut game, to);
        assert_eq!(game.seats()[0].out().map(|out| out.foul), Some(foul));
        assert_eq!((game.ending(), game.board().nuts()), (Some(Ending::AllOut), &[far][..]));
    }
}

#[test]
fn squirrels_that_arrive_together_share_equally() {
    let mut game = Game::new(board(5, 5, "1,1 3,3 2,1"), 4).unwrap();
    step(&mut game, "1,1 3,3 1,1 1,1");
    assert_eq!(scores(&game), ["1/3", "1", "1/3", "1/3"]);
    step(&mut game, "2,1 3,3 1,1 2,1");
    assert_eq!(scores(&game), ["5/6", "1", "1/3", "5/6"]);
    assert_eq!((game.ending(), game.moves(), game.position(0)), (Some(Ending::Cleared), 2, None));
    let [first, second] = [0, 1].map(|seat| game.seats()[seat].score());
    assert!(first < second);
    assert_eq!((first + second).to_f64(), 11.0 / 6.0);
    assert_eq!([first.clone(), Score::from(2)].into_iter().sum::<Score>().to_string(), "17/6");
}

#[test]
fn shares_stay_exact_when_their_denominator_outgrows_128_bits() {
    // All walk along a row of nuts, and at each move one more stays behind for good.
    let row = Board::new(101, 1, (1..=100).map(|x| Square::new(x, 0))).unwrap();
    let mut game = Game::with_squirrels(row, &[Square::new(0, 0); 100]).unwrap();
    for time in 1..=100 {
        game.step(&(1..=100).map(|last| Some(Square::new(time.min(last), 0))).collect::<Vec<_>>()).unwrap();
    }
    assert_eq!(game.seats().iter().map(|seat| seat.score()).sum::<Score>(), Score::from(100));
    assert_eq!(scores(&game)[..2], ["1/100", "199/9900"]);
    let harmonic: f64 = (1..=100).map(|n| 1.0 / f64::from(n)).sum();
    assert!((game.seats()[99].score().to_f64() - harmonic).abs() < 1e-12);
}

#[test]
fn a_squirrel_that_is_out_loses_its_score_and_leaves_a_game_that_keeps_its_mode() {
    let mut game = Game::new(board(5, 5, "1,1 0,0 4,4"), 2).unwrap();
    step(&mut game, "1,1 1,1");
    step(&mut game, "4,4 1,1");
    step(&mut game, "0,0 1,1");
    let out = game.seats()[0].out().unwrap();
    assert_eq!((out.on_move, out.forfeited.to_string()), (2, "1/2".to_owned()));
    assert_eq!(scores(&game), ["0", "1/2"]);
    assert_eq!((game.seats()[0].square(), game.position(0)), (None, None));
    assert_eq!(game.position(1), Some(position(board(5, 5, "0,0 4,4"), "1,1")));
    assert_eq!((game.mode(), game.seats()[1].out()), (Mode::Multi, None));
}

#[test]
fn a_game_stalls_four_times_the_longer_side_after_the_last_meal() {
    for (width, height) in [(3, 5), (5, 3)] {
        let mut game = Game::with_squirrels(board(width, height, "0,0 2,2"), &squares("1,1 1,1")).unwrap();
        step(&mut game, "1,1 1,1");
        for _ in 0..=20 {
            assert_eq!(game.ending(), None);
            step(&mut game, "0,0 1,1");
        }
        assert_eq!((game.ending(), game.moves()), (Some(Ending::Stalled), 22));
    }
}

#[test]
fn a_refused_step_changes_nothing() {
    let mut game = Game::new(board(3, 3, "0,0"), 1).unwrap();
    let start = game.clone();
    assert_eq!(game.step(&[None, None]).unwrap_err().to_string(), "expected 1, one for each seat, but got 2");
    assert!(matches!(game.play(&mut []), Err(StepError::Seats { seats: 1, given: 0, .. })));
    assert_eq!(game, start);
    assert_eq!(game.play(&mut [Player::new(nuts_core::Strategy::Nearest, 0)]), Ok(Ending::Cleared));
    assert_eq!((game.step(&[None]), game.moves()), (Err(StepError::Over), 1));
}

#[test]
fn a_closure_is_asked_for_each_seat_that_is_still_in_the_game() {
    let mut game = Game::new(board(7, 1, "0,0"), 2).unwrap();
    let mut asked = Vec::new();
    let ending = game.play_with(|seat, position| {
        asked.push((seat, position.you().x, position.rivals().len()));
        if seat == 0 { Square::new(0, 0) } else { position.you().step_towards(Square::new(0, 0)) }
    });
    assert_eq!(asked, [(0, 3, 1), (1, 3, 1), (1, 2, 0), (1, 1, 0)]);
    assert_eq!((ending, scores(&game)), (Ending::Cleared, vec!["0".to_owned(), "1".to_owned()]));
    assert_eq!(game.play_with(|_, _| unreachable!()), Ending::Cleared);
}

#[test]
fn a_board_after_meals_is_like_one_that_was_made_so_and_earlier_copies_keep_their_nuts() {
    let mut game = Game::new(board(5, 5, "1,1 0,0 4,4"), 1).unwrap();
    step(&mut game, "1,1");
    let earlier = game.board().clone();
    assert_eq!(earlier.nuts(), squares("0,0 4,4"));
    step(&mut game, "0,0");
    let played = game.board();
    let made = &board(5, 5, "4,4");
    let hasher = RandomState::new();
    assert_eq!((played, played.nut_count(), played.has_nut(Square::new(0, 0))), (made, 1, false));
    assert_eq!((hasher.hash_one(played), format!("{played:?}")), (hasher.hash_one(made), format!("{made:?}")));
    assert_eq!(earlier, board(5, 5, "0,0 4,4"));
}

#[test]
fn a_game_can_be_shared_between_threads_and_across_a_panic() {
    let game = Game::new(board(3, 3, "0,0"), 1).unwrap();
    let count = || std::panic::catch_unwind(|| game.board().nuts().len()).ok();
    assert_eq!(std::thread::scope(|scope| scope.spawn(count).join().unwrap()), Some(1));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn shares_add_up_to_the_nuts_eaten_and_the_order_of_seats_never_matters(
        start in positions(4, 12, 7),
        choices in proptest::collection::vec(0..200_usize, 100),
    ) {
        let mut squirrels = [&[start.you()], start.rivals()].concat();
        let mut game = Game::with_squirrels(start.board().clone(), &squirrels).unwrap();
        squirrels.reverse();
        let mut mirror = Game::with_squirrels(start.board().clone(), &squirrels).unwrap();
        for choices in choices.chunks_exact(squirrels.len()) {
            let choose = |(seat, &choice)| {
                let legal: Vec<_> = game.position(seat)?.legal_moves().collect();
                (choice >= 10).then(|| legal[choice % legal.len()])
            };
            let mut moves: Vec<_> = choices.iter().enumerate().map(choose).collect();
            let stepped = game.step(&moves);
            moves.reverse();
            prop_assert_eq!(mirror.step(&moves), stepped);

            let shares = game.seats().iter().map(|seat| seat.out().map_or(seat.score(), |out| &out.forfeited));
            let eaten = start.board().nuts().len() - game.board().nuts().len();
            prop_assert_eq!(shares.sum::<Score>(), Score::from(eaten as u64));
            prop_assert!(game.seats().iter().eq(mirror.seats().iter().rev()));
            prop_assert_eq!(game.position(0), mirror.position(squirrels.len() - 1));
        }
    }
}
