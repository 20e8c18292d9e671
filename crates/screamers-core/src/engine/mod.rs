//! The engine: a world as bit planes, and every way of running it.
//!
//! Its five parts build on each other in this order: `simd`, `kernel`, `storage`, `play` and `jump`. They share these
//! words:
//!
//! | Word | Meaning |
//! |---|---|
//! | plane | One bit for each tile of the world |
//! | field | A number for each tile, as a plane for each binary digit. A world has soil, carcasses, sheep and wolves. |
//! | bitmap | A plane by itself, outside any world, which holds a set of positions |
//! | lane | 256 consecutive bits of a plane, which one vector instruction handles |
//! | counter | One lane of each plane of a field, and so 256 of its numbers |
//! | life | The number that an animal has in its field: the turns that it has left without a meal |
//! | pitch | The bits that a row takes in a plane, including its padding |
//! | drift | The rows by which the sheep of a wide world have moved south while staying in place in memory |
//! | wide, narrow | A wide row takes whole lanes, while narrow rows share a lane |
//! | strip | The fewest lanes that hold whole rows: one wide row, or one lane of narrow rows |
//! | band | Consecutive strips that one thread plays |
//! | block | Consecutive turns that the bands play before they are joined again |
//!
//! Callbacks are `dyn`, so that the engine is compiled once in this crate and not again in every crate that calls it.

pub(crate) mod jump;
pub(crate) mod kernel;
pub(crate) mod play;
pub(crate) mod simd;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
