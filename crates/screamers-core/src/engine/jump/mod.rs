//! Passing turns without playing them. `docs/rules.md` explains why this is right.
//!
//! A column is *open* when its sheep are more than `regrowth` tiles apart, and else *crowded*. A *jump* takes the world
//! apart into three things, each of which is cheap to follow:
//!
//! - The sheep of the open columns find grass on every tile but a carcass. So they are a `flock` that only drifts south,
//!   and dies only where a wolf meets it or where carcasses have made `traps`.
//! - The crowded columns are played by the kernel, side by side in a `pen`, until they open or their `cycles` are known.
//! - The wolves are a list, and `hunt` in both.
//!
//! Meanwhile only the world's carcasses are kept up. A jump *lands* by writing the rest back.
//!
//! To read it from the top: `advance` and `fate` both call `search`, which plays turns until a jump pays and then lets
//! one `travel`. `open` tells what becomes of the open columns, and `run` tracks the progress.

mod advance;
mod columns;
mod costs;
mod cycles;
mod fate;
mod flock;
mod hunt;
mod landing;
mod open;
mod pen;
mod ring;
mod run;
mod search;
mod shadows;
mod spacing;
mod traps;
mod travel;

pub(crate) use self::advance::advance;
pub(crate) use self::costs::Costs;
pub(crate) use self::fate::{death_of, deaths, fate};
pub(crate) use self::run::Run;
