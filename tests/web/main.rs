//! The playground's Rust half. `browser/` tests the whole page.

mod editing;
mod links;
mod reports;
mod time;

use screamers_core::{Reader, World};
use screamers_web::Run;

fn read(text: &str) -> World {
    Reader::new().read(text.as_bytes()).unwrap().world
}

fn present(run: &Run) -> World {
    Reader::new().read(&run.latest_snapshot(run.turn())[..]).unwrap().world
}
