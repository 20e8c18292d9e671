//! A world as bit planes: their layout and memory, and reading and editing them.

pub(crate) mod aligned;
pub(crate) mod builder;
pub(crate) mod bytes;
pub(crate) mod census;
pub(crate) mod field;
pub(crate) mod layout;
#[cfg_attr(not(all(feature = "huge-pages", target_os = "linux")), path = "no_pages.rs")]
pub(crate) mod pages;
pub(crate) mod pieces;
pub(crate) mod planes;
pub(crate) mod tiles;
