//! Running work without the GIL, so that other threads go on, and stopping long work on Ctrl-C.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::memory;

/// Checks for signals are this far apart, because each needs the GIL, which a busy thread may hold for 5 ms.
const BETWEEN_CHECKS: Duration = Duration::from_millis(100);
/// The GIL is released only from this size on. A smaller world plays a turn faster than the GIL can be regained.
const MIN_TILES_TO_RELEASE_GIL: usize = 1 << 20;

/// Does a short piece of work on a grid, and releases the GIL if the grid is large.
///
/// `peak` is the memory that the work allocates, in the units of [`memory::check_sets`]. If the system refuses that
/// much, the work does not start.
pub(crate) fn guarded<T: Send>(
    py: Python<'_>,
    shape @ (rows, columns): (usize, usize),
    peak: usize,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    memory::check_sets(shape, peak)?;
    Ok(if rows * columns < MIN_TILES_TO_RELEASE_GIL { work() } else { py.detach(work) })
}

/// Runs Python's signal handlers on behalf of work that does not hold the GIL.
pub(crate) struct Signals {
    last_check: Instant,
    raised: Option<PyErr>,
}

impl Signals {
    /// Returns `Break` once a signal's handler has raised an exception. It is cheap enough to call often.
    pub(crate) fn check(&mut self) -> ControlFlow<()> {
        if self.raised.is_none() && self.last_check.elapsed() >= BETWEEN_CHECKS {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_check = Instant::now();
        }
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Does `work` without the GIL. If a signal's handler raised an exception, such as `KeyboardInterrupt`, this returns
/// it.
pub(crate) fn interruptible<T: Send>(py: Python<'_>, work: impl FnOnce(&mut Signals) -> T + Send) -> PyResult<T> {
    let mut signals = Signals { last_check: Instant::now(), raised: None };
    let result = py.detach(|| work(&mut signals));
    signals.raised.map_or(Ok(result), Err)
}
