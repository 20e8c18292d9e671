//! Everything that belongs to the process as a whole: its arguments, standard streams, signals and exit status.

pub(crate) mod arguments;
pub(crate) mod exit;
pub(crate) mod files;
pub(crate) mod input;
pub(crate) mod message;
pub(crate) mod output;
pub(crate) mod progress;
pub(crate) mod signals;
mod stdout;
pub(crate) mod threads;
