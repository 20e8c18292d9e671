//! The laws that hold for every world. `PROPTEST_CASES` sets the effort, and `PROPTEST_RNG_SEED` picks another seed.
//!
//! Start with `carcasses`, whose first test you can paste into your own crate. `steps` and `long_run` state the rest of
//! the game, law by law.

mod against_model;
mod carcasses;
mod long_run;
#[path = "../../crates/screamers-core/src/engine/tests/model.rs"]
mod model;
mod sets;
mod steps;
mod strategies;
mod text;
#[path = "../../crates/screamers-core/src/engine/tests/worlds.rs"]
mod worlds;
