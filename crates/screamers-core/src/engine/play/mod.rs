//! Playing turns with the kernel.

pub(crate) mod bands;
pub(crate) mod death_log;
pub(crate) mod events;
pub(crate) mod threads;
pub(crate) mod turn;
