//! The two ways to run a hot loop: on vector registers, or on plain words.
//!
//! Only inlined code is compiled for the chosen instruction set, so all that [`on_cpu`] calls is `#[inline(always)]`.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64, u64x4};

use super::lane::{Bits, Wide};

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

    #[inline(always)]
    pub(crate) fn vectors(self) -> Option<Vectors<InstructionSet>> {
        self.0.map(Vectors)
    }
}

/// Evaluates an expression with the best [`Cpu`] of a level.
///
/// A debug build has only the plain one: unoptimised, every vector instruction is a chain of calls.
macro_rules! on_cpu {
    ($level:expr, $cpu:ident => $body:expr) => {
        if cfg!(not(debug_assertions))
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
    /// 256 tiles in registers.
    type Wide: Bits;

    /// Compiles `work`, and all that is inlined into it, for this instruction set.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Runs a long piece of a loop. On plain words a call costs little beside it, and spares compiling it for each use.
    fn call<T>(self, work: impl FnOnce() -> T) -> T;

    fn load(self, words: [u64; 4]) -> Self::Wide;
    fn store(bits: Self::Wide) -> [u64; 4];
    /// Moves every bit one tile east, taking in the eastmost bit of the lane to the `west`.
    fn step_east(bits: Self::Wide, west: Self::Wide) -> Self::Wide;

    /// The tiles whose byte, under `mask`, is `value`.
    fn find(self, bytes: &[u8; 64], mask: u8, value: u8) -> u64;
    /// Flips the bits of `value` in the bytes of `tiles`.
    fn flip(self, bytes: &mut [u8; 64], tiles: u64, value: u8);
}

#[derive(Clone, Copy)]
pub(crate) struct Vectors<S>(S);

impl<S: Simd> Bits for u64x4<S> {}

impl<S: Simd> Cpu for Vectors<S> {
    type Wide = u64x4<S>;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, words: [u64; 4]) -> u64x4<S> {
        u64x4::load_array(self.0, words)
    }

    #[inline(always)]
    fn store(bits: u64x4<S>) -> [u64; 4] {
        bits.to_array()
    }

    #[inline(always)]
    fn step_east(bits: u64x4<S>, west: u64x4<S>) -> u64x4<S> {
        bits << 1 | west.slide::<3>(bits) >> 63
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
    type Wide = Wide;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, words: [u64; 4]) -> Wide {
        Wide(words)
    }

    #[inline(always)]
    fn store(bits: Wide) -> [u64; 4] {
        bits.0
    }

    #[inline(always)]
    fn step_east(Wide([a, b, c, d]): Wide, west: Wide) -> Wide {
        Wide([a << 1 | west.0[3] >> 63, b << 1 | a >> 63, c << 1 | b >> 63, d << 1 | c >> 63])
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
