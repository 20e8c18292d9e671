//! The code that the `nuts` and `nut_muncher` commands share. This crate is internal, and may change in any release.

use std::path::Path;

use anyhow::anyhow;
use command_io::{BadInput, Input};
use nuts_core::Position;

/// Reads a position file. `None` and `-` mean stdin.
pub fn read_position(path: Option<&Path>) -> anyhow::Result<Position> {
    let Input { name, bytes } = Input::open(path)?;
    Position::read(bytes).map_err(|error| {
        let Some(place) = error.place() else {
            return anyhow!("cannot read {name}: {error}");
        };
        let (line, column) = (place.line, place.column);
        let excerpt = place.excerpt.clone();
        BadInput { file: name, cause: error.cause().to_owned(), line, column, excerpt, offset: column - 1 }.into()
    })
}
