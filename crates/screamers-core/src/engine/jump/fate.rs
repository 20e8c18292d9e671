//! Runs that go on until the world repeats. They differ only in what they record of the deaths on the way.
//!
//! Each runs a copy of `world`, which stands at the turn `now`.

use super::costs::Costs;
use super::plan;
use super::run::{Observer, Run, Stop};
use crate::engine::play::death_log::{DeathLog, Tracked, Wanted};
use crate::engine::storage::planes::Planes;
use crate::{Death, Fate, FateError, Position};

pub(crate) fn fate(world: &Planes, now: u64, costs: Costs, observe: Observer) -> Result<Fate, FateError> {
    let mut run = Run::endless(DeathLog::new(Wanted::Last, world), observe);
    let fate = settle_copy(world, &mut run, costs).map_err(error)?;
    let in_world_time = |turn: Option<u64>| turn.map(|turn| now.saturating_add(turn));
    Ok(Fate {
        last_wolf_death: in_world_time(fate.last_wolf_death),
        last_death: in_world_time(fate.last_death),
        ..fate
    })
}

pub(crate) fn deaths(world: &Planes, now: u64, costs: Costs, observe: Observer) -> Result<Vec<Death>, FateError> {
    list(world, now, Wanted::All, costs, observe)
}

/// Returns the death of the animal at `start`. The caller must have checked that there is one.
pub(crate) fn death_of(
    world: &Planes,
    now: u64,
    start: Position,
    costs: Costs,
    observe: Observer,
) -> Result<Option<Death>, FateError> {
    Ok(list(world, now, Wanted::One(Tracked::new(world, start)), costs, observe)?.pop())
}

fn list(world: &Planes, now: u64, wanted: Wanted, costs: Costs, observe: Observer) -> Result<Vec<Death>, FateError> {
    let mut run = Run::endless(DeathLog::new(wanted, world), observe);
    match settle_copy(world, &mut run, costs) {
        Ok(_) | Err(Stop::Answered) => run.deaths.into_deaths(now).map_err(|_| FateError::OutOfMemory),
        Err(stop) => Err(error(stop)),
    }
}

fn settle_copy(world: &Planes, run: &mut Run, costs: Costs) -> Result<Fate, Stop> {
    let mut copy = world.try_clone()?;
    plan::outlast_wolves(&mut copy, run, costs)?.expect("nobody can play 2^64 turns without a jump").settle(run)
}

fn error(stop: Stop) -> FateError {
    match stop {
        Stop::Cancelled | Stop::Answered => FateError::Cancelled,
        Stop::OutOfMemory => FateError::OutOfMemory,
    }
}
