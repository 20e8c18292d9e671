//! Seeded random worlds.

use screamers_core::{GenerateError, Generator, Reader, Rules, SizeError, Tile};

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

#[test]
fn a_default_share_shrinks_to_leave_room_for_the_other() {
    let generator = Generator::new(10, 10);
    for (generator, expected) in [
        (generator, (15, 2)),
        (generator.sheep(1.0), (100, 0)),
        (generator.sheep(0.99), (99, 1)),
        (generator.wolves(0.9), (10, 90)),
        (generator.wolves(1.0), (0, 100)),
    ] {
        let census = generator.generate().unwrap().census();
        assert_eq!((census.sheep, census.wolves), expected);
        let percent = |share: f64| (100.0 * share).round() as usize;
        assert_eq!((percent(generator.sheep_share()), percent(generator.wolf_share())), expected);
    }
}

#[test]
fn grass_is_an_exact_share_of_the_free_tiles_and_moves_no_animal() {
    let bare = Generator::new(20, 30).sheep(0.25).wolves(0.25).seed(3);
    for (share, tiles) in [(0.0, 0), (0.1, 30), (0.501, 150), (1.0, 300)] {
        let world = bare.grass(share).generate().unwrap();
        assert_eq!(world.census().grass, tiles);
        assert!(world.animals().eq(bare.generate().unwrap().animals()));
        assert_eq!(Reader::new().read(world.to_string().as_bytes()).unwrap().world, world);
    }
    for share in [-0.1, 1.1, f64::NAN] {
        let error = bare.grass(share).generate().unwrap_err();
        assert_eq!(error.to_string(), format!("the share of grass ({share}) must be from 0 to 1"));
    }
}

#[test]
fn grass_falls_evenly_on_every_tile() {
    let mut hits = [0; 16];
    for seed in 0..2000 {
        let world = Generator::new(4, 4).sheep(0.25).wolves(0.0).grass(0.5).seed(seed).generate().unwrap();
        hits.iter_mut().zip(world.tiles()).for_each(|(hits, (_, tile))| *hits += u32::from(tile == Tile::Grass));
    }
    // The mean is 750, with a standard deviation of 22.
    assert!(hits.iter().all(|hits| (660..840).contains(hits)), "{hits:?}");
}

#[test]
fn rules_that_are_set_at_turn_zero_give_the_world_that_is_made_under_them() {
    let all_rules = [(3, 5, 10), (5, 5, 10), (1, 2, 3), (200, 255, 9)].map(|(a, b, c)| Rules::new(a, b, c).unwrap());
    let under = |rules| Generator::new(20, 20).grass(0.3).seed(1).rules(rules).generate().unwrap();
    for (from, to) in all_rules.into_iter().flat_map(|from| all_rules.map(|to| (from, to))) {
        let mut world = under(from);
        world.set_rules(to).unwrap();
        assert_eq!(world, under(to));
    }
}
