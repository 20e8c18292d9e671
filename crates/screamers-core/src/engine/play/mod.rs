//! Playing turns with the kernel. `turn` plays one turn, and `blocks` plays many in an order that suits the cache.

pub(super) mod bands;
pub(crate) mod blocks;
mod death_list;
pub(crate) mod death_log;
mod dispatch;
pub(crate) mod events;
mod kernel_loop;
mod moving;
pub(crate) mod threads;
pub(crate) mod turn;
