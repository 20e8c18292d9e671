//! Sets of positions: refusals, and the statistics of `sample`. `tests/properties/sets.rs` has their meaning.

use std::panic;

use screamers_core::{
    Animal, Direction, EditError, Generator, MaskError, Position, PositionSet, SizeError, Tile, World,
};

fn full(rows: usize, columns: usize) -> PositionSet {
    !PositionSet::new(rows, columns).unwrap()
}

fn panic_message<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> String {
    *panic::catch_unwind(work).err().expect("it should panic").downcast().unwrap()
}

/// Checks that a set has each of its tiles by a chance, to within five standard deviations.
#[track_caller]
fn assert_rate(set: &PositionSet, tiles: usize, chance: f64) {
    let mean = tiles as f64 * chance;
    let deviation = (mean * (1.0 - chance)).sqrt();
    assert!((set.len() as f64 - mean).abs() <= 5.0 * deviation, "{} of {tiles} at a chance of {chance}", set.len());
}

#[test]
fn sheep_and_wolves_that_breed_live_on() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = Generator::new(200, 201).sheep(0.1).wolves(0.02).grass(1.0).seed(1).generate()?;
    let soil = Tile::Soil { grass_in: world.rules().regrowth() };
    let mut wolves = Vec::new();
    for turn in 0..500 {
        let events = world.tick_with_sets();
        let way = Direction::ALL[turn as usize % 4];
        let cubs = events.sheep_eaten.sample(0.8, 3 * turn).shifted(way) - world.occupied();
        world.set_animals(&cubs, Some(Animal::WOLF))?;
        let lambs = events.grass_eaten.sample(0.2, 3 * turn + 1).shifted(way) - world.occupied();
        world.set_animals(&lambs, Some(Animal::SHEEP))?;
        world.set_tiles(&world.carcasses().sample(0.05, 3 * turn + 2), soil)?;
        wolves.push(world.census().wolves);
    }
    assert_eq!((world.sheep() | &world.wolves()).len(), world.animals().count());
    // The Python package's tests assert the same numbers for the same model.
    let census = world.census();
    assert_eq!(
        [census.sheep, census.wolves, census.soil, census.grass, census.carcass],
        [6789, 233, 12004, 21553, 6643]
    );
    let late = &wolves[100..];
    assert!(*late.iter().max().unwrap() > late.iter().min().unwrap() * 5 / 4, "the numbers should swing");
    Ok(())
}

#[test]
fn an_edit_that_is_refused_leaves_the_world_as_it_was() {
    let start: World = "S..\n.W.".parse().unwrap();
    let mut world = start.clone();
    for (rows, columns) in [(3, 2), (2, 4), (1, 3)] {
        let message = format!("the set is {rows} by {columns}, but the world is 2 by 3");
        assert_eq!(world.set_tiles(&full(rows, columns), Tile::Grass).unwrap_err().to_string(), message);
        assert_eq!(world.set_animals(&full(rows, columns), None).unwrap_err().to_string(), message);
        assert_eq!(world.move_animals(&full(rows, columns), Direction::East).unwrap_err().to_string(), message);
    }
    for set in [full(2, 3), !full(2, 3)] {
        for grass_in in [0, 4] {
            assert_eq!(world.set_tiles(&set, Tile::Soil { grass_in }), Err(EditError::Timer { grass_in, regrowth: 3 }));
        }
        for (animal, hunger) in [(Animal::Sheep { hunger: 5 }, 5), (Animal::Wolf { hunger: 10 }, 10)] {
            assert_eq!(world.set_animals(&set, Some(animal)), Err(EditError::Hunger { hunger, starvation: hunger }));
        }
    }
    assert_eq!(world, start);
}

#[test]
fn sets_of_different_sizes_are_unequal_and_cannot_be_combined() {
    // Both take the same memory.
    let (set, other) = (!full(2, 3), !full(2, 4));
    assert_ne!(set, other);
    let messages = [
        panic_message(|| &set & &other),
        panic_message(|| set.clone() | &other),
        panic_message(|| &set ^ other.clone()),
        panic_message(|| set.clone() - other.clone()),
        panic_message(|| set.is_subset(&other)),
        panic_message(|| set.is_superset(&other)),
        panic_message(|| set.is_disjoint(&other)),
    ];
    assert_eq!(messages, ["one set is 2 by 3, and the other 2 by 4"; 7]);
}

#[test]
fn a_position_outside_the_grid_is_never_a_member() {
    let mut set = full(2, 3);
    for outside in [Position::new(2, 0), Position::new(0, 3), Position::new(0, 4), Position::new(usize::MAX, 0)] {
        assert!(!set.contains(outside) && !set.remove(outside));
        assert_eq!(panic_message(|| full(2, 3).insert(outside)), format!("{outside} is outside a grid of 2 by 3"));
    }
    assert_eq!(set.len(), 6);
}

#[test]
fn a_set_has_the_limits_of_a_world() {
    assert_eq!(PositionSet::new(0, 5), Err(SizeError::Empty));
    assert_eq!(PositionSet::new(usize::MAX, 2), Err(SizeError::SideTooLong));
    assert_eq!(PositionSet::from_mask(5, 0, &[]), Err(MaskError::Size(SizeError::Empty)));
    assert_eq!(PositionSet::from_mask(2, 3, &[1; 5]).unwrap_err().to_string(), "the mask has 5 bytes for 6 tiles");
}

#[test]
fn a_set_prints_its_size_and_members() {
    let sheep = ".S\nS.".parse::<World>().unwrap().sheep();
    assert_eq!(format!("{sheep:?}"), "PositionSet of 2 by 2 {(0, 1), (1, 0)}");
}

#[test]
fn a_large_set_prints_a_summary_that_tells_it_from_others() {
    let half = full(1000, 1000).sample(0.5, 0);
    let [text, shifted] = [&half, &half.shifted(Direction::East)].map(|set| format!("{set:?}"));
    assert!(text.starts_with(&format!("PositionSet of 1000 by 1000 {{ len: {}, hash: ", half.len())), "{text}");
    assert!(text.len() < 100 && text != shifted);
    assert!(format!("{:?}", half.iter()).len() < 2000);

    let mut few = PositionSet::new(1000, 1000).unwrap();
    few.insert(Position::new(7, 900));
    assert_eq!(format!("{few:?}"), "PositionSet of 1000 by 1000 {(7, 900)}");
}

#[test]
fn the_memory_of_dropped_sets_is_reused_and_bounded() {
    let all = full(2000, 2000);
    let work = || drop(all.sample(0.3, 0).shifted(Direction::East) - &all);
    work();
    assert_eq!(allocation_counter::measure(work).count_total, 0);

    let many_sizes = || drop((0..40).map(|extra| full(6000 + extra, 6000)).collect::<Vec<_>>());
    assert!(allocation_counter::measure(many_sizes).bytes_current <= 32 << 20);
}

#[test]
fn a_sample_keeps_members_at_its_rate() {
    for (rows, columns) in [(1024, 1024), (30_000, 7), (3000, 100)] {
        let all = full(rows, columns);
        for (seed, chance) in (0..).zip([0.0, 1e-4, 0.003, 0.05, 0.2, 1.0 / 3.0, 0.5, 0.8, 0.9999, 1.0]) {
            assert_rate(&all.sample(chance, seed), all.len(), chance);
        }
    }
}

#[test]
fn every_tile_is_as_lucky_as_any_other() {
    const SEEDS: u64 = 2000;
    let all = full(3, 130);
    let mut kept = [[0; 130]; 3];
    for position in (0..SEEDS).flat_map(|seed| all.sample(0.3, seed)) {
        kept[position.row][position.column] += 1;
    }
    // The mean is 600 and the standard deviation 20.5.
    assert!(kept.as_flattened().iter().all(|times| (500..700).contains(times)), "{kept:?}");
}

#[test]
fn neighbouring_seeds_and_neighbouring_tiles_are_independent() {
    for (rows, columns) in [(512, 512), (20_000, 13)] {
        let all = full(rows, columns);
        for (seed, chance) in [(0, 0.5), (1, 0.2), (1 << 32, 0.8), (u64::MAX - 3, 0.05)] {
            let sample = all.sample(chance, seed);
            for other in [seed + 1, seed + 2, seed + 3, seed ^ 1 << 63] {
                assert_rate(&(&sample & all.sample(chance, other)), all.len(), chance * chance);
            }
            // Pairs of tiles that overlap are not independent of each other, so only a half of them is counted.
            let half = all.sample(0.5, 77);
            for (direction, steps) in [(Direction::East, 1), (Direction::East, 64), (Direction::South, 1)] {
                let shift = |set: &PositionSet| (0..steps).fold(set.clone(), |set, _| set.shifted(direction));
                let apart = &half - shift(&half);
                assert_rate(&(shift(&sample) & &sample & &apart), apart.len(), chance * chance);
            }
        }
    }
}

#[test]
fn a_seed_keeps_its_sample() {
    // A digest of the members, for a narrow grid, one of two words and a wide one.
    let digest = |set: PositionSet| {
        let number = |Position { row, column }| (row * 1000 + column) as u64;
        (set.len(), set.iter().map(number).fold(0, |digest: u64, number| (digest * 31 + number) % 1_000_000_007))
    };
    assert_eq!(digest(full(20, 20).sample(0.2, 0)), (68, 218_581_159));
    assert_eq!(digest(full(7, 100).sample(0.8, 1)), (556, 115_314_307));
    assert_eq!(digest(full(9, 300).sample(0.05, u64::MAX)), (119, 761_624_229));
    // Chances of one, two and three binary digits, one with many leading zeros, and a sparse set.
    let all = full(300, 700);
    let samples = [0.5, 0.25, 0.75, 0.625, 1e-4].map(|chance| digest(all.sample(chance, 2)));
    assert_eq!(
        samples,
        [
            (105_485, 989_996_052),
            (52_452, 42_463_102),
            (157_937, 830_271_826),
            (131_534, 172_469_733),
            (28, 492_115_646)
        ]
    );
    assert_eq!(digest(all.sample(0.01, 3).sample(1.0 / 3.0, 4)), (719, 896_594_039));
}

#[test]
fn a_chance_is_from_0_to_1() {
    for chance in [-0.1, 1.5, 20.0, f64::NAN] {
        let message = format!("a chance must be from 0 to 1, not {chance}");
        assert_eq!(panic_message(|| full(2, 2).sample(chance, 0)), message);
    }
}
