//! A run as the text after a link's `#`.
//!
//! Version 1 is `v1.TURN.DATA`. `TURN` is the present turn in decimal. `DATA` is the snapshot of the start, compressed
//! as zlib, whose checksum shows damage, and written in base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use screamers_core::{ReadErrorKind, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{self, MAX_SIDE, MAX_TILES};

const VERSION: u32 = 1;
/// No snapshot of a world that the page takes is longer.
const MAX_BYTES: usize = 6 * MAX_TILES + 4 * MAX_SIDE + 256;
/// Words may follow a link's data, so the last digit that is decoded may have bits to spare.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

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
    format!("v{VERSION}.{turn}.{}", BASE64.encode(compress_to_vec_zlib(snapshot, level)))
}

/// The text from a link's version on, without what mail and chat programs put into a long line.
pub fn find(text: &str) -> Option<String> {
    let is_filler = |character: char| character.is_whitespace() || ">\u{ad}\u{200b}".contains(character);
    let mut joined = text.replace(is_filler, "").replace("%23", "#");
    for escaped_filler in ["%20", "%0A", "%0D"] {
        joined = joined.replace(escaped_filler, "");
    }
    let starts_with_version = |text: &str| text.starts_with(|character: char| character.is_ascii_digit());
    // A hashtag such as `#v2` may come first.
    let any_version = || joined.match_indices("#v").map(|(at, _)| at).find(|at| starts_with_version(&joined[at + 2..]));
    let start = joined.find("#v1.").or_else(any_version).map(|hash| hash + 1).or_else(|| joined.find("v1."))?;
    Some(joined.split_off(start))
}

/// The start and the present turn. Whatever the text, it takes no more memory than the page's largest world.
///
/// Zlib marks its own end, so text after the link does no harm.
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
    let digits = data.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    // One digit past a group of four holds no whole byte.
    let digits = digits - usize::from(digits % 4 == 1);
    let packed = BASE64.decode(&data[..digits]).map_err(|_| Damaged)?;
    let snapshot = decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged })?;
    let reading = limits::READER.read(&snapshot[..]).map_err(|error| match error.kind() {
        ReadErrorKind::NewerSnapshot => Newer,
        ReadErrorKind::TooLarge | ReadErrorKind::OutOfMemory => TooLarge,
        _ => Damaged,
    })?;
    if reading.is_snapshot && reading.world.turn() <= turn { Ok((reading.world, turn)) } else { Err(Damaged) }
}
