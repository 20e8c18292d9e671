//! A block of turns in a wide world.
//!
//! Nothing moves north, so a row can run ahead of the rows south of it. It only needs each row of sheep once the row to
//! its north is done with them. So each band plays a block in two halves, and hands its sheep south between them:
//!
//! ```text
//!            turn 1 2 3 4
//!     row 0       b b b b      a: the band's own sheep arrive
//!     row 1       a b b b      b: the sheep of the band to the north arrive
//!     row 2       a a b b
//!     row 3       a a a b
//! ```
//!
//! Within a half no two bands share any memory, and no row plays a turn twice.

use super::{Band, Block, L1_BYTES, cut};
use crate::SizeError;
use crate::engine::play::death_log::DeathLog;
use crate::engine::play::kernel_loop::{Arrival, WideRows};
use crate::engine::play::{dispatch, threads};
use crate::engine::storage::layout::Layout;
use crate::engine::storage::planes::Planes;

/// The most rows in a band. A block has no more turns than a band has rows.
const MAX_HEIGHT: usize = 256;

pub(super) fn play(planes: &mut Planes, block: Block, deaths: &mut DeathLog) -> Result<usize, SizeError> {
    let Block { now, max_turns, threads } = block;
    let rows = planes.rows();
    let layout = planes.layout;
    let count = rows.div_ceil(MAX_HEIGHT).next_multiple_of(threads).min(rows);
    // No sheep may cross a whole band in one block.
    let turns = max_turns.min(rows / count);

    let mut bands = cut(planes, count, deaths);
    threads::try_for_each(threads, &mut bands, &|band| play_half(band, &layout, now, turns, Half::OwnSheep))?;
    // These swaps hand each band's sheep to the next band south, and those of the last band to the first.
    let (first, rest) = bands.split_first_mut().expect("a world has a band");
    rest.iter_mut().for_each(|band| std::mem::swap(&mut first.strips.sheep, &mut band.strips.sheep));
    threads::try_for_each(threads, &mut bands, &|band| play_half(band, &layout, now, turns, Half::NorthernSheep))?;
    bands.into_iter().try_for_each(|band| deaths.merge(band.deaths))?;
    planes.drift = turns % rows;
    Ok(turns)
}

/// The halves `a` and `b` of the diagram above.
#[derive(PartialEq)]
enum Half {
    OwnSheep,
    NorthernSheep,
}

/// Plays a few rows through all their turns while they are in the first-level cache, and then the next few.
///
/// The sheep started the block `lead` rows north of the band. So after `elapsed` turns, row `r` of the band meets row
/// `r + lead - elapsed` of the sheep, if they have such a row. Each row of the band meets its sheep in the order of the
/// turns, because the turns count up. So does each row of sheep, because the rows are taken from north to south.
fn play_half(
    Band { strips, deaths }: &mut Band,
    layout: &Layout,
    now: u64,
    turns: usize,
    half: Half,
) -> Result<(), SizeError> {
    let row_words = layout.strip_words();
    let sheep_rows = strips.sheep.len() / row_words.sheep;
    let lead = if half == Half::OwnSheep { 0 } else { sheep_rows };
    // The wolves do not count towards the size, because most rows soon have none.
    let row_bytes = (row_words.soil + row_words.carcass + row_words.sheep) * size_of::<u64>();
    let rows_at_a_time = (L1_BYTES / row_bytes).max(1);
    for top in (0..strips.rows).step_by(rows_at_a_time) {
        let bottom = strips.rows.min(top + rows_at_a_time);
        for elapsed in 1..turns + 1 {
            let rows = top.max(elapsed.saturating_sub(lead))..bottom.min(sheep_rows + elapsed - lead);
            if !rows.is_empty() {
                let lane_of = |row| strips.first_lane + row * layout.row_lanes();
                let lanes = lane_of(rows.start)..lane_of(rows.end);
                let arrival = Arrival::Wide(WideRows {
                    first: rows.start,
                    first_of_sheep: rows.start + lead - elapsed,
                    count: rows.len(),
                });
                deaths.watch(now + elapsed as u64, lanes, |sink| dispatch::play(layout, strips, arrival, sink))?;
            }
        }
    }
    Ok(())
}
