//! What holds for every world. `PROPTEST_CASES` sets the effort and `PROPTEST_RNG_SEED` another seed.
//!
//! `carcasses` has the law to copy for one of your own. `steps` and `long_run` state the game, law by law.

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
