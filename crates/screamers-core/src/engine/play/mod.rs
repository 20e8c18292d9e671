//! Playing turns with the kernel: one in `turn`, and many in `blocks`.

mod bands;
pub(crate) mod blocks;
mod death_list;
pub(crate) mod death_log;
mod dispatch;
pub(crate) mod events;
mod kernel_loop;
mod moving;
mod narrow_bands;
mod small;
mod threads;
pub(crate) mod turn;
