//! The whole state of a world as text. `docs/formats.md` defines it; a released version never changes.

mod format;
mod read;
mod row;
mod write;

pub(super) use read::{read, starts_with};
pub(super) use write::write;
