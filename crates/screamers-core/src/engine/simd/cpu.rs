//! The two ways to run a hot loop: on vector registers, or on plain words.
//!
//! Only inlined code is compiled for the chosen instruction set, so all that [`on_cpu`] calls is `#[inline(always)]`.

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

    /// Callers first ask `cfg!(optimised)`, so that an unoptimised build does not even compile the vector code.
    #[inline(always)]
    pub(crate) fn vectors(self) -> Option<Vectors<InstructionSet>> {
        self.0.map(Vectors)
    }
}

/// Evaluates an expression with the best [`Cpu`] of a level.
///
/// An unoptimised build has only the plain one; `build.rs` says why.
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

pub(crate) trait Cpu: Copy {
    type Lane: Bits;

    /// Compiles `work`, and all that is inlined into it, for this instruction set.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, words: Words) -> Self::Lane;

    /// The tiles whose byte, under `mask`, is `value`.
    fn find(self, bytes: &[u8; 64], mask: u8, value: u8) -> u64;
    /// Flips the bits of `value` in the bytes of `tiles`.
    fn flip(self, bytes: &mut [u8; 64], tiles: u64, value: u8);
}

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

#[derive(Clone, Copy)]
pub(crate) struct Plain;

/// A one in each of eight bytes. Multiplying by it repeats a byte.
const ONES: u64 = 0x0101_0101_0101_0101;

/// A one in each byte that is not zero.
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
            // The product gathers the eight ones in its top byte.
            others = others << 8 | nonzero_bytes(differing).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        }
        !others
    }

    #[inline(always)]
    fn flip(self, bytes: &mut [u8; 64], mut tiles: u64, value: u8) {
        for eight in bytes.as_chunks_mut().0 {
            // Byte n keeps bit n.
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
