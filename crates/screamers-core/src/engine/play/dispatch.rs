//! Chooses among the compiled copies of the kernel's loop.
//!
//! The kernel stays in registers only if the counters' digits are constants, so there is a general copy for each
//! [`CounterWidth`], with and without vector instructions. A wide and a narrow copy serve the contest's rules when no
//! events are wanted, because with those durations as constants a quarter of the kernel's operations fold away.

use super::events::EventSink;
use super::kernel_loop::{Arrival, KernelLoop, WideRows};
use crate::Rules;
use crate::engine::simd::cpu::{Cpu, Plain};
use crate::engine::storage::layout::{CounterWidth, Fields, Layout};
use crate::engine::storage::planes::Strips;

const SHORT: Fields<usize> = CounterWidth::Short.digits();
const MEDIUM: Fields<usize> = CounterWidth::Medium.digits();
const LONG: Fields<usize> = CounterWidth::Long.digits();

/// Plays one turn on the part of `strips` that `arrival` names: all of them in a narrow world, or some wide rows.
#[inline(always)]
pub(super) fn play(layout: &Layout, strips: &mut Strips, arrival: Arrival, sink: Option<&mut EventSink>) {
    if cfg!(optimised)
        && let Some(cpu) = layout.level.vectors()
    {
        match (layout.rules, arrival, sink) {
            (Rules::CONTEST, Arrival::Narrow, None) => play_narrow_contest(cpu, layout, strips),
            (Rules::CONTEST, Arrival::Wide(rows), None) => play_wide_contest(cpu, layout, strips, &rows),
            (_, _, sink) => general_copy(layout.counter_width)(cpu, layout, strips, arrival, sink),
        }
    } else {
        general_copy(layout.counter_width)(Plain, layout, strips, arrival, sink);
    }
}

#[inline(never)]
fn play_narrow_contest(cpu: impl Cpu, layout: &Layout, strips: &mut Strips) {
    cpu.run(
        #[inline(always)]
        move || play_contest(cpu, layout, strips, Arrival::Narrow),
    );
}

#[inline(never)]
fn play_wide_contest(cpu: impl Cpu, layout: &Layout, strips: &mut Strips, rows: &WideRows) {
    cpu.run(
        #[inline(always)]
        move || {
            align_stack();
            play_contest(cpu, layout, strips, Arrival::Wide(*rows));
        },
    );
}

#[inline(always)]
fn play_contest(cpu: impl Cpu, layout: &Layout, strips: &mut Strips, arrival: Arrival) {
    let kernel_loop = KernelLoop { cpu, layout, rules: Rules::CONTEST, arrival, sink: None };
    kernel_loop.play::<{ SHORT.soil }, { SHORT.sheep }, { SHORT.wolves }>(strips);
}

type GeneralCopy<C> = fn(C, &Layout, &mut Strips, Arrival, Option<&mut EventSink>);

#[inline(always)]
fn general_copy<C: Cpu>(width: CounterWidth) -> GeneralCopy<C> {
    match width {
        CounterWidth::Short => play_general::<C, { SHORT.soil }, { SHORT.sheep }, { SHORT.wolves }>,
        CounterWidth::Medium => play_general::<C, { MEDIUM.soil }, { MEDIUM.sheep }, { MEDIUM.wolves }>,
        CounterWidth::Long => play_general::<C, { LONG.soil }, { LONG.sheep }, { LONG.wolves }>,
    }
}

#[inline(never)]
fn play_general<C: Cpu, const SOIL: usize, const SHEEP: usize, const WOLF: usize>(
    cpu: C,
    layout: &Layout,
    strips: &mut Strips,
    arrival: Arrival,
    sink: Option<&mut EventSink>,
) {
    cpu.run(
        #[inline(always)]
        || {
            align_stack();
            let kernel_loop = KernelLoop { cpu, layout, rules: layout.rules, arrival, sink };
            kernel_loop.play::<SOIL, SHEEP, WOLF>(strips);
        },
    );
}

/// Aligns the caller's stack frame to a lane, by giving it one local with that alignment.
///
/// The compiler spills lanes to the stack but aligns it to only half a lane. At an unlucky depth of the stack, the
/// spills then straddle cache lines, and a turn takes up to half as long again. The narrow copy for the contest's rules
/// does without, because aligning takes a register and gains it nothing.
#[inline(always)]
fn align_stack() {
    #[repr(align(32))]
    struct Aligned(#[expect(dead_code, reason = "a local of size zero would not be put on the stack")] u8);
    std::hint::black_box(&mut Aligned(0));
}
