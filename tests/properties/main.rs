//! What holds for every world. `PROPTEST_CASES` sets the effort and `PROPTEST_RNG_SEED` another seed.

mod against_model;
mod invariants;
#[path = "../support/model.rs"]
mod model;
mod text;
#[path = "../support/worlds.rs"]
mod worlds;
