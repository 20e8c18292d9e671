//! A world as bit planes: how they are laid out in memory, and how they are read and edited.
//!
//! `layout` explains the geometry, `field` addresses tiles in it, and `planes` owns a world's memory. Most other
//! modules add one kind of access to [`Planes`](planes::Planes).

pub(crate) mod bitmap;
pub(crate) mod builder;
pub(crate) mod census;
pub(crate) mod field;
mod from_bytes;
mod lane_bytes;
pub(crate) mod layout;
pub(crate) mod listing;
pub(crate) mod memory;
mod moves;
pub(crate) mod pieces;
pub(crate) mod planes;
pub(crate) mod row;
mod sets;
pub(crate) mod tiles;
pub(crate) mod to_bytes;
