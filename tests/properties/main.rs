//! What holds for every world. `PROPTEST_CASES` sets the effort and `PROPTEST_RNG_SEED` another seed.

mod against_model;
mod invariants;
#[path = "../../crates/screamers-core/src/engine/tests/model.rs"]
mod model;
mod strategies;
mod text;
#[path = "../../crates/screamers-core/src/engine/tests/worlds.rs"]
mod worlds;
