//! The one engine: a world as bit planes, and every way of running it.
//!
//! Its five parts build on each other in this order: `simd`, `kernel`, `storage`, `play` and `jump`. Callbacks are
//! `dyn`, so that the engine is compiled once, here, and not again in every crate that calls it.

pub(crate) mod jump;
pub(crate) mod kernel;
pub(crate) mod play;
pub(crate) mod simd;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
