//! What a plan fits, and how it is stored.

use nuts_core::{Plan, Player, Position, Square, Strategy};

use crate::support::{board, position};

fn row(nuts: &str, squirrels: &str) -> Position {
    position(board(12, 1, nuts), squirrels)
}

fn plan_for(position: &Position) -> Plan {
    let mut player = Player::new(Strategy::Muncher, 0);
    player.choose(position);
    player.plan().unwrap().clone()
}

#[test]
fn a_solo_plan_fits_only_the_positions_along_its_route() {
    let plan = plan_for(&row("2,0 9,0", "4,0"));
    assert_eq!(plan.moves_left(&row("2,0 9,0", "3,0")), Some(8));
    assert_eq!(plan.moves_left(&row("9,0", "3,0")), Some(6));
    let strangers = [
        row("2,0 9,0", "5,0"),
        row("8,0", "3,0"),
        row("2,0", "3,0"),
        row("2,0 9,0 10,0", "3,0"),
        row("9,0", "3,0 0,0"),
        position(board(13, 1, "9,0"), "3,0"),
    ];
    for stranger in strangers {
        assert_eq!(plan.moves_left(&stranger), None, "{stranger}");
    }
}

#[test]
fn a_plan_among_rivals_fits_only_the_next_move_and_is_free_only_after_a_meal() {
    let plan = plan_for(&row("2,0 9,0", "4,0 10,0"));
    assert_eq!(plan.moves_left(&row("2,0 9,0", "3,0 11,0")), Some(0));
    assert_eq!(plan.moves_left(&row("2,0", "3,0 9,0")), Some(12));
    for stranger in [row("2,0 9,0", "4,0 10,0"), row("2,0", "3,0 10,0"), row("2,0 9,0", "3,0")] {
        assert_eq!(plan.moves_left(&stranger), None, "{stranger}");
    }
}

#[test]
fn a_plan_that_does_not_fit_is_ignored() {
    let mut player = Player::resume(plan_for(&row("2,0 9,0", "4,0")));
    assert_eq!(player.choose(&row("4,0", "3,0")), Square::new(4, 0));
    assert_eq!(player.plan(), None);
}

#[test]
fn a_player_well_along_its_route_still_notices_that_the_nuts_have_changed() {
    let mut player = Player::new(Strategy::Muncher, 0);
    for (you, next) in [("5,0", 4), ("4,0", 3), ("3,0", 2)] {
        assert_eq!(player.choose(&row("0,0 11,0", you)), Square::new(next, 0));
    }
    assert_eq!(player.choose(&row("9,0 11,0", "2,0")), Square::new(3, 0));
}

#[test]
fn a_plan_survives_storage_and_any_damage_is_noticed() {
    let opening = position(board(9, 9, "0,0 0,8 1,4 2,2 3,7 6,1 7,5 8,0 8,8"), "4,4 4,4 4,4");
    for start in [row("2,0 9,0", "4,0"), row("2,0 9,0", "4,0 10,0"), opening] {
        let plan = plan_for(&start);
        let bytes = plan.to_bytes();
        assert_eq!(Plan::from_bytes(&bytes), Some(plan));
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1;
            assert_eq!((Plan::from_bytes(&damaged), Plan::from_bytes(&bytes[..at])), (None, None));
        }
    }
}
