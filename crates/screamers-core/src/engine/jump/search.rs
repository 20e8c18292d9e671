//! The one search that every long run makes: play until jumping is cheaper, and jump until every column has settled.

use super::costs::Costs;
use super::run::{Run, Stop};
use super::travel::{Jump, Travelled};
use crate::engine::storage::planes::Planes;

#[expect(clippy::large_enum_variant, reason = "there is one for each run, and a box would cost an allocation")]
pub(super) enum Found {
    /// No wolf is left, and the future of every column is known. The jump has not landed.
    Settled(Jump),
    /// The run came to its last turn first.
    EndOfRun,
}

pub(super) fn settle(planes: &mut Planes, run: &mut Run, costs: Costs) -> Result<Found, Stop> {
    while costs.has_room_for_jump(planes, run.left()) {
        let Some(crowded) = costs.columns_to_pen(planes, run.done()) else {
            let turns = costs.turns_to_next_look(planes, run.done());
            if !costs.has_room_for_jump(planes, run.left().saturating_sub(turns)) {
                break;
            }
            run.play(planes, turns)?;
            continue;
        };
        let mut jump = Jump::start(planes, crowded, run, costs)?;
        let travelled = jump.travel(planes, run, costs);
        if let Ok(Travelled::Settled) = travelled {
            return Ok(Found::Settled(jump));
        }
        if !matches!(travelled, Err(Stop::OutOfMemory)) {
            jump.land(planes, run)?;
        }
        travelled?;
    }
    run.play(planes, run.left())?;
    Ok(Found::EndOfRun)
}
