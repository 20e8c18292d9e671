//! Counting the tiles on which a field is not zero.

use super::field::{Field, with_constant};
use super::layout::{Fields, Layout};
use super::planes::Planes;
use crate::Census;
use crate::engine::simd::counter::nonzero;
use crate::engine::simd::cpu::{Cpu, Level, on_cpu};
use crate::engine::simd::lane::{Bits, LANE_WORDS};

impl Planes {
    pub(crate) fn census(&self) -> Census {
        let Fields { soil, carcass, sheep, .. } = self.fields();
        let [soil, carcass, sheep] = [soil, carcass, sheep].map(|field| count(&self.layout, field));
        let grass = self.rows() * self.columns() - soil - carcass;
        Census { sheep, wolves: count_wolves(self), soil, grass, carcass }
    }
}

pub(crate) fn count(layout: &Layout, field: Field<&[u64]>) -> usize {
    count_in(layout.level, field.words, field.digits)
}

/// Like [`count`], for whole lanes of a field with so many digits.
pub(crate) fn count_in(level: Level, words: &[u64], digits: usize) -> usize {
    on_cpu!(level, cpu => count_on(cpu, words, digits))
}

pub(crate) fn count_wolves(planes: &Planes) -> usize {
    count_wolves_to(planes, usize::MAX)
}

/// Counts the wolves, but may stop early with any number above `limit`.
pub(crate) fn count_wolves_to(planes: &Planes, limit: usize) -> usize {
    let mut total = 0;
    on_cpu!(planes.layout.level, cpu => for words in planes.strips_with_wolves() {
        total += count_on(cpu, words, planes.layout.digits().wolves);
        if total > limit {
            break;
        }
    });
    total
}

#[inline(always)]
fn count_on(cpu: impl Cpu, words: &[u64], digits: usize) -> usize {
    // With a total for each word of a lane, the sums stay in one vector register until the end.
    let mut totals = [0; LANE_WORDS];
    with_constant!(digits => for counter in words.as_chunks().0.chunks_exact(digits) {
        for (total, word) in totals.iter_mut().zip(nonzero(cpu, counter).words()) {
            *total += word.count_ones() as usize;
        }
    });
    totals.into_iter().sum()
}
