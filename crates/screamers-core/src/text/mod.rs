//! Reads and writes worlds as text, in the two formats: grids and snapshots.

#[cfg(feature = "utf16")]
mod encoding;
mod error;
mod fence;
mod grid;
mod lines;
mod note;
mod options;
mod parse;
mod print;
mod problem;
mod reader;
mod reading;
#[cfg(feature = "serde")]
mod serde;
mod snapshot;

pub use error::{Place, ReadError, ReadErrorKind};
pub use note::Note;
pub use problem::Problem;
pub use reader::Reader;
pub use reading::Reading;
