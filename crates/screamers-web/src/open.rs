//! Worlds that come from outside.

use screamers_core::{Place, ReadError, ReadErrorKind};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::{self, LinkError};
use crate::{limits, snapshot};

/// A world that the page can take.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Its start.
    pub snapshot: Vec<u8>,
    /// The turn that a header asks for.
    #[wasm_bindgen(js_name = headerTurn)]
    pub header_turn: Option<u64>,
    /// The turn that a link leads to, if the world came from one.
    #[wasm_bindgen(js_name = linkTurn)]
    pub link_turn: Option<u64>,
    /// What the command would note.
    pub notes: Vec<String>,
}

/// Reads a grid or a snapshot as the command does, or else a link.
///
/// An error with a place has two more lines, which point at it.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, text: &str) -> Result<Opened, String> {
    let error = match limits::READER.read(text.as_bytes()) {
        Ok(reading) => {
            let notes = reading.notes.iter().map(|note| visible(&format!("{name}, {note}"))).collect();
            let snapshot = snapshot::write(&reading.world);
            return Ok(Opened { snapshot, header_turn: reading.turns, link_turn: None, notes });
        }
        Err(error) => error,
    };
    if !["://", "#v", "v1."].iter().any(|sign_of_a_link| text.contains(sign_of_a_link)) {
        return Err(point_at(name, &error));
    }
    // A damaged grid may have an address or a version in its title.
    let is_grid = !text.contains("#v1.") && text.lines().any(is_like_a_row);
    open_link(text).map_err(|cause| if is_grid { point_at(name, &error) } else { cause })
}

/// Reads the link in a text.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: &str) -> Result<Opened, String> {
    let decoded = link::find(text).ok_or(LinkError::Damaged).and_then(|link| link::decode(&link));
    let (world, turn) = decoded.map_err(|error| error.to_string())?;
    Ok(Opened { snapshot: snapshot::write(&world), header_turn: None, link_turn: Some(turn), notes: Vec::new() })
}

/// Whether most of a line is tiles and their separators, as even a row with a slip is.
fn is_like_a_row(line: &str) -> bool {
    let line = line.trim();
    2 * line.bytes().filter(|byte| b".#*SWsw,;| \t".contains(byte)).count() > line.len()
}

fn point_at(name: &str, error: &ReadError) -> String {
    let refusal = if error.kind() == ReadErrorKind::TooLarge { " is too large for this page" } else { "" };
    let message = visible(&format!("{name}{refusal}, {error}"));
    match error.place() {
        Some(Place { excerpt, offset, .. }) if !excerpt.is_empty() => {
            format!("{message}\n{}\n{:offset$}^", visible(excerpt), "")
        }
        _ => message,
    }
}

/// Swaps each control character for one that shows, so that the caret stays under its own.
fn visible(text: &str) -> String {
    let show = |character: char| match character {
        '\t' => '→',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(show).collect()
}
