//! The two ways to run a hot loop: on vector registers, or on plain words.
//!
//! The vector instructions are chosen at run time, and only code that is inlined into [`Cpu::run`] is compiled for
//! them. So every function that a hot loop calls must be `#[inline(always)]`.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u64x4};

use super::lane::{Bits, Lane, Words};

type InstructionSet = cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => { fearless_simd::Avx2 }
    target_arch = "aarch64" => { fearless_simd::Neon }
    all(target_arch = "wasm32", target_feature = "simd128") => { fearless_simd::WasmSimd128 }
    _ => { fearless_simd::Fallback }
};

/// The vector instructions that this machine has, if any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level(pub(crate) Option<InstructionSet>);

impl Level {
    pub(crate) fn best() -> Self {
        Self(cfg_select! {
            any(target_arch = "x86", target_arch = "x86_64") => { fearless_simd::Level::new().as_avx2() }
            target_arch = "aarch64" => { fearless_simd::Level::new().as_neon() }
            all(target_arch = "wasm32", target_feature = "simd128") => { fearless_simd::Level::new().as_wasm_simd128() }
            _ => { None }
        })
    }

    /// Returns the [`Cpu`] for the vector instructions, if there are any.
    ///
    /// Callers test `cfg!(optimised)` first, so that an unoptimised build does not even compile the vector code.
    #[inline(always)]
    pub(crate) fn vectors(self) -> Option<Vectors<InstructionSet>> {
        self.0.map(Vectors)
    }
}

/// Evaluates an expression with the best [`Cpu`] that a [`Level`] allows.
///
/// An unoptimised build always uses [`Plain`], because there each vector instruction would be a chain of calls. The
/// crate's build script sets `cfg(optimised)`.
macro_rules! on_cpu {
    ($level:expr, $cpu:ident => $body:expr) => {
        if cfg!(optimised)
            && let Some($cpu) = $level.vectors()
        {
            $cpu.run(
                #[inline(always)]
                || $body,
            )
        } else {
            let $cpu = $crate::engine::simd::cpu::Plain;
            $body
        }
    };
}
pub(crate) use on_cpu;

/// An instruction set, with the operations that cannot be written with the operators of [`Bits`].
pub(crate) trait Cpu: Copy {
    type Lane: Bits;

    /// Runs `work` in a function that is compiled for this instruction set.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, words: Words) -> Self::Lane;

    /// A lane in which no tile is set.
    #[inline(always)]
    fn empty(self) -> Self::Lane {
        self.load(Lane::EMPTY.0)
    }

    /// A lane in which every tile has that binary digit of `value`.
    #[inline(always)]
    fn digit_of(self, value: u8, digit: usize) -> Self::Lane {
        self.load(Lane::digit_of(value, digit).0)
    }

    /// Returns a bit for each of 64 bytes, which is set if `byte & mask == value`.
    fn find(self, bytes: &[u8; 64], mask: u8, value: u8) -> u64;

    /// XORs `value` into each of 64 bytes whose bit is set in `tiles`.
    fn flip(self, bytes: &mut [u8; 64], tiles: u64, value: u8);
}

/// Works on vector registers.
#[derive(Clone, Copy)]
pub(crate) struct Vectors<S>(S);

impl<S: Simd> Bits for u64x4<S> {
    #[inline(always)]
    fn slide<const SKIPPED: usize>(self, next: Self) -> Self {
        SimdBase::slide::<SKIPPED>(self, next)
    }

    #[inline(always)]
    fn swap_pairs(self) -> Self {
        self.slide_within_blocks::<1>(self)
    }

    #[inline(always)]
    fn words(self) -> Words {
        self.to_array()
    }
}

impl<S: Simd> Cpu for Vectors<S> {
    type Lane = u64x4<S>;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn load(self, words: Words) -> u64x4<S> {
        u64x4::load_array(self.0, words)
    }

    #[inline(always)]
    fn find(self, bytes: &[u8; 64], mask: u8, value: u8) -> u64 {
        (u8x64::load_array_ref(self.0, bytes) & mask).simd_eq(value).to_bitmask()
    }

    #[inline(always)]
    fn flip(self, bytes: &mut [u8; 64], tiles: u64, value: u8) {
        let flips = mask8x64::from_bitmask(self.0, tiles).select(u8x64::splat(self.0, value), u8x64::splat(self.0, 0));
        (u8x64::load_array_ref(self.0, bytes) ^ flips).store_array(bytes);
    }
}

/// Works on 64-bit words, which every processor has.
#[derive(Clone, Copy)]
pub(crate) struct Plain;

/// Each byte of this word is 1, so multiplying a byte by it repeats that byte eight times.
const ONES: u64 = 0x0101_0101_0101_0101;

/// Replaces each of eight bytes with 1 if it is not zero.
#[inline(always)]
fn nonzero_bytes(bytes: u64) -> u64 {
    ((bytes & (0x7f * ONES)).wrapping_add(0x7f * ONES) | bytes) >> 7 & ONES
}

impl Cpu for Plain {
    type Lane = Lane;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, words: Words) -> Lane {
        Lane(words)
    }

    #[inline(always)]
    fn find(self, bytes: &[u8; 64], mask: u8, value: u8) -> u64 {
        let mut others = 0;
        for &eight in bytes.as_chunks().0.iter().rev() {
            let differing = u64::from_le_bytes(eight) & (u64::from(mask) * ONES) ^ (u64::from(value) * ONES);
            // The multiplication gathers the lowest bit of each byte in the top byte.
            others = others << 8 | nonzero_bytes(differing).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        }
        !others
    }

    #[inline(always)]
    fn flip(self, bytes: &mut [u8; 64], mut tiles: u64, value: u8) {
        for eight in bytes.as_chunks_mut().0 {
            // The next eight tiles are repeated in every byte, and the mask leaves only bit n in byte n.
            let chosen = nonzero_bytes(((tiles & 0xff) * ONES) & 0x8040_2010_0804_0201);
            *eight = (u64::from_le_bytes(*eight) ^ (chosen * u64::from(value))).to_le_bytes();
            tiles >>= 8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_words_find_any_byte_among_all_others() {
        for (first, value) in [0, 64, 128, 192].into_iter().flat_map(|first| (0..=255).map(move |value| (first, value)))
        {
            let bytes = std::array::from_fn(|index| first + index as u8);
            let expected = bytes.iter().position(|&byte| byte == value).map_or(0, |index| 1 << index);
            assert_eq!(Plain.find(&bytes, !0, value), expected);
        }
    }
}
