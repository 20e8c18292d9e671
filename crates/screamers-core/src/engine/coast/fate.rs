//! A run to the end of time, which watches the deaths on its way.

use std::ops::ControlFlow;

use super::Costs;
use super::advance;
use super::run::Run;
use super::run::Stop;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::storage::census;
use crate::engine::storage::planes::Planes;
use crate::{Fate, FateError, Progress};

/// Its turns are counted from `turn`.
pub(crate) fn fate(
    mut planes: Planes,
    turn: u64,
    costs: Costs,
    observe: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Fate, FateError> {
    let mut run = Run::new(u64::MAX, LastDeaths::default(), observe);
    let coast = match advance::settle(&mut planes, &mut run, costs) {
        Ok(coast) => coast.expect("a run can pass 2^64 turns only by a jump"),
        Err(Stop::Cancelled) => return Err(FateError::Cancelled),
        Err(Stop::OutOfMemory) => return Err(FateError::OutOfMemory),
    };
    let when = |elapsed: u64| (elapsed > 0).then(|| turn.saturating_add(elapsed));
    Ok(Fate {
        last_wolf_death: when(run.deaths.wolf),
        last_death: when(run.deaths.wolf.max(run.deaths.sheep)),
        sheep: coast.survivors(),
        // Sheep of open columns starve only on carcasses, and in a cycle nothing dies.
        carcass: census::count(&planes.layout, planes.fields().carcass),
        period_laps: coast.period_laps(),
    })
}
