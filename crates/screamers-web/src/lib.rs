//! The part of the playground that runs as WebAssembly. The TypeScript in `page/` leaves all game logic to it.
//!
//! The page holds a [`Run`], whose methods are quick enough to call on the page's thread. The free functions may be
//! slow, so the page calls them in a web worker, which it can terminate. Worlds are passed to and from a worker as
//! snapshots. Every error is a message that the page shows to the user.
//!
//! This crate is internal. Only the page, its links and what it stores in the browser are stable.

mod census;
mod deaths;
mod edit;
mod jobs;
mod limits;
pub mod link;
mod open;
mod render;
mod run;
mod snapshot;
mod tile;

pub use census::Series;
pub use deaths::{DeathReport, animal_death, carcass_origin};
pub use edit::Brush;
pub use jobs::{FateReport, Filled, Format, export, fate, fill, jump};
pub use open::{Opened, open_file, open_link};
pub use run::Run;
pub use tile::TileReport;
