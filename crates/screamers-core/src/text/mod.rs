//! Bytes as numbered lines, and errors with their place. Grids and snapshots are both read through this.

mod encoding;
mod error;
mod lines;

pub use error::{Place, ReadError, ReadErrorKind};
pub(crate) use lines::{Line, Lines};
