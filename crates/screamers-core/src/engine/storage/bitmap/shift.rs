//! Moving every tile of a bitmap to its neighbour. East and south are both towards the higher bits.

use super::Bitmap;
use crate::Direction::{self, East, North, South, West};
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::lowest_bits;
use crate::engine::storage::layout::first_column;

impl Bitmap {
    pub(crate) fn shifted(&self, direction: Direction) -> Self {
        let mut shifted = Self::to_overwrite(self.rows, self.columns);
        on_cpu!(Level::best(), _cpu => shifted.copy_shifted(self, direction));
        shifted
    }

    #[inline(always)]
    fn copy_shifted(&mut self, source: &Self, direction: Direction) {
        let (columns, pitch) = (self.columns, self.pitch());
        let bits = self.rows * pitch;
        match (direction, pitch) {
            (South, 64..) => self.copy_with_first_word(source, (bits - pitch) / 64),
            (North, 64..) => self.copy_with_first_word(source, pitch / 64),
            (South, _) => self.rotate_up(source, 1, bits, pitch),
            (North, _) => self.rotate_down(source, 1, bits, pitch),
            (East, 65..) => self.rotate_up(source, self.rows, columns, 1),
            (West, 65..) => self.rotate_down(source, self.rows, columns, 1),
            // A word holds whole rows, which all move at once.
            (East | West, _) => {
                let edge = columns - 1;
                let first = first_column(pitch);
                let last = first << edge;
                for (shifted, word) in self.words.iter_mut().zip(&source.words) {
                    *shifted = match direction {
                        East => (word & !last) << 1 | (word & last) >> edge,
                        _ => (word & !first) >> 1 | (word & first) << edge,
                    };
                }
            }
        }
    }

    /// Copies rows of whole words, starting at the word `first` and wrapping round to those before it.
    fn copy_with_first_word(&mut self, source: &Self, first: usize) {
        let end = self.rows * self.pitch() / 64;
        self.words[..end - first].copy_from_slice(&source.words[first..end]);
        self.words[end - first..end].copy_from_slice(&source.words[..first]);
        self.words[end..].fill(0);
    }

    /// Copies `source`, with each *ring* rotated by `step` bits towards the higher bits. A ring is a range of `length`
    /// bits whose end wraps round to its start: the whole bitmap for a move south, or each row for a move east. `step`
    /// must be below 64, and divide both 64 and `length`.
    ///
    /// One loop, which the compiler vectorises, shifts the whole bitmap. A second loop clears the bits that were pushed
    /// past the end of each ring, and sets them at its start.
    #[inline(always)]
    fn rotate_up(&mut self, source: &Self, rings: usize, length: usize, step: usize) {
        self.words[0] = source.words[0] << step;
        for ((shifted, word), below) in self.words[1..].iter_mut().zip(&source.words[1..]).zip(&source.words) {
            *shifted = word << step | below >> (64 - step);
        }
        let pitch = self.pitch();
        for start in (0..rings).map(|ring| ring * pitch) {
            let leaving = source.bits_from(start + length - step) & lowest_bits(step);
            self.flip_from(start + length, leaving);
            self.flip_from(start, leaving);
        }
    }

    /// The reverse of [`rotate_up`](Self::rotate_up).
    #[inline(always)]
    fn rotate_down(&mut self, source: &Self, rings: usize, length: usize, step: usize) {
        let last = self.words.len() - 1;
        self.words[last] = source.words[last] >> step;
        for ((shifted, word), above) in self.words.iter_mut().zip(&source.words).zip(&source.words[1..]) {
            *shifted = word >> step | above << (64 - step);
        }
        let pitch = self.pitch();
        for start in (0..rings).map(|ring| ring * pitch) {
            let leaving = source.bits_from(start) & lowest_bits(step);
            if start > 0 {
                self.flip_from(start - step, leaving);
            }
            self.flip_from(start + length - step, leaving);
        }
    }
}
