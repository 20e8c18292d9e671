//! Counting.

use super::Engine;
use super::cpu::{Cpu, on_cpu};
use super::field::Field;
use super::lane::Lane;
use super::layout::Layout;
use super::planes::Planes;
use crate::Census;

impl Engine {
    pub(crate) fn census(&self) -> Census {
        let Planes { layout, soil, carcass, sheep, .. } = &self.planes;
        let (soil, carcass, sheep) = (count(layout, soil), count(layout, carcass), count(layout, sheep));
        let grass = self.rows() * self.columns() - soil - carcass;
        Census { sheep, wolves: count_wolves(&self.planes), soil, grass, carcass }
    }
}

/// On how many tiles the number is not zero.
pub(super) fn count(layout: &Layout, field: &Field) -> usize {
    count_in(layout, &field.words, field.digits)
}

pub(super) fn count_wolves(Planes { layout, wolves, hunted, .. }: &Planes) -> usize {
    let (mut total, mut start) = (0, 0);
    for rows in hunted.chunk_by(bool::eq) {
        let end = start + rows.len() * wolves.stride;
        if rows[0] {
            total += count_in(layout, &wolves.words[start..end], wolves.digits);
        }
        start = end;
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
    // The contest's counters get their loop unrolled.
    match digits {
        1 => count_counters::<C, L>(cpu, words, 1),
        2 => count_counters::<C, L>(cpu, words, 2),
        3 => count_counters::<C, L>(cpu, words, 3),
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
