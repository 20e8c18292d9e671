//! Counting.

use super::field::{Field, with_constant};
use super::layout::{Fields, Layout};
use super::planes::Planes;
use crate::Census;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, Words};

impl Planes {
    pub(crate) fn census(&self) -> Census {
        let Fields { soil, carcass, sheep, .. } = self.fields();
        let [soil, carcass, sheep] = [soil, carcass, sheep].map(|field| count(&self.layout, field));
        let grass = self.rows() * self.columns() - soil - carcass;
        Census { sheep, wolves: count_wolves(self), soil, grass, carcass }
    }
}

/// On how many tiles the number is not zero.
pub(crate) fn count(layout: &Layout, field: Field<&[u64]>) -> usize {
    count_in(layout.level, field.words, field.digits)
}

pub(crate) fn count_wolves(planes: &Planes) -> usize {
    count_wolves_to(planes, usize::MAX)
}

/// Stops counting soon after it is past `limit`.
pub(crate) fn count_wolves_to(planes: &Planes, limit: usize) -> usize {
    let mut total = 0;
    for words in planes.strips_with_wolves() {
        total += count_in(planes.layout.level, words, planes.layout.digits().wolves);
        if total > limit {
            break;
        }
    }
    total
}

/// As [`count`], for whole lanes of a field.
pub(crate) fn count_in(level: Level, words: &[u64], digits: usize) -> usize {
    let lanes = words.as_chunks().0;
    on_cpu!(level, cpu => with_constant!(digits => count_counters(cpu, lanes, digits)))
}

#[inline(always)]
fn count_counters(cpu: impl Cpu, lanes: &[Words], digits: usize) -> usize {
    let mut total = 0;
    for counter in lanes.chunks_exact(digits) {
        for word in any(cpu, counter).words() {
            total += word.count_ones() as usize;
        }
    }
    total
}

/// Where a stored counter is not zero.
#[inline(always)]
pub(super) fn any<C: Cpu>(cpu: C, counter: &[Words]) -> C::Lane {
    let mut any = cpu.load(counter[0]);
    for &plane in &counter[1..] {
        any = any | cpu.load(plane);
    }
    any
}
