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

use fearless_simd::{Level, Simd, dispatch};

use super::counter::Counter;
use super::kernel::Ground;
use super::lane::Lane;
use super::planes::Planes;
use super::threads;
use super::turn::{Land, Turn};
use crate::{Rules, World};

/// A band's sheep should fit in the second-level cache, and a patch with the sheep on it in the first.
const BAND_BYTES: usize = 256 << 10;
const PATCH_BYTES: usize = 16 << 10;
/// The limits of a band's height, and so of a block's turns. The upper one keeps a run easy to cancel.
const MIN_HEIGHT: usize = 16;
const MAX_HEIGHT: usize = 256;
/// Below this many turns, cutting bands costs more than it gains.
const MIN_TURNS: usize = 4;
/// Below this many tile-turns, so does waking threads.
const MIN_PARALLEL_WORK: u64 = 1 << 24;

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Planes<L, SOIL, SHEEP, WOLF> {
    /// Plays a block of 1 to `limit` turns, and returns how many.
    pub(super) fn play_block(&mut self, limit: u64) -> u64 {
        let turns = limit.min(MAX_HEIGHT as u64) as usize;
        let row_bytes = self.width * (size_of::<Ground<L, SOIL>>() + size_of::<Counter<L, SHEEP>>());
        if turns < MIN_TURNS || self.rows() * row_bytes <= PATCH_BYTES {
            (0..turns).for_each(|_| self.tick());
            return turns as u64;
        }
        let tiles = self.rows() * self.columns;
        let is_large = tiles >= World::MIN_PARALLEL_TILES && limit.saturating_mul(tiles as u64) >= MIN_PARALLEL_WORK;
        let threads = if is_large { threads::available() } else { 1 };
        let height = (BAND_BYTES / (self.width * size_of::<Counter<L, SHEEP>>())).clamp(MIN_HEIGHT, MAX_HEIGHT);
        let bands = self.rows().div_ceil(height).next_multiple_of(threads).min(self.rows());
        let block = Block {
            // No sheep may cross a whole band.
            turns: turns.min(self.rows() / bands),
            patch_rows: (PATCH_BYTES / row_bytes).max(1),
            rules: self.rules,
            columns: self.columns,
            level: self.level,
        };

        let mut bands = self.cut(bands);
        threads::for_each(threads, &mut bands, |band| band.play(&block, 0));
        pass_sheep_south(&mut bands);
        threads::for_each(threads, &mut bands, |band| band.play(&block, band.sheep_rows(&block)));
        self.drift = block.turns % self.rows();
        block.turns as u64
    }

    /// Cuts the world into `count` bands of nearly equal height, each with the sheep that stand on it.
    fn cut(&mut self, count: usize) -> Vec<Band<'_, L, SOIL, SHEEP, WOLF>> {
        self.sheep.rotate_right(mem::take(&mut self.drift) * self.width);
        let (rows, width) = (self.rows(), self.width);
        let (mut ground, mut wolves) = (&mut self.ground[..], &mut self.wolves[..]);
        let (mut hunted, mut sheep) = (&mut self.hunted[..], &mut self.sheep[..]);
        (0..count)
            .map(|band| (rows + band) / count)
            .map(|height| Band {
                land: Land {
                    ground: take(&mut ground, height * width),
                    wolves: take(&mut wolves, height * width),
                    hunted: take(&mut hunted, height),
                },
                sheep: take(&mut sheep, height * width),
            })
            .collect()
    }
}

fn take<'a, T>(rest: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    rest.split_off_mut(..length).expect("the bands' heights add up to the rows")
}

fn pass_sheep_south<L, const SOIL: usize, const SHEEP: usize, const WOLF: usize>(
    bands: &mut [Band<L, SOIL, SHEEP, WOLF>],
) {
    if let [first, rest @ ..] = bands {
        for band in rest {
            mem::swap(&mut first.sheep, &mut band.sheep);
        }
    }
}

struct Block {
    turns: usize,
    /// The rows that play all their turns together, before the next ones start.
    patch_rows: usize,
    rules: Rules,
    columns: usize,
    level: Level,
}

struct Band<'a, L, const SOIL: usize, const SHEEP: usize, const WOLF: usize> {
    land: Land<'a, L, SOIL, WOLF>,
    sheep: &'a mut [Counter<L, SHEEP>],
}

impl<L: Lane, const SOIL: usize, const SHEEP: usize, const WOLF: usize> Band<'_, L, SOIL, SHEEP, WOLF> {
    fn sheep_rows(&self, block: &Block) -> usize {
        self.sheep.len() / block.columns.div_ceil(L::TILES)
    }

    /// Plays half a block. The band's sheep started it `lead` rows north of the band's land.
    fn play(&mut self, block: &Block, lead: usize) {
        // Inside the job: a closure that rayon calls does not inherit the instruction set.
        dispatch!(block.level, simd => {
            // Given as a constant, the contest's durations fold away a quarter of the kernel's operations.
            if const { SOIL < 8 } && block.rules == Rules::CONTEST {
                self.play_patches(&Turn::new(simd, Rules::CONTEST, block.columns), block, lead);
            } else {
                self.play_patches(&Turn::new(simd, block.rules, block.columns), block, lead);
            }
        });
    }

    #[inline(always)]
    fn play_patches<S: Simd>(&mut self, turn: &Turn<S, L, SOIL, SHEEP, WOLF>, block: &Block, lead: usize) {
        let (width, height) = (block.columns.div_ceil(L::TILES), self.land.hunted.len());
        let has_sheep: Vec<bool> = self.sheep.chunks(width).map(|row| !row.iter().all(Counter::is_zero)).collect();

        for top in (0..height).step_by(block.patch_rows) {
            let bottom = height.min(top + block.patch_rows);
            let mut is_hunted = true;
            // For how many turns no animal has been on the rows, which reach down to `reached`.
            let (mut idle, mut reached) = (0, top);
            for elapsed in 1..=block.turns {
                // Row r of the land now meets row r + lead - elapsed of the sheep, if there is one.
                let rows = top.max(elapsed.saturating_sub(lead))..bottom.min(has_sheep.len() + elapsed - lead);
                if rows.is_empty() {
                    continue;
                }
                let arriving = rows.start + lead - elapsed;
                is_hunted = is_hunted && self.land.hunted[top..bottom].contains(&true);
                let is_busy = is_hunted || rows.end > reached || has_sheep[arriving..][..rows.len()].contains(&true);
                (idle, reached) = (if is_busy { 0 } else { idle + 1 }, rows.end);

                // Once all soil is grass, nothing changes until sheep come.
                if idle <= usize::from(block.rules.regrowth()) {
                    turn.play(&mut self.land, rows, is_hunted, &mut self.sheep[arriving * width..], &mut ());
                }
            }
        }
    }
}
