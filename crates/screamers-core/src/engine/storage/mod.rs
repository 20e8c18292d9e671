//! A world as bit planes: their layout and memory, and reading and editing them.

pub(crate) mod builder;
pub(crate) mod census;
pub(crate) mod field;
mod from_bytes;
pub(crate) mod layout;
pub(crate) mod listing;
pub(crate) mod memory;
mod moves;
pub(crate) mod pieces;
pub(crate) mod plane;
pub(crate) mod planes;
mod portion;
mod remainder;
pub(crate) mod row;
mod sets;
pub(crate) mod tiles;
pub(crate) mod to_bytes;
