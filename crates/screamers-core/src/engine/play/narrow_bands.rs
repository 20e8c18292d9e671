//! A block of turns in a tall, narrow world.
//!
//! All that a patch of rows needs from outside is the sheep that cross its northern edge in each turn. So it plays the
//! whole block while it is in cache, and hands the sheep that left it to the next patch.
//!
//! The first patch of a band, one for each thread, has none before it. Its sheep are found by playing a copy of the rows
//! to its north: what the copy lacks in its own north spreads by one row a turn, and so comes too late to matter.

use super::death_log::DeathLog;
use super::threads;
use super::turn::{PATCH_BYTES, Patch};
use crate::SizeError;
use crate::engine::simd::lane::{LANE_TILES, Lane, Words};
use crate::engine::storage::layout::Layout;
use crate::engine::storage::planes::{Parts, Planes};

/// A band has this many rows for each turn of the block, so that playing the copy is a small part of the work.
const ROWS_FOR_A_TURN: usize = 16;

struct Band<'a> {
    rows: Patch<'a>,
    /// For each turn, every digit of the sheep that cross the edge of the patch that is next to be played.
    crossings: Vec<Words>,
    deaths: DeathLog,
}

/// Plays 1 to `limit` turns after the turn `now`, and returns how many.
pub(super) fn play(
    planes: &mut Planes,
    now: u64,
    limit: usize,
    threads: usize,
    deaths: &mut DeathLog,
) -> Result<usize, SizeError> {
    let rows = planes.rows();
    let lanes = planes.lanes();
    let Parts { layout, words, wolf_flags } = planes.parts();
    let count = threads.min(lanes * layout.lane_bytes() / PATCH_BYTES);
    let turns = limit.min(rows / count / ROWS_FOR_A_TURN).max(1);

    let mut world = Patch { first_lane: 0, bits: rows * layout.pitch, words, has_wolves: wolf_flags[0] };
    let mut bands = Vec::new();
    for band in 0..count {
        let rows = world.split_off_first(layout, (lanes + band) / count);
        bands.push(Band { crossings: leaving_sheep(layout, &rows, turns), rows, deaths: deaths.fork() });
    }
    // The sheep that leave a band enter the next, and those of the last enter the first.
    if let [first, rest @ ..] = &mut bands[..] {
        rest.iter_mut().for_each(|band| std::mem::swap(&mut first.crossings, &mut band.crossings));
    }
    threads::try_for_each(count, &mut bands, &|band| band.play(layout, now))?;

    wolf_flags[0] = bands.iter().any(|band| band.rows.has_wolves);
    bands.into_iter().try_for_each(|band| deaths.merge(band.deaths))?;
    Ok(turns)
}

/// The sheep that will leave a band to the south in each of the next turns.
fn leaving_sheep(layout: &Layout, band: &Patch, turns: usize) -> Vec<Words> {
    let skipped = (band.bits - turns * layout.pitch) / LANE_TILES;
    let mut copy = band.words.each_ref().zip(layout.words(skipped)).map(|(words, skipped)| words[skipped..].to_vec());
    let words = copy.each_mut().map(Vec::as_mut_slice);
    let mut copy = Patch { first_lane: 0, bits: band.bits - skipped * LANE_TILES, words, has_wolves: band.has_wolves };

    let mut crossings = vec![Lane::EMPTY.0; turns * layout.digits().sheep];
    for crossing in crossings.chunks_mut(layout.digits().sheep) {
        copy.play_with_crossing(layout, crossing, None);
    }
    crossings
}

impl Band<'_> {
    fn play(&mut self, layout: &Layout, now: u64) -> Result<(), SizeError> {
        let mut has_wolves = false;
        while self.rows.bits > 0 {
            let mut patch = self.rows.split_off_first(layout, PATCH_BYTES / layout.lane_bytes());
            for (crossing, turn) in self.crossings.chunks_mut(layout.digits().sheep).zip(now + 1..=u64::MAX) {
                let lanes = patch.first_lane..patch.first_lane + patch.lanes();
                self.deaths.watch(turn, lanes, |sink| patch.play_with_crossing(layout, crossing, sink))?;
            }
            has_wolves |= patch.has_wolves;
        }
        self.rows.has_wolves = has_wolves;
        Ok(())
    }
}
