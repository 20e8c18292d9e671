//! The part of the playground that runs as WebAssembly: all that the page knows about worlds.
//!
//! The page holds a [`Run`], whose methods are quick. Slow work is done by the free functions, in a worker that the
//! page can end, and worlds travel there and back as snapshots. Every error is a sentence for the user.
//!
//! Internal: only the page, its links and what it stores are stable.

mod deaths;
mod draw;
mod edit;
mod history;
mod jobs;
mod limits;
pub mod link;
mod open;
mod run;
mod snapshot;
mod story;

pub use deaths::{DeathNotice, animal_death, carcass_origin};
pub use edit::Brush;
pub use history::Series;
pub use jobs::{FateReport, Filled, Format, export, fate, fill, jump};
pub use open::{Opened, open_file, open_link};
pub use run::Run;
pub use story::Story;
