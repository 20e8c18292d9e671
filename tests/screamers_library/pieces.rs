//! Cropping, pasting and changing the rules.

use screamers_core::{Animal, CropError, Generator, PasteError, Position, Rules, SizeError, Tile, World};

/// Grass, carcasses, timers and hunger of all kinds, and sheep that have drifted.
fn lived_in(rows: usize, columns: usize, rules: Rules, seed: u64) -> World {
    let mut world = Generator::new(rows, columns).sheep(0.3).wolves(0.1).rules(rules).seed(seed).generate().unwrap();
    (0..u64::from(rules.regrowth()) + 4).for_each(|_| world.tick());
    world
}

fn state(world: &World, row: usize, column: usize) -> (Option<Tile>, Option<Animal>) {
    let position = Position::new(row % world.rows(), column % world.columns());
    (world.tile(position), world.animal(position))
}

#[test]
fn a_crop_has_the_whole_state_and_wraps_as_often_as_it_must() {
    for rules in [Rules::CONTEST, Rules::new(9, 40, 30).unwrap()] {
        for (columns, corner, piece_columns) in
            [(5, 3, 300), (300, 290, 30), (300, 63, 200), (130, 1, 130), (64, 0, 64)]
        {
            let world = lived_in(7, columns, rules, 1);
            let piece = world.crop(Position::new(5, corner), 9, piece_columns).unwrap();
            assert_eq!(
                (piece.rows(), piece.columns(), piece.rules(), piece.turn()),
                (9, piece_columns, rules, world.turn())
            );
            for (Position { row, column }, _) in piece.tiles() {
                assert_eq!(state(&piece, row, column), state(&world, 5 + row, corner + column));
            }
            assert_eq!(piece.census().wolves, piece.animals().filter(|(_, animal)| animal.symbol() == 'W').count());
        }
    }
}

#[test]
fn a_paste_changes_its_own_tiles_and_no_others() {
    for (columns, corner, piece_columns) in [(300, 290, 30), (300, 63, 200), (130, 1, 130), (20, 19, 2)] {
        let before = lived_in(7, columns, Rules::CONTEST, 1);
        let piece = lived_in(4, piece_columns, Rules::CONTEST, 2);
        let mut world = before.clone();
        world.set_turn(99);
        world.paste(Position::new(5, corner), &piece).unwrap();
        assert_eq!(world.turn(), 99);
        for (Position { row, column }, _) in world.tiles() {
            let is_pasted = row < piece.rows() && column < piece.columns();
            let expected =
                if is_pasted { state(&piece, row, column) } else { state(&before, 5 + row, corner + column) };
            assert_eq!(state(&world, 5 + row, corner + column), expected);
        }
    }
}

#[test]
fn a_pasted_wolf_hunts() {
    let mut world: World = "S..\n...".parse().unwrap();
    world.paste(Position::new(1, 2), &"W".parse().unwrap()).unwrap();
    world.tick();
    assert_eq!((world.to_string().as_str(), world.census().sheep), ("...\nW..\n", 0));
}

#[test]
fn a_refused_crop_or_paste_names_its_cause_and_changes_nothing() {
    let before = lived_in(3, 4, Rules::CONTEST, 1);
    let mut world = before.clone();
    let outside = Position::new(3, 0);
    let corner = Position::new(0, 0);
    assert_eq!(world.crop(outside, 1, 1), Err(CropError::Outside(outside)));
    assert_eq!(world.crop(corner, 0, 1), Err(CropError::Size(SizeError::Empty)));
    assert_eq!(world.crop(corner, usize::MAX, 1), Err(CropError::Size(SizeError::SideTooLong)));
    assert_eq!(world.paste(outside, &before), Err(PasteError::Outside(outside)));
    for (rows, columns) in [(4, 1), (1, 5)] {
        let piece = World::new(rows, columns, Rules::CONTEST).unwrap();
        let refusal = world.paste(corner, &piece);
        assert!(matches!(refusal, Err(PasteError::TooLarge { rows: r, columns: c, .. }) if (r, c) == (rows, columns)));
    }
    assert_eq!(world, before);
}

#[test]
fn new_rules_keep_what_fits_and_cut_the_rest() {
    let (long, short) = (Rules::new(9, 40, 30).unwrap(), Rules::new(2, 3, 4).unwrap());
    for (from, to) in [(long, short), (long, Rules::CONTEST), (Rules::CONTEST, long), (Rules::CONTEST, short)] {
        let before = lived_in(6, 140, from, 1);
        let mut expected = World::new(6, 140, to).unwrap();
        expected.set_turn(before.turn());
        let mut pasted = expected.clone();
        for (position, tile) in before.tiles() {
            let tile = match tile {
                Tile::Soil { grass_in } => Tile::Soil { grass_in: grass_in.min(to.regrowth()) },
                other => other,
            };
            let animal = before.animal(position).map(|animal| match animal {
                Animal::Sheep { hunger } => Animal::Sheep { hunger: hunger.min(to.sheep_starvation() - 1) },
                Animal::Wolf { hunger } => Animal::Wolf { hunger: hunger.min(to.wolf_starvation() - 1) },
            });
            expected.set_tile(position, tile).unwrap();
            expected.set_animal(position, animal).unwrap();
        }
        let mut changed = before.clone();
        changed.set_rules(to).unwrap();
        pasted.paste(Position::new(0, 0), &before).unwrap();
        assert_eq!((&changed, &pasted), (&expected, &expected));
    }
}

#[test]
fn one_duration_changes_at_a_time() {
    let rules = Rules::CONTEST;
    let changed = [rules.with_regrowth(7), rules.with_sheep_starvation(7), rules.with_wolf_starvation(7)];
    assert_eq!(changed, [Rules::new(7, 5, 10), Rules::new(3, 7, 10), Rules::new(3, 5, 7)]);
    assert_eq!(
        rules.with_sheep_starvation(0).unwrap_err().to_string(),
        "sheep starvation must be from 1 to 255 turns, not 0"
    );
}

#[test]
fn a_copy_takes_the_place_of_a_world_of_any_shape() {
    let long = Rules::new(9, 40, 30).unwrap();
    let worlds =
        [lived_in(3, 4, Rules::CONTEST, 1), lived_in(9, 300, long, 2), lived_in(1100, 4100, Rules::CONTEST, 3)];
    for source in &worlds {
        for mut copy in worlds.clone() {
            copy.clone_from(source);
            assert!(copy == *source && source.try_clone().as_ref() == Ok(source));
        }
    }
}
