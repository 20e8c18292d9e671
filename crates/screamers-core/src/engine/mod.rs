//! The one engine: a world as bit planes, and every way of running it. Only [`Engine`] and [`Builder`] get out.
//!
//! | Job | Files |
//! |---|---|
//! | The rules | `kernel`, on the `counter`s of one `lane`, in the registers of a `cpu` |
//! | Storing | `planes`, a `field` for each thing on a tile, all in one `layout`, in `aligned` memory or huge `pages` |
//! | Reading and editing | `tiles`, `census`, `bytes`, `pieces`, `builder` |
//! | Playing | `turn` moves the animals and calls the kernel, `events` spells out what happened |
//! | Playing many turns | `run` keeps the books, and `bands` orders the turns for cache and `threads` |
//! | Skipping time | `advance` plays until `coast` is cheaper, and `fate` goes the same way to the end |

mod advance;
mod aligned;
mod bands;
mod builder;
mod bytes;
mod census;
mod coast;
mod counter;
mod cpu;
mod events;
mod fate;
mod field;
mod kernel;
mod lane;
mod layout;
#[cfg_attr(not(all(feature = "huge-pages", target_os = "linux")), path = "no_pages.rs")]
mod pages;
mod pieces;
mod planes;
mod run;
#[cfg(test)]
mod tests;
mod threads;
mod tiles;
mod turn;

pub(crate) use builder::Builder;
use layout::Layout;
use planes::Planes;

use crate::{Rules, SizeError};

/// A world's tiles, animals and rules.
///
/// Callbacks are `dyn`, so that the engine is compiled once, here, and not again in every crate that calls it.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Engine {
    planes: Planes,
}

impl Engine {
    /// With fewer tiles, waking threads costs more than it gains.
    pub(crate) const MIN_PARALLEL_TILES: usize = 1 << 17;

    /// Grass, and no animals.
    pub(crate) fn meadow(rows: usize, columns: usize, rules: Rules) -> Result<Self, SizeError> {
        let mut planes = Planes::without_rows(Layout::new(columns, rules));
        planes.reserve(rows)?;
        planes.resize(rows);
        Ok(Self { planes })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, SizeError> {
        let mut planes = Planes::without_rows(self.planes.layout);
        planes.reserve(self.rows())?;
        planes.copy_from(&self.planes);
        Ok(Self { planes })
    }

    #[inline]
    pub(crate) fn rows(&self) -> usize {
        self.planes.rows()
    }

    #[inline]
    pub(crate) fn columns(&self) -> usize {
        self.planes.layout.columns
    }

    pub(crate) fn rules(&self) -> Rules {
        self.planes.layout.rules
    }

    pub(crate) fn tick(&mut self) {
        turn::tick(&mut self.planes, None);
    }
}

impl Clone for Engine {
    fn clone(&self) -> Self {
        Self { planes: self.planes.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.planes.copy_from(&source.planes);
    }
}
