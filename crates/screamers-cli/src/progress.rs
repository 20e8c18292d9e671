//! Long runs, shown on a terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use screamers_core::World;

/// A run that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Advances the world, with a bar on stderr if that is a terminal and the run is long.
pub(crate) fn advance(world: &mut World, turns: u64) {
    let (start, columns) = (Instant::now(), world.columns());
    let mut bar = None;
    world.advance_with(turns, |progress| {
        if start.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| command_io::progress_bar(turns, "turns").with_elapsed(PATIENCE));
            bar.set_position(progress.done);
            if progress.settled_columns > 0 {
                bar.set_message(format!("{}% in cycles", 100 * progress.settled_columns / columns));
            }
        }
        ControlFlow::Continue(())
    });
}
