//! What the `nuts` and `nut_muncher` commands share. Internal: it may change in any release.

use std::path::Path;

use anyhow::anyhow;
use command_io::{BadInput, Input, Place};
use nuts_core::{Position, ReadError};

/// Reads a protocol file. No path, or `-`, is stdin.
pub fn read_position(path: Option<&Path>) -> anyhow::Result<Position> {
    let Input { name, bytes } = Input::open(path)?;
    Position::read(bytes).map_err(|error| match error {
        ReadError::Text { place, fault, .. } => {
            let place =
                Place { line: place.line, column: place.column, excerpt: place.excerpt, offset: place.column - 1 };
            BadInput { file: name, cause: fault.to_string(), place: Some(place) }.into()
        }
        other => anyhow!(other).context(format!("cannot read {name}")),
    })
}
