//! Seeded random worlds.

use screamers_core::{GenerateError, Generator, Rules, SizeError};

#[test]
fn a_seed_gives_the_same_world_in_every_release() {
    let world = Generator::new(4, 12).sheep(0.25).wolves(0.125).seed(42).generate().unwrap();
    assert_eq!(world.to_string(), "S.S.W....S..\nSS.SWS.S..S.\nWW...W......\n..S.SS...W..\n");
    assert_eq!(
        Generator::new(2, 25).seed(u64::MAX).generate().unwrap().to_string(),
        ".............SS........S.\n..S.S...S..S...........SW\n"
    );
}

#[test]
fn rules_do_not_move_the_animals() {
    let rules = Rules::new(9, 20, 30).unwrap();
    let world = Generator::new(9, 9).rules(rules).generate().unwrap();
    assert_eq!((world.rules(), world.to_string()), (rules, Generator::new(9, 9).generate().unwrap().to_string()));
}

#[test]
fn shares_are_exact_and_a_sum_of_one_fills_the_grid() {
    for (sheep, wolves, tiles, expected) in [
        (0.2, 0.05, 400, (80, 20)),
        (0.0, 0.0, 9, (0, 0)),
        (0.5, 0.5, 3, (2, 1)),
        (0.35, 0.65, 10, (4, 6)),
        (0.5, 0.49, 1, (1, 0)),
    ] {
        let census = Generator::new(1, tiles).sheep(sheep).wolves(wolves).generate().unwrap().census();
        assert_eq!((census.sheep, census.wolves), expected);
    }
    for (percent, tiles) in (0..=100).flat_map(|percent| [(percent, 50), (percent, 150)]) {
        let full = Generator::new(1, tiles).sheep(f64::from(percent) / 100.0).wolves(f64::from(100 - percent) / 100.0);
        assert_eq!(full.generate().unwrap().animals().count(), tiles);
    }
}

#[test]
fn impossible_requests_are_refused() {
    for (sheep, wolves) in [(0.6, 0.5), (-0.1, 0.5), (0.5, -0.1), (f64::NAN, 0.0), (0.0, f64::INFINITY)] {
        let error = Generator::new(2, 2).sheep(sheep).wolves(wolves).generate().unwrap_err();
        assert!(matches!(error, GenerateError::Shares { .. }), "{error}");
    }
    assert_eq!(Generator::new(0, 2).generate(), Err(GenerateError::Size(SizeError::Empty)));
}

#[test]
fn the_defaults_are_still_alive_at_the_contests_last_turn() {
    for seed in 0..20 {
        let mut world = Generator::new(20, 20).seed(seed).generate().unwrap();
        world.advance(100);
        assert!(world.census().sheep >= 10 && world.census().carcass >= 10, "{world}");
    }
}
