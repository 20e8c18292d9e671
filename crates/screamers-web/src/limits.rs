//! The largest world that the page accepts.
//!
//! Rendering and editing run on the page's thread, so a larger world would make the controls unresponsive.

use screamers_core::Reader;

pub(crate) const MAX_SIDE: usize = 8192;
pub(crate) const MAX_TILES: usize = 2048 * 2048;

pub(crate) const READER: Reader = Reader::new().max_size(MAX_SIDE, MAX_TILES);

pub(crate) fn check(rows: usize, columns: usize) -> Result<(), String> {
    if rows.max(columns) <= MAX_SIDE && rows * columns <= MAX_TILES {
        return Ok(());
    }
    Err(format!(
        "a world of {rows} by {columns} is too large for this page, which takes {MAX_SIDE} tiles a side and \
         {MAX_TILES} in all (2048 by 2048); the command `screamers` takes larger ones"
    ))
}
