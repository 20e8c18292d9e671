//! Solves a duel exactly when only a few nuts are left.
//!
//! A position's *sure share* is the score that we can get even from a rival who sees each of our steps before it makes
//! its own. It is computed backwards from the end of the game, for every set of nuts and every pair of squares.
//!
//! If our sure share and the rival's add up to all the nuts, nobody gains by guessing, and against a planner we only
//! take steps that keep ours. Otherwise the result depends on a guess, which is left to the search.

use std::iter;

use crate::{Position, Square};

/// The most positions that are solved, counted as our square × the rival's square × the set of nuts left. It allows
/// four nuts on a board of 25 by 25.
const MAX_POSITIONS: u64 = (625 * 625) << 4;
const MAX_NUTS: usize = 6;
/// The value that separates the columns of the rival's squares in a table. It is larger than any share, and the rival
/// minimises our share, so the rival never steps there.
const WALL: u8 = u8::MAX;

pub(super) struct Solution {
    /// Our sure share, in half nuts.
    pub(super) sure_share: u8,
    /// Whether the rival's sure share is all the rest, so that guessing its step gains nothing.
    pub(super) is_settled: bool,
    /// The steps that keep the sure share.
    pub(super) safe: Vec<Square>,
    /// The safe steps that lead to the next meal soonest. There are none if the sure share is zero.
    pub(super) quickest: Vec<Square>,
}

/// Returns whether `position` is a duel that is small enough to solve. The answer does not depend on where the
/// squirrels stand, so it cannot change back and forth between meals.
pub(super) fn is_small(position: &Position) -> bool {
    let (squares, nuts) = (position.board().area() as u64, position.board().nut_count());
    position.rivals().len() == 1 && (2..=MAX_NUTS).contains(&nuts) && (squares * squares) << nuts <= MAX_POSITIONS
}

pub(super) fn solve(position: &Position) -> Solution {
    let nuts = position.board().nuts();
    let (you, rival) = (position.you(), position.rivals()[0]);
    let region = Region::new(position);
    let steps: Vec<_> = position.legal_moves().filter(|&step| region.contains(step)).collect();
    let steps_with_share = |replies: &[u8], share| {
        steps.iter().copied().filter(|&step| replies[region.cell(step, rival)] == share).collect()
    };
    let mut solution = Solution { sure_share: 0, is_settled: false, safe: Vec::new(), quickest: Vec::new() };
    // There is a table of sure shares for each set of nuts, indexed by the set's bits. Counting up through the indices
    // therefore solves a set only after all its subsets, whose tables it needs.
    let mut tables = vec![region.empty_table()];
    let (mut replies, mut scratch) = (region.empty_table(), region.empty_table());
    let all = (1 << nuts.len()) - 1;
    for set in 1..=all {
        let meals = region.meals(nuts, set, &tables);
        let (mut shares, mut next) = (region.empty_table(), region.empty_table());
        // After n sweeps, `shares` holds the sure shares for a game in which somebody must eat within n moves.
        loop {
            meals.iter().for_each(|&(cell, share)| shares[cell] = share);
            region.sweep(&shares, &mut replies, &mut next, &mut scratch);
            if set == all && next[region.cell(you, rival)] > solution.sure_share {
                solution.sure_share = next[region.cell(you, rival)];
                solution.quickest = steps_with_share(&replies, solution.sure_share);
            }
            meals.iter().for_each(|&(cell, share)| next[cell] = share);
            if next == shares {
                break;
            }
            std::mem::swap(&mut shares, &mut next);
        }
        tables.push(shares);
    }
    solution.is_settled = usize::from(solution.sure_share + tables[all][region.cell(rival, you)]) == 2 * nuts.len();
    solution.safe = steps_with_share(&replies, solution.sure_share);
    solution
}

/// The smallest rectangle that holds the squirrels, the nuts and the squares beside the nuts. Nobody gains by leaving
/// it.
///
/// A *table* holds a share for each pair of squares in the region. It has a *block* for each square of ours, and a
/// block has a *cell* for each square of the rival's. A [`WALL`] follows each column of a block, so that a step cannot
/// wrap into the next column.
struct Region {
    low: Square,
    high: Square,
    columns: usize,
    rows: usize,
    block: usize,
}

impl Region {
    fn new(position: &Position) -> Self {
        let corner = position.board().corner();
        let around = |nut: &Square| {
            let high = Square::new((nut.x + 1).min(corner.x), (nut.y + 1).min(corner.y));
            [Square::new(nut.x.saturating_sub(1), nut.y.saturating_sub(1)), high]
        };
        let squares = position.board().nuts().iter().flat_map(around).chain(position.squirrels());
        let (low, high) = squares.fold((corner, Square::new(0, 0)), |(low, high), Square { x, y }| {
            (Square::new(low.x.min(x), low.y.min(y)), Square::new(high.x.max(x), high.y.max(y)))
        });
        let (columns, rows) = (usize::from(high.x - low.x) + 1, usize::from(high.y - low.y) + 1);
        Self { low, high, columns, rows, block: (columns + 1) * (rows + 1) }
    }

    fn contains(&self, square: Square) -> bool {
        (self.low.x..=self.high.x).contains(&square.x) && (self.low.y..=self.high.y).contains(&square.y)
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        (self.low.x..=self.high.x).flat_map(|x| (self.low.y..=self.high.y).map(move |y| Square::new(x, y)))
    }

    fn cell(&self, ours: Square, theirs: Square) -> usize {
        let place =
            |square: Square, rows| usize::from(square.x - self.low.x) * rows + usize::from(square.y - self.low.y);
        place(ours, self.rows) * self.block + place(theirs, self.rows + 1)
    }

    /// Returns a table in which every share is zero.
    fn empty_table(&self) -> Vec<u8> {
        let column = [vec![0; self.rows], vec![WALL]].concat();
        [column.repeat(self.columns), vec![WALL; self.rows + 1]].concat().repeat(self.columns * self.rows)
    }

    /// Returns each cell in which a squirrel stands on a nut of `set`, with our part of that meal plus our sure share
    /// of the remaining nuts.
    fn meals(&self, nuts: &[Square], set: usize, tables: &[Vec<u8>]) -> Vec<(usize, u8)> {
        let bit = |square| nuts.iter().position(|&nut| nut == square).map_or(0, |nut| set & 1 << nut);
        let pairs = |&nut: &Square| self.squares().flat_map(move |other| [(nut, other), (other, nut)]);
        let meal = |(ours, theirs)| {
            let cell = self.cell(ours, theirs);
            let halves = if bit(ours) == 0 { 0 } else { 2 - u8::from(ours == theirs) };
            (cell, halves + tables[set & !bit(ours) & !bit(theirs)][cell])
        };
        nuts.iter().filter(|&&nut| bit(nut) != 0).flat_map(pairs).map(meal).collect()
    }

    /// Goes one move back in time. `replies` gets the minimum of `shares` over the rival's nine steps, and `next` gets
    /// the maximum of `replies` over ours.
    fn sweep(&self, shares: &[u8], replies: &mut [u8], next: &mut [u8], scratch: &mut [u8]) {
        pick_among_neighbours(shares, scratch, 1, u8::min);
        pick_among_neighbours(scratch, replies, self.rows + 1, u8::min);
        // Taking the minimum has overwritten the walls, so they are put back.
        iter::zip(&mut *replies, shares).for_each(|(reply, &share)| *reply |= if share == WALL { WALL } else { 0 });
        let column = self.rows * self.block;
        iter::zip(replies.chunks(column), scratch.chunks_mut(column))
            .for_each(|(from, to)| pick_among_neighbours(from, to, self.block, u8::max));
        pick_among_neighbours(scratch, next, column, u8::max);
    }
}

/// Sets each cell of `to` to the `pick` of three cells of `from`: the same one, and those a `stride` before and after
/// it.
fn pick_among_neighbours(from: &[u8], to: &mut [u8], stride: usize, pick: impl Fn(u8, u8) -> u8) {
    let inner = from.len() - stride;
    to[inner..].copy_from_slice(&from[inner..]);
    iter::zip(&mut *to, iter::zip(from, &from[stride..])).for_each(|(to, (&here, &after))| *to = pick(here, after));
    iter::zip(&mut to[stride..], from).for_each(|(to, &before)| *to = pick(*to, before));
}
