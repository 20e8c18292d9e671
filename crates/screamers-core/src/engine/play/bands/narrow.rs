//! A block of turns in a tall, narrow world.
//!
//! Each band gets a *halo*: a copy of as many rows to its north as the block has turns. The halo is played as a small
//! world beside the band, and supplies the sheep that enter the band in each turn. The halo itself gets the wrong sheep
//! from the north, but that error spreads by only a row a turn, so it reaches the band too late to matter.

use super::{Band, Block, L1_BYTES, L2_BYTES, cut, heights};
use crate::engine::play::death_log::DeathLog;
use crate::engine::play::kernel_loop::Arrival;
use crate::engine::play::{dispatch, threads, turn};
use crate::engine::simd::lane::LANE_TILES;
use crate::engine::storage::planes::Planes;
use crate::{Position, SizeError};

/// A band has this many rows for each row of its halo, so that the halo is a small part of the work.
const ROWS_FOR_A_TURN: usize = 32;

pub(super) fn play(planes: &mut Planes, block: Block, deaths: &mut DeathLog) -> Result<usize, SizeError> {
    let Block { now, max_turns, threads } = block;
    // Every thread gets the same number of bands, unless the bands would then be too small to be worth their halos.
    let count = planes.bytes().div_ceil(L2_BYTES).next_multiple_of(threads).min(planes.bytes().div_ceil(L1_BYTES));
    let turns = max_turns.min(planes.rows() / count / ROWS_FOR_A_TURN).max(1);
    let halos = copy_halos(planes, count, turns)?;
    let mut bands: Vec<_> = cut(planes, count, deaths).into_iter().zip(halos).collect();
    threads::try_for_each(threads, &mut bands, &|(band, halo)| {
        (1..=turns as u64).try_for_each(|elapsed| tick(band, halo, now + elapsed))
    })?;
    bands.into_iter().try_for_each(|(band, _)| deaths.merge(band.deaths))?;
    Ok(turns)
}

fn copy_halos(planes: &Planes, count: usize, rows: usize) -> Result<Vec<Planes>, SizeError> {
    let mut halos = Vec::new();
    let mut top = 0;
    for lanes in heights(planes.lanes(), count) {
        let corner = Position::new((top + planes.rows() - rows) % planes.rows(), 0);
        let mut halo = Planes::meadow(planes.layout, rows)?;
        halo.copy_piece(Position::default(), planes, corner, rows, planes.columns());
        halos.push(halo);
        top += lanes * LANE_TILES / planes.layout.pitch;
    }
    Ok(halos)
}

fn tick(Band { strips, deaths }: &mut Band, halo: &mut Planes, turn: u64) -> Result<(), SizeError> {
    // The kernel's loop wraps the sheep of the band's last row round to its first, so the entering ones are put there.
    // The sheep that they replace are not lost, because the halo of the next band has them too.
    let layout = &halo.layout;
    let halo_sheep = halo.fields().sheep;
    let entering = halo_sheep.row(halo.rows() - 1);
    let last_row = strips.rows - 1;
    let mut sheep = strips.sheep_mut(layout);
    (0..entering.digits).for_each(|digit| sheep.row_mut(last_row).set_lane(0, digit, entering.lane(0, digit)));

    let lanes = strips.first_lane..strips.first_lane + layout.lanes(strips.rows);
    deaths.watch(turn, lanes, |sink| dispatch::play(layout, strips, Arrival::Narrow, sink))?;
    turn::tick(halo, None);
    Ok(())
}
