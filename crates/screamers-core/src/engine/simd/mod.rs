//! Working on many tiles with one instruction: lanes, counters, and the choice of instruction set.

pub(crate) mod counter;
pub(crate) mod cpu;
pub(crate) mod lane;
