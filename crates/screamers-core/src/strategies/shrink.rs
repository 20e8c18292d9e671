//! The steps that make a world simpler.
//!
//! Shrinking terminates because every step lowers one of these measures and raises none that is listed before it: the
//! tiles, the animals, the rules' distance from the contest's, the turn, the ground that is not fresh soil, the hunger.

use std::iter;
use std::ops::Range;

use crate::{Animal, Position, Rules, Tile, World};

/// Each pass lists steps of one kind. The largest come first, because proptest tries only 1,024 candidates by default.
pub(super) const PASSES: [fn(&World) -> Vec<Step>; 9] =
    [turns, contest_rules, cuts, animals, ground, folds, deaths, durations, hunger];

/// A pass divides a side or a list into at most this many parts, so that it has few steps even for a large world.
const MOST_PARTS: usize = 32;
/// The longest side that a world is folded to.
const FOLDED_SIDE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

pub(super) enum Step {
    LowerTurn(u64),
    /// Moves the three durations towards the contest's, by up to so many turns each.
    NearContest([u8; 3]),
    /// Takes out rows and columns, and closes the gaps.
    Cut(Range<usize>, Range<usize>),
    /// Wraps the world round a smaller torus.
    Fold(Size),
    /// Plays turns in which an animal dies. Its carcass may be all that the failure needs of it.
    Play(u64),
    RemoveAnimals(Vec<Position>),
    ClearGround(Vec<Position>),
    LowerHunger(Vec<Position>, u8),
}

fn turns(world: &World) -> Vec<Step> {
    halvings(world.turn()).map(Step::LowerTurn).collect()
}

fn contest_rules(_: &World) -> Vec<Step> {
    vec![Step::NearContest([u8::MAX; 3])]
}

/// Changes one duration at a time. This comes late, because a long duration can let a smaller world fail the test.
fn durations(_: &World) -> Vec<Step> {
    let singly = |by| [[by, 0, 0], [0, by, 0], [0, 0, by]];
    [u8::MAX, 32, 8, 1].into_iter().flat_map(singly).map(Step::NearContest).collect()
}

fn cuts(world: &World) -> Vec<Step> {
    let rows = parts(world.rows()).map(|rows| Step::Cut(rows, 0..0));
    let columns = parts(world.columns()).map(|columns| Step::Cut(0..0, columns));
    rows.chain(columns).collect()
}

fn folds(_: &World) -> Vec<Step> {
    let with_rows = |rows| (1..=FOLDED_SIDE).map(move |columns| Size { rows, columns });
    let mut sizes: Vec<_> = (1..=FOLDED_SIDE).flat_map(with_rows).collect();
    sizes.sort_by_key(|size| size.rows * size.columns);
    sizes.into_iter().map(Step::Fold).collect()
}

fn deaths(_: &World) -> Vec<Step> {
    halvings(256).map(Step::Play).collect()
}

fn animals(world: &World) -> Vec<Step> {
    groups(world.animals().map(|(position, _)| position)).map(Step::RemoveAnimals).collect()
}

fn ground(world: &World) -> Vec<Step> {
    let changed = world.tiles().filter(|&(_, tile)| tile != fresh_soil(world));
    groups(changed.map(|(position, _)| position)).map(Step::ClearGround).collect()
}

fn hunger(world: &World) -> Vec<Step> {
    let hungry = || world.animals().filter(|(_, animal)| animal.hunger() > 0).map(|(position, _)| position);
    let lower = |by| groups(hungry()).map(move |group| Step::LowerHunger(group, by));
    [u8::MAX, 16, 1].into_iter().flat_map(lower).collect()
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

impl Step {
    /// Returns the simpler world, or `None` if the step does not apply or changes nothing.
    pub(super) fn apply(&self, world: &World) -> Option<World> {
        let mut simpler = world.clone();
        match self {
            Self::LowerTurn(by) => simpler.set_turn(world.turn().checked_sub(*by)?),
            Self::NearContest(by) => simpler.set_rules(near_contest(world.rules(), *by)?).ok()?,
            Self::Cut(rows, columns) => simpler = cut(world, rows, columns)?,
            Self::Fold(size) => simpler = fold(world, *size)?,
            Self::Play(turns) => simpler = play(world, *turns)?,
            Self::RemoveAnimals(group) => group.iter().try_for_each(|&at| simpler.set_animal(at, None)).ok()?,
            Self::ClearGround(group) => {
                group.iter().try_for_each(|&at| simpler.set_tile(at, fresh_soil(world))).ok()?
            }
            Self::LowerHunger(group, by) => {
                for &at in group {
                    simpler.set_animal(at, world.animal(at).map(|animal| less_hungry(animal, *by))).ok()?;
                }
            }
        }
        (simpler != *world).then_some(simpler)
    }
}

fn near_contest(rules: Rules, [regrowth, sheep, wolves]: [u8; 3]) -> Option<Rules> {
    let near = |duration: fn(Rules) -> u8, by| {
        duration(Rules::CONTEST).clamp(duration(rules).saturating_sub(by), duration(rules).saturating_add(by))
    };
    let regrowth = near(Rules::regrowth, regrowth);
    Rules::new(regrowth, near(Rules::sheep_starvation, sheep), near(Rules::wolf_starvation, wolves)).ok()
}

fn cut(world: &World, rows: &Range<usize>, columns: &Range<usize>) -> Option<World> {
    if rows.end > world.rows() || columns.end > world.columns() {
        return None;
    }
    let close = |index, gap: &Range<usize>| match index {
        _ if index < gap.start => Some(index),
        _ if index < gap.end => None,
        _ => Some(index - gap.len()),
    };
    let size = Size { rows: world.rows() - rows.len(), columns: world.columns() - columns.len() };
    rearrange(world, size, |from| Some(Position::new(close(from.row, rows)?, close(from.column, columns)?)))
}

fn fold(world: &World, size: Size) -> Option<World> {
    if size.rows * size.columns >= world.rows() * world.columns() {
        return None;
    }
    rearrange(world, size, |from| Some(Position::new(from.row % size.rows, from.column % size.columns)))
}

/// Copies the animals and the ground that is not fresh soil to their `destination` in a new world. If several land on
/// one tile, the last one stays.
fn rearrange(world: &World, size: Size, destination: impl Fn(Position) -> Option<Position>) -> Option<World> {
    let mut new = World::new(size.rows, size.columns, world.rules()).ok()?;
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
    Some(new)
}

fn play(world: &World, turns: u64) -> Option<World> {
    let mut later = world.clone();
    later.advance(turns);
    later.set_turn(world.turn());
    (later.animals().count() < world.animals().count()).then_some(later)
}

fn less_hungry(animal: Animal, by: u8) -> Animal {
    let hunger = animal.hunger().saturating_sub(by);
    if animal.is_wolf() { Animal::Wolf { hunger } } else { Animal::Sheep { hunger } }
}

fn fresh_soil(world: &World) -> Tile {
    Tile::Soil { grass_in: world.rules().regrowth() }
}
