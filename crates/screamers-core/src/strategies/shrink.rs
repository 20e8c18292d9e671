//! The steps that make a world simpler.
//!
//! Shrinking terminates because every step lowers one of these measures and raises none that is listed before it: the
//! tiles, the animals, the rules' distance from the contest's, the turn, the ground that is not fresh soil, the hunger.

use std::iter;
use std::ops::Range;

use crate::{Animal, Position, Rules, Tile, World};

/// A pass returns the steps of one kind for a world. The steps that simplify the most come first, because proptest
/// tries only 1,024 candidates by default.
pub(super) const PASSES: [fn(&World) -> Vec<Step>; 9] =
    [turns, contest_rules, cuts, animals, ground, folds, deaths, durations, hunger];

/// A pass divides a side or a list into at most this many parts, so that it has few steps even for a large world.
const MOST_PARTS: usize = 32;
/// The longest side that a world is folded to.
const FOLDED_SIDE: usize = 4;

/// Changes a world into a simpler one, or returns `None` if the step does not apply to that world.
pub(super) type Step = Box<dyn Fn(&mut World) -> Option<()>>;

/// Returns a step for each of the `choices`, which passes that choice to `change`.
fn steps<T: 'static>(choices: impl IntoIterator<Item = T>, change: fn(&mut World, &T) -> Option<()>) -> Vec<Step> {
    choices.into_iter().map(|choice| Box::new(move |world: &mut World| change(world, &choice)) as Step).collect()
}

fn turns(world: &World) -> Vec<Step> {
    steps(halvings(world.turn()), |world, &by| world.turn().checked_sub(by).map(|turn| world.set_turn(turn)))
}

fn contest_rules(_: &World) -> Vec<Step> {
    steps([Rules::CONTEST], |world, &rules| world.set_rules(rules).ok())
}

/// Moves one duration at a time towards the contest's. This pass comes late, because a long duration can let a smaller
/// world fail the test.
fn durations(_: &World) -> Vec<Step> {
    let singly = |by| [[by, 0, 0], [0, by, 0], [0, 0, by]];
    steps([u8::MAX, 32, 8, 1].into_iter().flat_map(singly), |world, &[regrowth, sheep, wolves]| {
        let rules = world.rules();
        let near = |duration: fn(Rules) -> u8, by| {
            duration(Rules::CONTEST).clamp(duration(rules).saturating_sub(by), duration(rules).saturating_add(by))
        };
        let regrowth = near(Rules::regrowth, regrowth);
        let nearer = Rules::new(regrowth, near(Rules::sheep_starvation, sheep), near(Rules::wolf_starvation, wolves));
        world.set_rules(nearer.ok()?).ok()
    })
}

/// Takes out some rows or some columns, and closes the gap.
fn cuts(world: &World) -> Vec<Step> {
    let rows = parts(world.rows()).map(|rows| (rows, 0..0));
    let columns = parts(world.columns()).map(|columns| (0..0, columns));
    steps(rows.chain(columns), |world, (rows, columns)| {
        if rows.end > world.rows() || columns.end > world.columns() {
            return None;
        }
        let close = |index, gap: &Range<usize>| match index {
            _ if index < gap.start => Some(index),
            _ if index < gap.end => None,
            _ => Some(index - gap.len()),
        };
        let destination = |from: Position| Some(Position::new(close(from.row, rows)?, close(from.column, columns)?));
        rearrange(world, world.rows() - rows.len(), world.columns() - columns.len(), destination)
    })
}

/// Wraps the world round a smaller torus.
fn folds(_: &World) -> Vec<Step> {
    let with_rows = |rows| (1..=FOLDED_SIDE).map(move |columns| (rows, columns));
    let mut sizes: Vec<_> = (1..=FOLDED_SIDE).flat_map(with_rows).collect();
    sizes.sort_by_key(|(rows, columns)| rows * columns);
    steps(sizes, |world, &(rows, columns)| {
        if rows * columns >= world.rows() * world.columns() {
            return None;
        }
        rearrange(world, rows, columns, |from| Some(Position::new(from.row % rows, from.column % columns)))
    })
}

/// Plays turns in which an animal dies, because the test may need only that animal's carcass in order to fail.
fn deaths(_: &World) -> Vec<Step> {
    steps(halvings(256), |world, &turns| {
        let (turn, animals) = (world.turn(), world.animals().count());
        world.advance(turns);
        world.set_turn(turn);
        (world.animals().count() < animals).then_some(())
    })
}

fn animals(world: &World) -> Vec<Step> {
    let groups = groups(world.animals().map(|(position, _)| position));
    steps(groups, |world, group| group.iter().try_for_each(|&at| world.set_animal(at, None).ok()))
}

fn ground(world: &World) -> Vec<Step> {
    let changed = world.tiles().filter(|&(_, tile)| tile != fresh_soil(world));
    let groups = groups(changed.map(|(position, _)| position));
    steps(groups, |world, group| group.iter().try_for_each(|&at| world.set_tile(at, fresh_soil(world)).ok()))
}

fn hunger(world: &World) -> Vec<Step> {
    let hungry = || world.animals().filter(|(_, animal)| animal.hunger() > 0).map(|(position, _)| position);
    let lower = |by| groups(hungry()).map(move |group| (group, by));
    steps([u8::MAX, 16, 1].into_iter().flat_map(lower), |world, (group, by)| {
        group.iter().try_for_each(|&at| world.set_animal(at, Some(less_hungry(world.animal(at)?, *by))).ok())
    })
}

/// Returns the number, its half, and so on down to 1.
fn halvings(number: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(number), |number| Some(number / 2)).take_while(|&number| number > 0)
}

/// Returns the whole of `0..length`, then its halves, its quarters and so on. Parts of one size come from last to
/// first, so that cutting one out does not move those that are still to be tried.
fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = halvings(length as u64).map(|size| size as usize).filter(move |size| size * MOST_PARTS >= length);
    sizes.flat_map(move |size| (0..length).step_by(size).rev().map(move |start| start..length.min(start + size)))
}

fn groups(positions: impl Iterator<Item = Position>) -> impl Iterator<Item = Vec<Position>> {
    let positions: Vec<_> = positions.collect();
    parts(positions.len()).map(move |part| positions[part].to_vec())
}

/// Gives the world a new size, and moves its animals and its ground that is not fresh soil to their `destination`. If
/// several land on one tile, the last one stays.
fn rearrange(
    world: &mut World,
    rows: usize,
    columns: usize,
    destination: impl Fn(Position) -> Option<Position>,
) -> Option<()> {
    let mut new = World::new(rows, columns, world.rules()).ok()?;
    new.set_turn(world.turn());
    for (from, tile) in world.tiles() {
        let Some(to) = destination(from) else { continue };
        if tile != fresh_soil(world) {
            new.set_tile(to, tile).ok()?;
        }
        if let Some(animal) = world.animal(from) {
            new.set_animal(to, Some(animal)).ok()?;
        }
    }
    *world = new;
    Some(())
}

fn less_hungry(animal: Animal, by: u8) -> Animal {
    let hunger = animal.hunger().saturating_sub(by);
    if animal.is_wolf() { Animal::Wolf { hunger } } else { Animal::Sheep { hunger } }
}

fn fresh_soil(world: &World) -> Tile {
    Tile::Soil { grass_in: world.rules().regrowth() }
}
