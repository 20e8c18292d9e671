//! A run of many turns: play them until coasting is cheaper, and jump once every column has settled.

use std::ops::ControlFlow;

use super::run::Run;
use super::run::Stop;
use super::{Coast, Costs};
use crate::Progress;
use crate::engine::play::death_log::LastDeaths;
use crate::engine::storage::planes::Planes;

/// The fewest turns between two looks at whether coasting pays. A look costs about as much as three.
const MIN_TURNS_BETWEEN_LOOKS: u64 = 16;

/// Returns the turns done, as an error if memory was refused.
pub(crate) fn advance(
    planes: &mut Planes,
    turns: u64,
    costs: Costs,
    observe: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<u64, u64> {
    let mut run = Run::new(turns, LastDeaths::UNWATCHED, observe);
    // With no animal, all that is left to happen is that the soil grows over.
    let outlasts_soil = turns >= planes.layout.rules.regrowth().into();
    if outlasts_soil && !planes.has_wolves() && planes.fields().sheep.words.iter().all(|&sheep| sheep == 0) {
        planes.fields_mut().soil.words.fill(0);
        run.progress.done = turns;
        run.settle(planes.layout.columns);
        let _ = run.report();
        return Ok(turns);
    }
    match settle(planes, &mut run, costs) {
        Ok(Some(coast)) => coast.jump(planes, &mut run),
        Ok(None) | Err(Stop::Cancelled) => {}
        Err(Stop::OutOfMemory) => return Err(run.done()),
    }
    Ok(run.done())
}

/// Goes on until the run is over, or until it returns a coast on which every column has settled.
pub(crate) fn settle(planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<Option<Coast>, Stop> {
    while costs.is_long(planes, run.left()) {
        let Some(crowded) = costs.columns_to_pen(planes, run.done()) else {
            let to_next_look = (run.done() / 2).max(MIN_TURNS_BETWEEN_LOOKS);
            if !costs.is_long(planes, run.left().saturating_sub(to_next_look)) {
                break;
            }
            run.play(planes, to_next_look)?;
            continue;
        };
        let mut coast = Coast::start(planes, crowded, run)?;
        match coast.travel(planes, run, costs) {
            Ok(true) => return Ok(Some(coast)),
            unsettled => {
                coast.stop(planes, run);
                unsettled?;
            }
        }
    }
    run.play(planes, run.left())?;
    Ok(None)
}
