//! Worlds that come from outside.

use screamers_core::{Place, ReadError, Reader};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{in_words, limits, link, to_snapshot};

/// A world that the page can take.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Its start.
    pub snapshot: Vec<u8>,
    /// The turn that a header or a link asks for.
    pub turn: Option<u64>,
    /// What the command would note.
    pub notes: Vec<String>,
}

/// Reads a grid or a snapshot as the command does. An error with a place has two more lines, which point at it.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: &str, bytes: &[u8]) -> Result<Opened, String> {
    let name = visible(name);
    let reading = Reader::new().read(bytes).map_err(|error| point_at(&name, &error))?;
    limits::check(reading.world.rows(), reading.world.columns()).map_err(|cause| format!("{name}: {cause}"))?;
    let notes = reading.notes.iter().map(|note| visible(&format!("{name}, {note}"))).collect();
    Ok(Opened { snapshot: to_snapshot(&reading.world), turn: reading.turns, notes })
}

/// Reads the text after a link's `#`.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(text: &str) -> Result<Opened, String> {
    let (world, turn) = link::decode(text).map_err(in_words)?;
    Ok(Opened { snapshot: to_snapshot(&world), turn: Some(turn), notes: Vec::new() })
}

fn point_at(name: &str, error: &ReadError) -> String {
    let message = visible(&format!("{name}, {error}"));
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
