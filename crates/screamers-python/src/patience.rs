//! Long work that lets other threads run, and stops on Ctrl-C.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Looking for signals takes the GIL, which a busy thread holds for 5 ms at a time.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Looks for signals on behalf of work that does not hold the GIL.
pub(crate) struct Lookout {
    last_look: Instant,
    raised: Option<PyErr>,
}

impl Lookout {
    /// Breaks once a signal's handler has raised an exception. It is cheap enough to call often.
    pub(crate) fn look(&mut self) -> ControlFlow<()> {
        if self.raised.is_none() && self.last_look.elapsed() >= BETWEEN_LOOKS {
            self.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
            self.last_look = Instant::now();
        }
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Does `work` without the GIL. If its lookout saw an exception, such as `KeyboardInterrupt`, that is raised.
pub(crate) fn patiently<T: Send>(py: Python<'_>, work: impl FnOnce(&mut Lookout) -> T + Send) -> PyResult<T> {
    let mut lookout = Lookout { last_look: Instant::now(), raised: None };
    let result = py.detach(|| work(&mut lookout));
    lookout.raised.map_or(Ok(result), Err)
}
