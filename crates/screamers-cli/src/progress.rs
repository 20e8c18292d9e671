//! Progress bars for long work.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Context;
use command_io::{Output, ProgressBar, progress_bar};
use screamers_core::{Progress, World};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(400);

/// A bar on stderr that appears only if the work is long. Dropping it erases it.
pub(crate) struct DelayedBar {
    total: u64,
    unit: &'static str,
    start: Instant,
    is_hidden: bool,
    bar: Option<ProgressBar>,
}

impl DelayedBar {
    pub(crate) fn new(total: u64, unit: &'static str) -> Self {
        Self { total, unit, start: Instant::now(), is_hidden: false, bar: None }
    }

    pub(crate) fn hidden_if(self, is_hidden: bool) -> Self {
        Self { is_hidden, ..self }
    }

    /// Hides the bar if `lines` go to the terminal, where they show the progress themselves and a bar would garble them.
    pub(crate) fn beside(self, lines: &Output) -> Self {
        self.hidden_if(lines.is_stdout() && io::stdout().is_terminal())
    }

    pub(crate) fn set(&mut self, done: u64) {
        let elapsed = self.start.elapsed();
        if !self.is_hidden && elapsed > DELAY {
            self.bar
                .get_or_insert_with(|| progress_bar(self.total, self.unit).with_elapsed(elapsed))
                .set_position(done);
        }
    }

    /// Erases the bar until the next call of [`set`](Self::set), so that a message can be printed.
    pub(crate) fn erase(&mut self) {
        self.bar = None;
    }
}

/// Advances the world, and shows a bar if that takes long.
pub(crate) fn advance(world: &mut World, turns: u64) -> anyhow::Result<()> {
    let mut bar = DelayedBar::new(turns, "turns");
    let columns = world.columns();
    let advanced = world.try_advance_with(turns, |progress| {
        bar.set(progress.done);
        if let Some(shown) = bar.bar.as_ref().filter(|_| progress.settled_columns > 0) {
            shown.set_message(format!("{}% of columns settled", 100 * progress.settled_columns / columns));
        }
        ControlFlow::Continue(())
    });
    advanced.map(drop).context("cannot run the world")
}

/// Returns a callback that shows the progress of a search for the world's fate or deaths.
pub(crate) fn search(world: &World) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut bar = DelayedBar::new(world.columns() as u64, "columns settled");
    move |progress| {
        bar.set(progress.settled_columns as u64);
        ControlFlow::Continue(())
    }
}
