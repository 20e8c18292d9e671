//! Many tiles in one instruction: lanes, counters and instruction sets.

pub(crate) mod counter;
pub(crate) mod cpu;
pub(crate) mod lane;
