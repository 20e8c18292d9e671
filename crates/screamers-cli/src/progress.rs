//! Long runs, shown on a terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Context;
use screamers_core::World;

/// A run that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Advances the world, with a bar on stderr if that is a terminal and the run is long.
pub(crate) fn advance(world: &mut World, turns: u64) -> anyhow::Result<()> {
    let (mut bar, columns) = (late_bar(turns, "turns"), world.columns());
    let advanced = world.try_advance_with(turns, |progress| {
        bar(progress.done, (progress.settled_columns > 0).then(|| 100 * progress.settled_columns / columns));
        ControlFlow::Continue(())
    });
    advanced.map(drop).context("cannot run the world")
}

/// The same bar for a run that someone else drives, to be told the turns done.
pub(crate) fn follow(turns: u64) -> impl FnMut(u64) {
    let mut bar = late_bar(turns, "turns");
    move |done| bar(done, None)
}

/// The bar behind both, which counts `total` of `unit`. It is told how many are done, and the percentage in cycles.
pub(crate) fn late_bar(total: u64, unit: &'static str) -> impl FnMut(u64, Option<usize>) {
    let (start, mut bar) = (Instant::now(), None);
    move |done, percent_settled| {
        if start.elapsed() > PATIENCE {
            let bar = bar.get_or_insert_with(|| command_io::progress_bar(total, unit).with_elapsed(PATIENCE));
            bar.set_position(done);
            if let Some(percent) = percent_settled {
                bar.set_message(format!("{percent}% in cycles"));
            }
        }
    }
}
