//! Encodes a run as the text after a link's `#`, and decodes it.
//!
//! Version 1 is `v1.TURN.DATA`. `TURN` is the current turn in decimal. `DATA` is the snapshot of the start, compressed
//! as zlib, whose checksum detects damage, and written in base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use screamers_core::{ReadErrorKind, World};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::limits::{self, MAX_SIDE, MAX_TILES};

const VERSION: u32 = 1;
/// An upper bound on the snapshot of any world within the page's limits. Decompression stops there.
const MAX_BYTES: usize = 6 * MAX_TILES + 4 * MAX_SIDE + 256;
/// `find` joins any words after a link to its data, so the text may not end as base64 should, with zero bits.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// The text is not what [`encode`] wrote.
    #[error("the link is damaged or cut short; ask for it again, and copy all of it")]
    Damaged,
    /// The link or its snapshot has a later version than this release can read.
    #[error("the link was made by a newer playground than this one")]
    Newer,
    /// The world is larger than the page accepts.
    #[error("the link's world is too large for this page, which takes {MAX_SIDE} tiles a side and {MAX_TILES} in all")]
    TooLarge,
}

/// Returns the link to `turn` of the run that starts at `snapshot`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode(snapshot: &[u8], turn: u64) -> String {
    // The best compression would take many seconds on a large world.
    let level = if snapshot.len() <= 1 << 19 { 8 } else { 2 };
    format!("v{VERSION}.{turn}.{}", BASE64.encode(compress_to_vec_zlib(snapshot, level)))
}

/// Looks for a link in a message, and returns the text from its version on.
///
/// It first removes what mail and chat programs insert into a long line: breaks, quote marks and their escapes.
pub(crate) fn find(text: &str) -> Option<String> {
    let is_filler = |character: char| character.is_whitespace() || ">\u{ad}\u{200b}".contains(character);
    // Joining the lines of a large grid takes longer than reading it, so first check for a `v` and a digit.
    text.split('v').skip(1).find(|rest| starts_with_digit(rest.trim_start_matches(is_filler)))?;
    let mut joined = text.replace(is_filler, "").replace("%23", "#");
    for escaped_filler in ["%20", "%0A", "%0D"] {
        joined = joined.replace(escaped_filler, "");
    }
    let any_version = || joined.match_indices("#v").map(|(at, _)| at).find(|at| starts_with_digit(&joined[at + 2..]));
    // Version 1 is looked for first, because a hashtag such as `#v2` may come before the link.
    let start = joined.find("#v1.").or_else(any_version).map(|hash| hash + 1).or_else(|| joined.find("v1."))?;
    Some(joined.split_off(start))
}

/// Whether a text has `#v`, a digit and a long run of base64, which marks a link even if it is too damaged to decode.
pub(crate) fn is_in(text: &str) -> bool {
    // A link has over a hundred characters, while a tag such as `#v1.2` in the title of a grid is short.
    let length = |rest: &str| rest.bytes().take_while(|&byte| byte == b'.' || is_base64(byte)).count();
    text.split("#v").skip(1).any(|rest| starts_with_digit(rest) && length(rest) > 30)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_digit())
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(&byte)
}

/// Returns the world that a link starts from, and the turn that it leads to.
///
/// No input can make it use more memory than the page's largest world needs. Text after the link is ignored, because a
/// zlib stream marks its own end.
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
    let digits = data.bytes().take_while(|&byte| is_base64(byte)).count();
    // Base64 cannot end with a single digit after a group of four, so such a digit belongs to the text that follows.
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
