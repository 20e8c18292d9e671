//! Picks a copy of the kernel's loop. Each takes long to compile, so only those that are much faster have one of their own.

use super::events::EventSink;
use super::kernel_loop::{Arrival, KernelLoop, Land, Variant};
use crate::Rules;
use crate::engine::simd::cpu::{Cpu, Plain};
use crate::engine::storage::layout::{Counters, Layout};

/// Serves any rules, with or without a sink.
struct General;
struct WithoutSink;
/// Given as constants, the contest's durations fold away a quarter of the kernel's operations.
struct Contest;

impl Variant for General {
    const MAY_HAVE_SINK: bool = true;
    const FIXED_RULES: Option<Rules> = None;
}

impl Variant for WithoutSink {
    const MAY_HAVE_SINK: bool = false;
    const FIXED_RULES: Option<Rules> = None;
}

impl Variant for Contest {
    const MAY_HAVE_SINK: bool = false;
    const FIXED_RULES: Option<Rules> = Some(Rules::CONTEST);
}

/// Plays a turn on the strips of the land on which sheep arrive.
#[inline(always)]
pub(super) fn play(layout: &Layout, land: &mut Land, arrivals: &mut [Arrival], sink: Option<&mut EventSink>) {
    macro_rules! play_as {
        ($cpu:expr, $variant:ty, $counters:expr) => {
            play_copy::<
                _,
                $variant,
                { $counters.digits().soil as usize },
                { $counters.digits().sheep as usize },
                { $counters.digits().wolves as usize },
            >($cpu, layout, land, arrivals, sink)
        };
        ($cpu:expr, $variant:ty) => {
            match layout.counters {
                Counters::Short => play_as!($cpu, $variant, Counters::Short),
                Counters::Medium => play_as!($cpu, $variant, Counters::Medium),
                Counters::Long => play_as!($cpu, $variant, Counters::Long),
            }
        };
    }
    if cfg!(optimised)
        && let Some(cpu) = layout.level.vectors()
    {
        match sink {
            None if layout.rules == Rules::CONTEST => play_as!(cpu, Contest, Counters::Short),
            None => play_as!(cpu, WithoutSink),
            Some(_) => play_as!(cpu, General),
        }
    } else {
        play_as!(Plain, General);
    }
}

#[inline(never)]
fn play_copy<C: Cpu, V: Variant, const SOIL: usize, const SHEEP: usize, const WOLF: usize>(
    cpu: C,
    layout: &Layout,
    land: &mut Land,
    arrivals: &mut [Arrival],
    sink: Option<&mut EventSink>,
) {
    cpu.run(
        #[inline(always)]
        || {
            // It costs a register, and the contest's rules spill too little to gain.
            if V::FIXED_RULES.is_none() {
                align_stack();
            }
            KernelLoop::<C, V, SOIL, SHEEP, WOLF>::new(cpu, layout, sink).play(land, arrivals);
        },
    );
}

/// Lanes that find no register go to the stack, which the compiler aligns to only half a lane. At an unlucky depth of
/// the stack, a turn then takes half as long again. One local with a lane's alignment aligns them all.
#[inline(always)]
fn align_stack() {
    #[repr(align(32))]
    struct Aligned(#[expect(dead_code, reason = "a local without bytes would get no place")] u8);
    std::hint::black_box(&mut Aligned(0));
}
