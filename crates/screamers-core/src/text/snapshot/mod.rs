//! A snapshot is a world's whole state as text. `docs/formats.md` defines it, and a released version never changes.

mod format;
mod read;
mod row;
mod write;

pub(super) use read::{read, starts_with};
pub(super) use write::write;
