//! What the traps do to the whole flock.

use super::flock::Flock;
use super::traps::Traps;
use crate::Position;

impl Traps {
    /// Removes the sheep that have starved by `turn`.
    pub(super) fn starve(&self, flock: &mut Flock, turn: u64) {
        let (numbers, turns): (Vec<u32>, Vec<u64>) = self.new.iter().unzip();
        self.starve_behind(&self.old, &|_| self.start, flock, turn);
        self.starve_behind(&numbers, &|index| turns[index], flock, turn);
    }

    /// Marks where each shadow begins and ends, and then sweeps down the rows with the shadows that cover each.
    fn starve_behind(&self, traps: &[u32], since: &dyn Fn(usize) -> u64, flock: &mut Flock, turn: u64) {
        if traps.is_empty() {
            return;
        }
        let (rows, edges) = (self.ring.rows, &mut flock.shadow_edges);
        edges.clear();
        for (index, trap, gap) in self.with_gaps(traps) {
            // Past the next trap, that one's shadow is the longer.
            let length = turn.checked_sub(since(index)).map_or(0, |turns| turns.min(gap as u64 - 1) as usize + 1);
            edges.flip(trap);
            edges.flip(self.ring.south(trap, length));
            if trap.row + length >= rows {
                edges.flip(Position { row: 0, ..trap });
            }
        }
        let mut shadows = vec![0; edges.row_words_mut(0).len()];
        for row in 0..rows {
            let words = flock.sheep.row_words_mut(row).iter_mut().zip(edges.row_words_mut(row)).zip(&mut shadows);
            for ((sheep, edges), shadows) in words {
                *shadows ^= *edges;
                *sheep &= !*shadows;
            }
        }
    }

    /// The turn in which the last sheep starves, or 0. The coast must be at its start, with no traps but the old ones.
    pub(super) fn last_starvation(&self, flock: &Flock) -> u64 {
        let mut longest = 0;
        for (_, trap, gap) in self.with_gaps(&self.old) {
            // The first sheep past a trap has the longest walk to the next.
            let has_sheep = |&tiles: &usize| flock.sheep.has(self.ring.south(trap, tiles));
            longest = (1..gap.saturating_sub(longest)).find(has_sheep).map_or(longest, |tiles| gap - tiles);
        }
        if longest == 0 { 0 } else { self.start + longest as u64 }
    }

    /// Each of the sorted traps with its index, and the tiles from it to the next one of its column: 1 to `rows`.
    fn with_gaps(&self, traps: &[u32]) -> impl Iterator<Item = (usize, Position, usize)> {
        let (rows, mut first, mut column_end) = (self.ring.rows as u32, 0, 0);
        traps.iter().enumerate().map(move |(index, &tile)| {
            let trap = self.ring.position(tile);
            if tile >= column_end {
                (first, column_end) = (tile, self.ring.numbers_of(trap.column).end);
            }
            let next = traps.get(index + 1).copied().filter(|&next| next < column_end).unwrap_or(first + rows);
            (index, trap, (next - tile) as usize)
        })
    }
}
