//! Many turns at once, in an order that stays in cache and splits between threads.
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

use super::death_log::LastDeaths;
use super::events::EventSink;
use super::threads;
use super::turn::{self, Land};
use crate::engine::storage::layout::Layout;
use crate::engine::storage::planes::Planes;

/// A band's sheep should fit in the second-level cache, and a patch with the sheep on it in the first.
const BAND_BYTES: usize = 256 << 10;
const PATCH_BYTES: usize = 16 << 10;
/// The limits of a band's height, and so of a block's turns. The upper one keeps a run easy to cancel.
const MIN_HEIGHT: usize = 16;
const MAX_HEIGHT: usize = 256;
/// With fewer tiles, waking threads costs more than it gains.
pub(crate) const MIN_PARALLEL_TILES: usize = 1 << 17;
/// Below this many turns, cutting bands costs more than it gains.
const MIN_TURNS: usize = 4;
/// Below this many tile-turns, so does waking threads.
const MIN_PARALLEL_WORK: u64 = 1 << 24;

/// Plays a block of 1 to `limit` turns after the turn `now`, and returns how many.
pub(crate) fn play_block(planes: &mut Planes, now: u64, limit: u64, deaths: &mut LastDeaths) -> u64 {
    let (rows, turns) = (planes.rows(), limit.min(MAX_HEIGHT as u64) as usize);
    let sheep_bytes = planes.sheep.stride * size_of::<u64>();
    let row_bytes = (planes.soil.stride + planes.carcass.stride) * size_of::<u64>() + sheep_bytes;
    if turns < MIN_TURNS || rows * row_bytes <= PATCH_BYTES {
        for elapsed in 1..=turns as u64 {
            deaths.watch(now + elapsed, |sink| turn::tick(planes, sink));
        }
        return turns as u64;
    }
    let tiles = rows * planes.layout.columns;
    let is_large = tiles >= MIN_PARALLEL_TILES && limit.saturating_mul(tiles as u64) >= MIN_PARALLEL_WORK;
    let threads = if is_large { threads::available() } else { 1 };
    let height = (BAND_BYTES / sheep_bytes).clamp(MIN_HEIGHT, MAX_HEIGHT);
    let count = rows.div_ceil(height).next_multiple_of(threads).min(rows);
    let block = Block {
        now,
        // No sheep may cross a whole band.
        turns: turns.min(rows / count),
        patch_rows: (PATCH_BYTES / row_bytes).max(1),
        sheep_stride: planes.sheep.stride,
        layout: planes.layout,
    };

    let mut bands = cut(planes, count, *deaths);
    threads::for_each(threads, &mut bands, &|band| band.play(&block, 0));
    pass_sheep_south(&mut bands);
    threads::for_each(threads, &mut bands, &|band| band.play(&block, band.sheep.len() / block.sheep_stride));
    bands.iter().for_each(|band| deaths.merge(band.deaths));
    planes.sheep.drift = block.turns % rows;
    block.turns as u64
}

/// Cuts the world into `count` bands of nearly equal height, each with the sheep that stand on it.
fn cut(planes: &mut Planes, count: usize, deaths: LastDeaths) -> Vec<Band<'_>> {
    let Planes { soil, carcass, sheep, wolves, hunted, .. } = planes;
    sheep.words.rotate_right(mem::take(&mut sheep.drift) * sheep.stride);
    let (rows, mut hunted) = (hunted.len(), &mut hunted[..]);
    let mut fields = [soil, carcass, sheep, wolves].map(|field| (field.stride, &mut field.words[..]));
    (0..count)
        .map(|band| {
            let height = (rows + band) / count;
            let [soil, carcass, sheep, wolves] = fields.each_mut().map(|(stride, rest)| take(rest, height * *stride));
            Band { land: Land { soil, carcass, wolves, hunted: take(&mut hunted, height) }, sheep, deaths }
        })
        .collect()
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
    deaths: LastDeaths,
}

impl Band<'_> {
    /// Plays half a block. The band's sheep started it `lead` rows north of the band's land.
    ///
    /// After `elapsed` turns, row r of the land meets row r + lead - elapsed of the sheep, if they have such a row. So a
    /// row of land meets its sheep in the order of the turns, and a row of sheep its land: within a patch because the
    /// turns count up, and between patches because they go from north to south, as the sheep do.
    fn play(&mut self, block: &Block, lead: usize) {
        let (height, sheep_rows) = (self.land.hunted.len(), self.sheep.len() / block.sheep_stride);
        for top in (0..height).step_by(block.patch_rows) {
            let bottom = height.min(top + block.patch_rows);
            for elapsed in 1..block.turns + 1 {
                let rows = top.max(elapsed.saturating_sub(lead))..bottom.min(sheep_rows + elapsed - lead);
                if !rows.is_empty() {
                    let sheep = &mut self.sheep[(rows.start + lead - elapsed) * block.sheep_stride..];
                    self.deaths.watch(block.now + elapsed as u64, |sink: Option<&mut EventSink>| {
                        turn::play(&block.layout, &mut self.land, &mut [(rows, sheep)], sink);
                    });
                }
            }
        }
    }
}
