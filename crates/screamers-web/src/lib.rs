//! The part of the playground that runs as WebAssembly: all that the page knows about worlds.
//!
//! The page holds a [`Run`], whose methods are quick. Slow work is done by the free functions, in a worker that the
//! page can end, and worlds travel there and back as snapshots. Every error is a sentence for the user.
//!
//! Internal: only the page and its links are stable.

mod draw;
mod edit;
mod errand;
mod limits;
pub mod link;
mod log;
mod open;
mod run;
mod story;

pub use edit::Brush;
pub use errand::{Forecast, fill, forecast, grid, leap, picture};
pub use open::{Opened, open_file, open_link};
pub use run::Run;
pub use story::Story;

use screamers_core::{Reader, World};

fn in_words(error: impl ToString) -> String {
    error.to_string()
}

fn to_snapshot(world: &World) -> Vec<u8> {
    let mut snapshot = Vec::new();
    world.write_snapshot(&mut snapshot).expect("a vector takes every write");
    snapshot
}

fn from_snapshot(snapshot: &[u8]) -> Result<World, String> {
    Ok(Reader::new().read(snapshot).map_err(in_words)?.world)
}
