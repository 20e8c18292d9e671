//! Converting a bitmap to and from a mask, which has a byte for each tile.

use super::Bitmap;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::lowest_bits;

impl Bitmap {
    /// Appends 1 for each tile that is set, and 0 for the others.
    pub(crate) fn write_bytes(&self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        let tiles = self.rows * self.columns;
        let pitch = self.pitch();
        // Each step writes 64 bytes. Any excess at the end of a row is overwritten by the next row, or truncated.
        bytes.resize(start + tiles + 63, 0);
        on_cpu!(Level::best(), cpu => for row in 0..self.rows {
            for column in (0..self.columns).step_by(64) {
                let mut run = [0; 64];
                cpu.flip(&mut run, self.bits_from(row * pitch + column), 1);
                bytes[start + row * self.columns + column..][..64].copy_from_slice(&run);
            }
        });
        bytes.truncate(start + tiles);
    }

    /// Sets the tiles whose byte is not 0. The bitmap must be empty.
    pub(crate) fn read_bytes(&mut self, bytes: &[u8]) {
        debug_assert_eq!(bytes.len(), self.rows * self.columns);
        let pitch = self.pitch();
        on_cpu!(Level::best(), cpu => for row in 0..self.rows {
            for column in (0..self.columns).step_by(64) {
                let rest = &bytes[row * self.columns + column..];
                let zeros = match rest.first_chunk() {
                    Some(run) => cpu.find(run, u8::MAX, 0),
                    None => cpu.find(&padded(rest), u8::MAX, 0),
                };
                self.flip_from(row * pitch + column, !zeros & lowest_bits(self.columns - column));
            }
        });
    }
}

/// Extends fewer than 64 bytes with zeros.
fn padded(bytes: &[u8]) -> [u8; 64] {
    let mut run = [0; 64];
    run[..bytes.len()].copy_from_slice(bytes);
    run
}
