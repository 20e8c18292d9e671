//! Moving every tile of a plane to its neighbour. East and south are both towards the higher bits.

use super::Plane;
use crate::Direction;
use crate::engine::simd::lane::lowest_bits;
use crate::engine::storage::layout::first_column;

impl Plane {
    pub(crate) fn shifted(&self, direction: Direction) -> Self {
        let mut shifted = self.clone();
        match direction {
            Direction::North | Direction::South => shifted.shift_rows(direction),
            Direction::East | Direction::West => shifted.shift_columns(direction),
        }
        shifted
    }

    fn shift_rows(&mut self, direction: Direction) {
        let pitch = self.pitch();
        let bits = self.rows * pitch;
        let words = &mut self.words[..bits.div_ceil(64)];
        match (direction, pitch) {
            (Direction::South, 64..) => words.rotate_right(pitch / 64),
            (Direction::South, _) => rotate_up(words, bits, pitch),
            (_, 64..) => words.rotate_left(pitch / 64),
            (_, _) => rotate_down(words, bits, pitch),
        }
    }

    fn shift_columns(&mut self, direction: Direction) {
        let columns = self.columns;
        let pitch = self.pitch();
        if pitch <= 64 {
            // A word holds whole rows, which all move at once.
            let edge = columns - 1;
            let first = first_column(pitch);
            let last = first << edge;
            let words = self.words.iter_mut();
            match direction {
                Direction::East => words.for_each(|word| *word = (*word & !last) << 1 | (*word & last) >> edge),
                _ => words.for_each(|word| *word = (*word & !first) >> 1 | (*word & first) << edge),
            }
        } else {
            let rows = self.words.chunks_exact_mut(pitch / 64).map(|row| &mut row[..columns.div_ceil(64)]);
            match direction {
                Direction::East => rows.for_each(|row| rotate_up(row, columns, 1)),
                _ => rows.for_each(|row| rotate_down(row, columns, 1)),
            }
        }
    }
}

/// Rotates a ring of so many `bits`, which ends in the last word. The `step` is below 64, and divides both 64 and `bits`.
#[inline(always)]
fn rotate_up(words: &mut [u64], bits: usize, step: usize) {
    let last = words.len() - 1;
    let mut carry = words[last] >> ((bits - step) % 64);
    for word in &mut *words {
        (*word, carry) = (*word << step | carry, *word >> (64 - step));
    }
    words[last] &= lowest_bits(bits - 64 * last);
}

/// The reverse of [`rotate_up`].
#[inline(always)]
fn rotate_down(words: &mut [u64], bits: usize, step: usize) {
    let mut carry = (words[0] & lowest_bits(step)) << ((bits - step) % 64);
    for word in words.iter_mut().rev() {
        (*word, carry) = (*word >> step | carry, *word << (64 - step));
    }
}
