//! Runs to the end of time. They differ only in what they note of the deaths on the way.
//!
//! Each runs a copy of `world`, which stands at the turn `now`.

use super::costs::Costs;
use super::run::{Observer, Run, Stop};
use super::search::{self, Found};
use super::travel::Jump;
use crate::engine::play::death_log::{DeathLog, Tracked, Wanted};
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;
use crate::{Death, Fate, FateError, Position};

pub(crate) fn fate(world: &Planes, now: u64, costs: Costs, observe: Observer) -> Result<Fate, FateError> {
    let mut run = endless_run(DeathLog::new(Wanted::Last, world), observe);
    let (planes, jump) = run_copy(world, &mut run, costs).map_err(error)?;
    let last = run.deaths.last_deaths();
    let in_world_time = |turn| now.saturating_add(turn);
    Ok(Fate {
        last_wolf_death: last.wolf.map(in_world_time),
        last_death: last.wolf.max(last.sheep).map(in_world_time),
        sheep: jump.survivors(),
        // Sheep of open columns starve only on carcasses, and in a cycle nothing dies.
        carcass: census::count(&planes.layout, planes.fields().carcass),
        period_laps: jump.period_laps(planes.rows()),
    })
}

pub(crate) fn deaths(world: &Planes, now: u64, costs: Costs, observe: Observer) -> Result<Vec<Death>, FateError> {
    let mut run = endless_run(DeathLog::new(Wanted::All, world), observe);
    // The copy is freed before the deaths are spelt out.
    run_copy(world, &mut run, costs).map_err(error)?;
    run.deaths.into_deaths(now).map_err(|_| FateError::OutOfMemory)
}

/// An animal must stand at `start`.
pub(crate) fn death_of(
    world: &Planes,
    now: u64,
    start: Position,
    costs: Costs,
    observe: Observer,
) -> Result<Option<Death>, FateError> {
    let mut run = endless_run(DeathLog::new(Wanted::One(Tracked::new(world, start)), world), observe);
    match run_copy(world, &mut run, costs) {
        Ok(_) | Err(Stop::Answered) => {}
        Err(stop) => return Err(error(stop)),
    }
    Ok(run.deaths.into_deaths(now).map_err(|_| FateError::OutOfMemory)?.pop())
}

fn endless_run(deaths: DeathLog, observe: Observer) -> Run {
    let mut run = Run::new(u64::MAX, observe);
    run.deaths = deaths;
    run
}

/// Runs a copy until every column has settled, and notes the deaths that the traps still hold in store.
fn run_copy(world: &Planes, run: &mut Run, costs: Costs) -> Result<(Planes, Jump), Stop> {
    let mut planes = world.try_clone()?;
    let Found::Settled(jump) = search::settle(&mut planes, run, costs)? else {
        unreachable!("a run can pass 2^64 turns only by a jump")
    };
    jump.note_starvations(run.total(), &mut run.deaths)?;
    Ok((planes, jump))
}

fn error(stop: Stop) -> FateError {
    match stop {
        Stop::Cancelled | Stop::Answered => FateError::Cancelled,
        Stop::OutOfMemory => FateError::OutOfMemory,
    }
}
