//! A block of turns in a wide world.
//!
//! Nothing moves north, so a row can run ahead of the rows south of it: it only needs each row of sheep once the row
//! to the north is done with it. The world is cut into bands of rows, and a block of turns has two halves:
//!
//! ```text
//!            turn 1 2 3 4
//!     row 0       b b b b      a: the band's own sheep arrive
//!     row 1       a b b b      b: the sheep of the band to the north arrive
//!     row 2       a a b b
//!     row 3       a a a b
//! ```
//!
//! Within a half no two bands share anything, and no row is ever played twice.

use std::mem;

use super::death_log::DeathLog;
use super::kernel_loop::{Arrival, Land};
use super::turn::PATCH_BYTES;
use super::{dispatch, threads};
use crate::SizeError;
use crate::engine::storage::layout::{Fields, Layout};
use crate::engine::storage::planes::{Parts, Planes};

/// A band's sheep should fit in the second-level cache.
const BAND_BYTES: usize = 256 << 10;
/// The limits of a band's height, and so of a block's turns.
const MIN_HEIGHT: usize = 16;
const MAX_HEIGHT: usize = 256;

/// Plays 1 to `limit` turns after the turn `now`, and returns how many.
pub(super) fn play(
    planes: &mut Planes,
    now: u64,
    limit: usize,
    threads: usize,
    deaths: &mut DeathLog,
) -> Result<usize, SizeError> {
    let rows = planes.rows();
    let layout = planes.layout;
    let row_words = layout.words(layout.row_lanes());
    let height = (BAND_BYTES / (row_words.sheep * size_of::<u64>())).clamp(MIN_HEIGHT, MAX_HEIGHT);
    let count = rows.div_ceil(height).next_multiple_of(threads).min(rows);
    // Most rows soon have no wolves, and then that field is not touched.
    let row_bytes = (row_words.soil + row_words.carcass + row_words.sheep) * size_of::<u64>();
    let block = Block {
        now,
        // No sheep may cross a whole band.
        turns: limit.min(rows / count),
        patch_rows: (PATCH_BYTES / row_bytes).max(1),
        sheep_stride: row_words.sheep,
        layout,
    };

    let mut bands = cut(planes, count, deaths);
    threads::try_for_each(threads, &mut bands, &|band| band.play(&block, 0))?;
    pass_sheep_south(&mut bands);
    threads::try_for_each(threads, &mut bands, &|band| band.play(&block, band.sheep.len() / block.sheep_stride))?;
    bands.into_iter().try_for_each(|band| deaths.merge(band.deaths))?;
    planes.drift = block.turns % rows;
    Ok(block.turns)
}

/// Cuts the world into `count` bands of nearly equal height, each with the sheep that stand on it.
fn cut<'a>(planes: &'a mut Planes, count: usize, deaths: &DeathLog) -> Vec<Band<'a>> {
    let rows = planes.rows();
    let drift = mem::take(&mut planes.drift);
    let Parts { layout, mut words, mut wolf_flags } = planes.parts();
    words.sheep.rotate_right(layout.words(layout.lanes(drift)).sheep);
    let mut bands = Vec::new();
    let mut first_lane = 0;
    for band in 0..count {
        let height = (rows + band) / count;
        let lengths = layout.words(layout.lanes(height));
        let Fields { soil, carcass, sheep, wolves } =
            words.each_mut().zip(lengths).map(|(rest, length)| take(rest, length));
        let wolf_flags = take(&mut wolf_flags, height);
        let land = Land { first_lane, strip_lanes: layout.row_lanes(), soil, carcass, wolves, wolf_flags };
        bands.push(Band { land, sheep, deaths: deaths.fork() });
        first_lane += layout.lanes(height);
    }
    bands
}

fn take<'a, T>(rest: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    rest.split_off_mut(..length).expect("the bands' heights add up to the rows")
}

fn pass_sheep_south(bands: &mut [Band]) {
    if let [first, rest @ ..] = bands {
        for band in rest {
            mem::swap(&mut first.sheep, &mut band.sheep);
        }
    }
}

struct Block {
    now: u64,
    turns: usize,
    /// The rows that play all their turns together, before the next ones start.
    patch_rows: usize,
    sheep_stride: usize,
    layout: Layout,
}

struct Band<'a> {
    land: Land<'a>,
    sheep: &'a mut [u64],
    deaths: DeathLog,
}

impl Band<'_> {
    /// Plays half a block. The band's sheep started it `lead` rows north of the band's land.
    ///
    /// After `elapsed` turns, row r of the land meets row r + lead - elapsed of the sheep, if they have such a row. So a
    /// row of land meets its sheep in the order of the turns, and a row of sheep its land: within a patch because the
    /// turns count up, and between patches because they go from north to south, as the sheep do.
    fn play(&mut self, block: &Block, lead: usize) -> Result<(), SizeError> {
        let height = self.land.wolf_flags.len();
        let sheep_rows = self.sheep.len() / block.sheep_stride;
        for top in (0..height).step_by(block.patch_rows) {
            let bottom = height.min(top + block.patch_rows);
            for elapsed in 1..block.turns + 1 {
                let rows = top.max(elapsed.saturating_sub(lead))..bottom.min(sheep_rows + elapsed - lead);
                if !rows.is_empty() {
                    let sheep = &mut self.sheep[(rows.start + lead - elapsed) * block.sheep_stride..];
                    let first_lane = self.land.first_lane + rows.start * self.land.strip_lanes;
                    let lanes = first_lane..first_lane + rows.len() * self.land.strip_lanes;
                    self.deaths.watch(block.now + elapsed as u64, lanes, |sink| {
                        dispatch::play(&block.layout, &mut self.land, &mut [Arrival { strips: rows, sheep }], sink);
                    })?;
                }
            }
        }
        Ok(())
    }
}
