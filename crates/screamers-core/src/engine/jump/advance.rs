//! A run to a given turn.

use super::costs::Costs;
use super::run::{Run, Stop};
use super::search::{self, Found};
use crate::SizeError;
use crate::engine::storage::planes::Planes;

/// Leaves the world at the turn that `run` tells, also when it is cancelled or memory is refused.
pub(crate) fn advance(planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<(), SizeError> {
    // With no animal, all that is left to happen is that the soil grows over.
    if run.total() >= planes.rules().regrowth().into() && !has_animals(planes) {
        planes.fields_mut().soil.words.fill(0);
        run.finish(planes.columns());
        return Ok(());
    }
    let outcome = search::settle(planes, run, costs).and_then(|found| match found {
        Found::Settled(jump) => jump.finish(planes, run),
        Found::EndOfRun => Ok(()),
    });
    match outcome {
        Ok(()) | Err(Stop::Cancelled | Stop::Answered) => Ok(()),
        Err(Stop::OutOfMemory) => Err(SizeError::OutOfMemory),
    }
}

fn has_animals(planes: &Planes) -> bool {
    planes.has_wolves() || planes.fields().sheep.words.iter().any(|&sheep| sheep != 0)
}
