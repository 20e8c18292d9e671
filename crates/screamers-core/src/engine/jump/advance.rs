//! A run to a given turn.

use super::costs::Costs;
use super::plan;
use super::run::{Run, Stop};
use crate::SizeError;
use crate::engine::storage::planes::Planes;

/// Runs the world to the end of `run`. If that is cancelled or memory is refused, the world stands at [`Run::done`].
pub(crate) fn advance(planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<(), SizeError> {
    // Without animals, nothing happens except that all soil becomes grass.
    if run.total() >= planes.rules().regrowth().into() && !has_animals(planes) {
        planes.fields_mut().soil.words.fill(0);
        run.finish(planes.columns());
        return Ok(());
    }
    let outcome =
        plan::outlast_wolves(planes, run, costs).and_then(|jump| jump.map_or(Ok(()), |jump| jump.finish(run)));
    match outcome {
        Ok(()) | Err(Stop::Cancelled | Stop::Answered) => Ok(()),
        Err(Stop::OutOfMemory) => Err(SizeError::OutOfMemory),
    }
}

fn has_animals(planes: &Planes) -> bool {
    planes.has_wolves() || planes.fields().sheep.words.iter().any(|&sheep| sheep != 0)
}
