//! Everything about text: grids and snapshots, read and written.

mod encoding;
mod error;
mod grid;
mod lines;
mod print;
mod problem;
#[cfg(feature = "serde")]
mod serde;
mod snapshot;

pub use error::{Place, ReadError, ReadErrorKind};
pub use grid::{Note, Reader, Reading};
pub(crate) use lines::{Line, Lines};
pub use problem::Problem;
