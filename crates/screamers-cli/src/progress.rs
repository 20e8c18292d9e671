//! Long work, shown on a terminal.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Context;
use command_io::{Output, ProgressBar, progress_bar};
use screamers_core::{Progress, World};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(400);

/// A bar on stderr that appears only if the work is long. Dropping it clears it.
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

    /// Lines that go to the terminal show the progress themselves, and a bar would get between them.
    pub(crate) fn beside(self, lines: &Output) -> Self {
        self.hidden_if(lines.is_stdout() && io::stdout().is_terminal())
    }

    pub(crate) fn set(&mut self, done: u64) {
        if !self.is_hidden && self.start.elapsed() > DELAY {
            self.bar.get_or_insert_with(|| progress_bar(self.total, self.unit).with_elapsed(DELAY)).set_position(done);
        }
    }
}

/// Advances the world, with a bar.
pub(crate) fn advance(world: &mut World, turns: u64) -> anyhow::Result<()> {
    let mut bar = DelayedBar::new(turns, "turns");
    let columns = world.columns();
    let advanced = world.try_advance_with(turns, |progress| {
        bar.set(progress.done);
        if let Some(shown) = bar.bar.as_ref().filter(|_| progress.settled_columns > 0) {
            shown.set_message(format!("{}% in cycles", 100 * progress.settled_columns / columns));
        }
        ControlFlow::Continue(())
    });
    advanced.map(drop).context("cannot run the world")
}

/// An observer with a bar, for a search for the world's fate or deaths.
pub(crate) fn search(world: &World) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut bar = DelayedBar::new(world.columns() as u64, "columns settled");
    move |progress| {
        bar.set(progress.settled_columns as u64);
        ControlFlow::Continue(())
    }
}
