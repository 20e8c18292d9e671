//! Reads the files, pasted texts and links that the user opens.

use screamers_core::{Place, ReadError, ReadErrorKind};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::{self, LinkError};
use crate::{limits, snapshot};

/// A world that has been read, and is within the page's limits.
#[wasm_bindgen(getter_with_clone, inspectable)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// The snapshot of the world's start.
    pub snapshot: Vec<u8>,
    /// The turn that a problem's header asks for.
    #[wasm_bindgen(js_name = headerTurn)]
    pub header_turn: Option<u64>,
    /// The turn that a link leads to, if the world came from one.
    #[wasm_bindgen(js_name = linkTurn)]
    pub link_turn: Option<u64>,
    /// The notes that the command would print about this input.
    pub notes: Vec<String>,
}

/// Opens the link in a text, or else reads the text as a grid or a snapshot, as the command does.
///
/// If an error has a place, its second and third lines show the input there and a caret.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, text: &str) -> Result<Opened, String> {
    // The link goes first, because the rest of a message, such as the signature `S.`, may be a valid grid.
    let link_error = match open_link(text) {
        Err(error) if !link::is_in(text) => error,
        result => return result,
    };
    let reading = limits::READER.read(text.as_bytes()).map_err(|error| {
        let mentions_link = ["://", "#v", "v1."].iter().any(|sign| text.contains(sign));
        // The text is neither a link nor a grid. If it has rows of tiles, it was meant as a grid, even if its title has
        // an address or a version number, so the grid's error is the useful one.
        if mentions_link && !text.lines().any(is_like_a_row) { link_error } else { describe_error(name, &error) }
    })?;
    let notes = reading.notes.iter().map(|note| visible(&format!("{name}, {note}"))).collect();
    Ok(Opened { snapshot: snapshot::write(&reading.world), header_turn: reading.turns, link_turn: None, notes })
}

/// Opens the link in a text.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: &str) -> Result<Opened, String> {
    let decoded = link::find(text).ok_or(LinkError::Damaged).and_then(|link| link::decode(&link));
    let (world, turn) = decoded.map_err(|error| error.to_string())?;
    Ok(Opened { snapshot: snapshot::write(&world), header_turn: None, link_turn: Some(turn), notes: Vec::new() })
}

/// Whether a line consists mostly of tiles and separators, which is true even of a row with a typo.
fn is_like_a_row(line: &str) -> bool {
    let line = line.trim();
    2 * line.bytes().filter(|byte| b".#*SWsw,;| \t".contains(byte)).count() > line.len()
}

fn describe_error(name: &str, error: &ReadError) -> String {
    let refusal = if error.kind() == ReadErrorKind::TooLarge { " is too large for this page" } else { "" };
    let message = visible(&format!("{name}{refusal}, {error}"));
    match error.place() {
        Some(Place { excerpt, offset, .. }) if !excerpt.is_empty() => {
            format!("{message}\n{}\n{:offset$}^", visible(excerpt), "")
        }
        _ => message,
    }
}

/// Replaces each control character with one visible character, so that the caret lines up with the excerpt.
fn visible(text: &str) -> String {
    let show = |character: char| match character {
        '\t' => '→',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(show).collect()
}
