//! Counting.

use super::field::Field;
use super::layout::Layout;
use super::planes::Planes;
use crate::Census;
use crate::engine::simd::cpu::{Cpu, on_cpu};
use crate::engine::simd::lane::Lane;

impl Planes {
    pub(crate) fn census(&self) -> Census {
        let Planes { layout, soil, carcass, sheep, .. } = self;
        let (soil, carcass, sheep) = (count(layout, soil), count(layout, carcass), count(layout, sheep));
        let grass = self.rows() * self.columns() - soil - carcass;
        Census { sheep, wolves: count_wolves(self), soil, grass, carcass }
    }
}

/// On how many tiles the number is not zero.
pub(crate) fn count(layout: &Layout, field: &Field) -> usize {
    count_in(layout, &field.words, field.digits)
}

pub(crate) fn count_wolves(planes: &Planes) -> usize {
    count_wolves_to(planes, usize::MAX)
}

/// Stops counting once it is past `limit`.
pub(crate) fn count_wolves_to(Planes { layout, wolves, hunted, .. }: &Planes, limit: usize) -> usize {
    // Short rows are quicker counted than told apart.
    let (rows_at_a_time, mut total) = (if layout.is_wide { 1 } else { 64 }, 0);
    for (hunted, words) in hunted.chunks(rows_at_a_time).zip(wolves.words.chunks(rows_at_a_time * wolves.stride)) {
        if total <= limit && hunted.contains(&true) {
            total += count_in(layout, words, wolves.digits);
        }
    }
    total
}

fn count_in(layout: &Layout, words: &[u64], digits: usize) -> usize {
    on_cpu!(layout.level, cpu => match layout.is_wide {
        true => count_lanes::<_, [u64; 4]>(cpu, words, digits),
        false => count_lanes::<_, u64>(cpu, words, digits),
    })
}

#[inline(always)]
fn count_lanes<C: Cpu, L: Lane>(cpu: C, words: &[u64], digits: usize) -> usize {
    // As a constant, the number of digits unrolls its loop.
    match digits {
        1 => count_counters::<C, L>(cpu, words, 1),
        2 => count_counters::<C, L>(cpu, words, 2),
        3 => count_counters::<C, L>(cpu, words, 3),
        4 => count_counters::<C, L>(cpu, words, 4),
        _ => count_counters::<C, L>(cpu, words, digits),
    }
}

#[inline(always)]
fn count_counters<C: Cpu, L: Lane>(cpu: C, words: &[u64], digits: usize) -> usize {
    let mut total = 0;
    for counter in L::all_in(words).chunks_exact(digits) {
        let mut any = counter[0].load(cpu);
        for plane in &counter[1..] {
            any = any | plane.load(cpu);
        }
        for word in L::store(any).words() {
            total += word.count_ones() as usize;
        }
    }
    total
}
