//! Reaching a distant turn without playing the turns before it. `docs/rules.md` explains why the result is exact.
//!
//! A column is *open* if its sheep are more than `regrowth` tiles apart, and *crowded* otherwise. A *jump* takes the
//! world apart into three things, each of which is cheap to follow:
//!
//! - The sheep of the `open` columns find grass on every tile that is not a carcass. They form a `flock` that only
//!   drifts south, and they die only where a wolf meets them or where carcasses have made `traps`.
//! - The wolves are a list, and the `hunt` follows them one by one.
//! - The `crowded` columns are played by the kernel, side by side in a `pen`, for as long as a wolf lives. After that,
//!   each is run by itself in `laps`.
//!
//! A jump *lands* by writing all three back into the world.
//!
//! To read the code from the top, start at `advance` or `fate`. Both call `plan`, which plays turns until a jump is
//! cheaper and then starts one. The jump itself is in `travel`, and `run` reports the progress.

mod advance;
mod chains;
mod column;
mod column_set;
mod costs;
pub(super) mod crowded;
mod fate;
mod flock;
mod hunt;
mod landing;
mod laps;
mod open;
mod pen;
mod plan;
mod ring;
mod run;
mod shadows;
mod spacing;
mod traps;
mod travel;

pub(crate) use self::advance::advance;
#[cfg(test)]
pub(super) use self::column_set::ColumnSet;
pub(crate) use self::costs::Costs;
pub(crate) use self::fate::{death_of, deaths, fate};
pub(crate) use self::run::Run;
