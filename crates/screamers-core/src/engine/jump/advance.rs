//! A run to a given turn.

use super::costs::Costs;
use super::plan;
use super::run::{Run, Stop};
use crate::SizeError;
use crate::engine::storage::planes::Planes;

/// Runs the world to the end of `run`. If that is cancelled or memory is refused, the world stands at [`Run::done`].
pub(crate) fn advance(planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<(), SizeError> {
    let outcome =
        plan::outlast_wolves(planes, run, costs).and_then(|jump| jump.map_or(Ok(()), |jump| jump.finish(run)));
    match outcome {
        Ok(()) | Err(Stop::Cancelled | Stop::Answered) => Ok(()),
        Err(Stop::OutOfMemory) => Err(SizeError::OutOfMemory),
    }
}
