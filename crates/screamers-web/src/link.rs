//! A run as the text after a link's `#`.
//!
//! Version 1 is `v1.TURN.DATA`. `TURN` is the present turn in decimal. `DATA` is the snapshot of the start, compressed
//! as zlib, whose checksum shows damage, and written in base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use screamers_core::{ReadErrorKind, Reader, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{self, MAX_SIDE, MAX_TILES};

const VERSION: u32 = 1;
/// No snapshot of a world that the page takes is longer, in bytes or in lines.
const MOST_BYTES: usize = 6 * MAX_TILES + 4 * MAX_SIDE + 256;
const MOST_LINES: usize = MAX_SIDE + 8;

/// A link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It is not what [`encode`] wrote.
    #[error("the link is damaged or cut short; ask for it again, and copy all of it")]
    Damaged,
    /// It has a later format than this release knows.
    #[error("the link was made by a newer playground than this one")]
    Newer,
    /// Its world is past the page's limits.
    #[error("the link's world is too large for this page, which takes {MAX_SIDE} tiles a side and {MAX_TILES} in all")]
    TooLarge,
}

/// The link to `turn` of the run that starts at `snapshot`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode(snapshot: &[u8], turn: u64) -> String {
    // The best compression would take many seconds on a large world.
    let level = if snapshot.len() <= 1 << 19 { 8 } else { 2 };
    format!("v{VERSION}.{turn}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(snapshot, level)))
}

/// The start and the present turn. Whatever the text, it takes no more memory than the page's largest world.
pub fn decode(link: &str) -> Result<(World, u64), LinkError> {
    use LinkError::{Damaged, Newer, TooLarge};
    let (version, rest) = link.strip_prefix('v').and_then(|link| link.split_once('.')).ok_or(Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Newer),
        _ => return Err(Damaged),
    }
    let (turn, data) = rest.split_once('.').ok_or(Damaged)?;
    let turn: u64 = turn.parse().map_err(|_| Damaged)?;
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| Damaged)?;
    let snapshot = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged })?;
    // A narrow row takes far more memory than text, so the bytes alone are no bound.
    if snapshot.iter().filter(|byte| b"\n\r".contains(byte)).count() > MOST_LINES {
        return Err(TooLarge);
    }
    let reading = Reader::new().read(&snapshot[..]).map_err(|error| match error.kind() {
        ReadErrorKind::NewerSnapshot => Newer,
        ReadErrorKind::TooLarge => TooLarge,
        _ => Damaged,
    })?;
    limits::check(reading.world.rows(), reading.world.columns()).map_err(|_| TooLarge)?;
    if reading.is_snapshot && reading.world.turn() <= turn { Ok((reading.world, turn)) } else { Err(Damaged) }
}
