//! Worlds and costs that lead a run through every part of a jump.
//!
//! The worlds of `strategies` seldom have a wolf that completes a trap ahead of a sheep, or columns that stay crowded.

use proptest::prelude::*;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::worlds::edge_worlds;
use crate::engine::jump::Costs;
use crate::{Animal, Position, Rules, Tile, World};

/// Under these costs a run jumps as soon as it can, walks the laps of every crowded column, and reports every turn of a
/// hunt.
pub(super) const FREE: Costs = Costs { wolf_step: 0, lap_tile: 0, jump_turns: 0, least_jump: 0, turns_to_open: 0 };

/// Random costs, which make small worlds change between playing and jumping at many different moments.
pub(super) fn costs() -> impl Strategy<Value = Costs> {
    let among = |values: &[u64]| prop::sample::select(values.to_vec());
    let for_jumps = (among(&[0, 1, 5, 48]), among(&[0, 64]), among(&[0, 0, 20, 128]));
    (among(&[0, 0, 0, 1, 16]), among(&[0, 0, 1, 40]), for_jumps).prop_map(
        |(wolf_step, lap_tile, (jump_turns, least_jump, turns_to_open))| Costs {
            wolf_step,
            lap_tile,
            jump_turns,
            least_jump,
            turns_to_open,
        },
    )
}

/// Worlds in which wolves live long enough to make traps, among old carcasses and beside some full columns.
pub(super) fn hunts(size: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = World> {
    let among = |values: &[u32]| prop::sample::select(values.to_vec());
    let rules = (1..=4u8, prop_oneof![3 => 1..=5u8, 1 => 6..=12u8], prop_oneof![1..=15u8, 16..=90u8]);
    let percents = (among(&[3, 10, 20, 50]), among(&[0, 1, 3, 10]), among(&[0, 0, 5, 20, 50]), among(&[0, 0, 10, 40]));
    (size, rules, percents, any::<u64>()).prop_map(|((rows, columns), rules, (sheep, wolves, carcass, full), seed)| {
        let mut random = Pcg32::new(seed, 0);
        let mut chance = |percent| random.next_u32() % 100 < percent;
        let mut world = World::new(rows, columns, Rules::new(rules.0, rules.1, rules.2).unwrap()).unwrap();
        for column in 0..columns {
            let is_full = chance(full);
            for position in (0..rows).map(|row| Position { row, column }) {
                let wolf = (!is_full && chance(wolves)).then_some(Animal::Wolf { hunger: 0 });
                world
                    .set_animal(position, wolf.or((is_full || chance(sheep)).then_some(Animal::Sheep { hunger: 0 })))
                    .unwrap();
                if !is_full && chance(carcass) {
                    world.set_tile(position, Tile::Carcass).unwrap();
                }
            }
        }
        world
    })
}

/// Many wolves of every hunger, among well-spaced sheep on ground that is nearly all traps, and one full column.
pub(super) fn close_hunts() -> impl Strategy<Value = World> {
    (3..=8usize, 4..=9usize, 2..=6u8, 20..60u32, any::<u64>()).prop_map(
        |(pairs, columns, starvation, carcass, seed)| {
            let mut random = Pcg32::new(seed, 0);
            // Some wolves come round to the full column just as they would starve.
            let wolf_life = if seed % 3 == 0 { columns as u8 } else { 30 };
            let mut world = World::new(2 * pairs, columns, Rules::new(1, starvation, wolf_life).unwrap()).unwrap();
            for (row, column) in (0..2 * pairs).flat_map(|row| (0..columns).map(move |column| (row, column))) {
                let [ground, animal, hunger] = [(); 3].map(|()| random.next_u32() % 100);
                let is_sheep = column == 0 || row % 2 == 0 && animal < 70;
                let wolf = (animal >= 92).then_some(Animal::Wolf { hunger: hunger as u8 % wolf_life.min(25) });
                let position = Position { row, column };
                world.set_animal(position, if is_sheep { Some(Animal::Sheep { hunger: 0 }) } else { wolf }).unwrap();
                if column > 0 && ground < carcass {
                    world.set_tile(position, Tile::Carcass).unwrap();
                }
            }
            world
        },
    )
}

pub(super) fn any_world() -> impl Strategy<Value = World> {
    let sizes = prop_oneof![8 => (1..=40usize, 1..=14usize), 1 => (2..=14usize, 60..=300usize)];
    prop_oneof![8 => hunts(sizes), 1 => slow_grass(), 1 => patterns(), 3 => crowds(), 2 => edge_worlds()]
}

/// Open columns in which sheep starve faster than grass grows, so that the dead leave long trails.
pub(super) fn slow_grass() -> impl Strategy<Value = World> {
    let regrowth = prop_oneof![2..=9u8, 14..=18u8];
    (regrowth, 1..=4u8, 1..=4usize, 2..=7usize, any::<u64>()).prop_map(
        |(regrowth, starvation, sheep, columns, seed)| {
            let mut random = Pcg32::new(seed, 0);
            let gap = usize::from(regrowth) + 1 + seed as usize % 3;
            let mut world = World::new(sheep * gap, columns, Rules::new(regrowth, starvation, 60).unwrap()).unwrap();
            for position in positions(&world) {
                let [ground, animal, hunger] = [(); 3].map(|()| random.next_u32() % 100);
                world.set_tile(position, if ground < 4 { Tile::Carcass } else { Tile::Grass }).unwrap();
                let wolf = (animal < 8).then_some(Animal::Wolf { hunger: hunger as u8 % 60 });
                let is_sheep = (position.row + 3 * position.column) % gap == 0;
                world.set_animal(position, if is_sheep { Some(Animal::SHEEP) } else { wolf }).unwrap();
            }
            world
        },
    )
}

/// No wolves, and a repeating pattern of sheep in each column. In some columns the pattern does not divide the rows, or
/// the ground is random.
pub(super) fn patterns() -> impl Strategy<Value = World> {
    let rows = prop::sample::select(vec![12usize, 16, 30, 36]);
    (rows, 1..=3usize, any::<Rules>(), any::<u64>()).prop_map(|(rows, columns, rules, seed)| {
        let mut random = Pcg32::new(seed, 0);
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        let mut world = World::new(rows, columns, rules).unwrap();
        let lengths: Vec<_> = (1..=16).filter(|length| rows % length == 0).chain([7]).collect();
        for column in 0..columns {
            let length = lengths[below(lengths.len())];
            let pattern = below(1 << length);
            let has_rough_ground = below(3) == 0;
            for position in (0..rows).map(|row| Position { row, column }) {
                let is_sheep = pattern >> (position.row % length) & 1 == 1;
                world.set_animal(position, is_sheep.then_some(Animal::SHEEP)).unwrap();
                if has_rough_ground {
                    let soil = Tile::Soil { grass_in: 1 + below(rules.regrowth().into()) as u8 };
                    world.set_tile(position, if below(30) == 0 { Tile::Carcass } else { soil }).unwrap();
                }
            }
        }
        world
    })
}

/// No wolves, and columns of close sheep with any hunger, on any ground and under any rules. Some columns are copies of
/// others, and the tall ones have long gaps between their sheep.
pub(super) fn crowds() -> impl Strategy<Value = World> {
    let among = |values: &[usize]| prop::sample::select(values.to_vec());
    let size =
        prop_oneof![4 => (1..=24usize, 1..=4usize), 3 => (25..=150usize, 1..=2usize), 1 => (1..=9usize, 62..=132usize)];
    let duration = |short: u8| prop_oneof![6 => 1..=short, 3 => 1..=4 * short, 1 => 250..=255u8];
    let percents = (among(&[30, 60, 90, 100]), among(&[0, 0, 3, 20]), among(&[0, 0, 50, 90]), among(&[0, 100]));
    (size, duration(5), duration(12), percents, any::<u64>()).prop_map(
        |((rows, columns), regrowth, starvation, (sheep, carcass, grass, hungry), seed)| {
            let mut world = World::new(rows, columns, Rules::new(regrowth, starvation, 10).unwrap()).unwrap();
            for column in 0..columns {
                let mut random = Pcg32::new(seed, (column * column % 7) as u64);
                let mut below = |limit: usize| random.next_u32() as usize % limit;
                let gap = below(3) * below(rows) / 4;
                for position in (0..rows).map(|row| Position { row, column }) {
                    let hunger = if below(100) < hungry { below(starvation.into()) as u8 } else { 0 };
                    let is_sheep = position.row >= gap && below(100) < sheep;
                    world.set_animal(position, is_sheep.then_some(Animal::Sheep { hunger })).unwrap();
                    let soil = Tile::Soil { grass_in: 1 + below(regrowth.into()) as u8 };
                    let fertile = if below(100) < grass { Tile::Grass } else { soil };
                    world.set_tile(position, if below(100) < carcass { Tile::Carcass } else { fertile }).unwrap();
                }
            }
            world
        },
    )
}

fn positions(world: &World) -> Vec<Position> {
    world.tiles().map(|(position, _)| position).collect()
}
