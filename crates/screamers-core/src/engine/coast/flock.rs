//! The sheep of the open columns, as a pattern that drifts south.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::ring::Ring;
use crate::SizeError;
use crate::engine::simd::lane::Lane;
use crate::engine::storage::field::Bitmap;
use crate::engine::storage::planes::Planes;

/// A sheep that starves stays in the pattern, until a wolf finds it or the coast lands: only the traps know of it.
pub(super) struct Flock {
    start: u64,
    pub(super) sheep: Bitmap,
    /// Room for [`Traps::starve`](super::traps::Traps::starve), taken early so that landing cannot fail.
    pub(super) shadow_edges: Bitmap,
}

impl Flock {
    pub(super) fn gather(planes: &Planes, open: &Columns, start: u64) -> Result<Self, SizeError> {
        let (layout, rows) = (&planes.layout, planes.rows());
        let (mut sheep, shadow_edges) = (Bitmap::empty(layout, rows)?, Bitmap::reserved(layout, rows)?);
        let fields = planes.fields();
        for row in 0..rows {
            let (lives, mut flock) = (fields.sheep.row(row), sheep.row_mut(row));
            (0..layout.row_lanes()).for_each(|lane| flock.set_lane(lane, 0, lives.any(lane)));
            sheep.row_words_mut(row).iter_mut().zip(&open.words).for_each(|(sheep, open)| *sheep &= open);
        }
        Ok(Self { start, sheep, shadow_edges })
    }

    pub(super) fn rows(&self) -> usize {
        self.sheep.rows
    }

    pub(super) fn drift_to(&mut self, turn: u64) {
        self.sheep.drift = ((turn - self.start) % self.rows() as u64) as usize;
    }

    pub(super) fn count_outside(&self, columns: &Columns) -> usize {
        let words = self.sheep.words.iter().zip(columns.words.iter().cycle());
        words.map(|(sheep, excluded)| (sheep & !excluded).count_ones() as usize).sum()
    }

    /// Makes these the world's only sheep, each as hungry as the carcasses in a row that it has just crossed.
    pub(super) fn scatter(&self, planes: &mut Planes, recent_carcasses: &BTreeMap<u32, u64>, turn: u64) {
        let (rows, starvation) = (self.rows(), planes.layout.rules.sheep_starvation());
        let (lanes, mut fields) = (planes.layout.row_lanes(), planes.fields_mut());
        for row in 0..rows {
            let (flock, mut lives) = (self.sheep.row(row), fields.sheep.row_mut(row));
            for lane in 0..lanes {
                let (mut fasting, mut behind) = (flock.lane(lane, 0), row);
                lives.replace_lane(lane, fasting, starvation);
                for life in (0..starvation).rev() {
                    fasting = fasting & fields.carcass.row(behind).lane(lane, 0);
                    if fasting == Lane::EMPTY {
                        break;
                    }
                    lives.put_lane(lane, fasting, life);
                    behind = behind.checked_sub(1).unwrap_or(rows - 1);
                }
            }
        }
        // A sheep that passed a tile before it was a carcass ate there.
        let ring = Ring { rows };
        for (&tile, &made) in recent_carcasses {
            for hunger in turn - made..starvation.into() {
                let position = ring.south(ring.position(tile), hunger as usize);
                if self.sheep.has(position) {
                    fields.sheep.set(position, fields.sheep.get(position).max(starvation - hunger as u8));
                }
            }
        }
    }
}

/// The columns in which a sheep has another, or itself, within `regrowth` tiles to its north.
pub(super) fn crowded_columns(planes: &Planes) -> Columns {
    let (rows, lanes) = (planes.rows(), planes.layout.row_lanes());
    let reach = rows.min(planes.layout.rules.regrowth().into());
    let sheep = planes.fields().sheep;
    // The sheep of the last `reach` rows, in a ring.
    let mut north = vec![Lane::EMPTY; lanes * reach];
    let mut crowded = vec![Lane::EMPTY; lanes];
    for (row, slot) in (0..rows).chain(0..reach).zip((0..reach).cycle()) {
        let lives = sheep.row(row);
        for (lane, crowded) in crowded.iter_mut().enumerate() {
            let (sheep, north) = (lives.any(lane), &mut north[lane * reach..][..reach]);
            *crowded = *crowded | sheep & north.iter().fold(Lane::EMPTY, |near, &sheep| near | sheep);
            north[slot] = sheep;
        }
    }
    let mut columns = Columns::none(&planes.layout);
    columns.words.iter_mut().zip(crowded.iter().flat_map(|lane| lane.0)).for_each(|(word, crowded)| *word = crowded);
    columns
}
