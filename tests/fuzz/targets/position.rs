//! A Nuts position that is accepted reads back as it prints, and has a legal move.
#![no_main]

use nuts_core::{Player, Position, Strategy};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(position) = Position::read(bytes) else { return };
    assert_eq!(position.to_string().parse::<Position>().unwrap(), position);
    let step = Player::new(Strategy::Nearest, 0).choose(&position);
    assert!(position.legal_moves().any(|legal| legal == step));
});
