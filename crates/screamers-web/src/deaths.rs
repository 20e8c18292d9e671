//! Two questions about a picked tile: how its animal will die, and who died there before.

use std::ops::ControlFlow;

use screamers_core::{Cause, Death, Position, Tile};
use screamers_view::describe_turn;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::snapshot;

/// The description of a death, with the turn and the tile that the button "Go there" leads to.
#[wasm_bindgen(getter_with_clone, inspectable)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeathReport {
    /// The description, in whole sentences.
    pub text: String,
    /// The turn of the death, or `None` if nobody dies.
    pub turn: Option<u64>,
    /// The row of the death, or of the picked tile if nobody dies.
    pub row: usize,
    /// The column of that tile.
    pub column: usize,
}

impl DeathReport {
    fn new(text: String, death: Option<&Death>, picked: Position) -> Self {
        let Position { row, column } = death.map_or(picked, |death| death.position);
        Self { text, turn: death.map(|death| death.turn), row, column }
    }
}

/// Reports when, where and how the animal on a tile will die.
#[wasm_bindgen(js_name = animalDeath)]
pub fn animal_death(snapshot: &[u8], row: usize, column: usize) -> Result<DeathReport, String> {
    let picked = Position { row, column };
    let death = snapshot::read(snapshot)?.death_of_with(picked, |_| ControlFlow::Continue(()));
    let death = death.map_err(|error| error.to_string())?;
    let text = match death {
        None => "This sheep will never die.".to_owned(),
        Some(Death { turn, position: Position { row, column }, cause, .. }) => {
            let end = match cause {
                Cause::SheepEaten => "sheep will be eaten",
                Cause::SheepStarved => "sheep will starve",
                Cause::WolfStarved => "wolf will starve",
                _ => "animal will die",
            };
            format!("This {end} in {}, at row {row}, column {column}.", describe_turn(turn))
        }
    };
    Ok(DeathReport::new(text, death.as_ref(), picked))
}

/// Reports who died on a tile between the snapshot `start` and `turn`. The tile must have a carcass at `turn`.
#[wasm_bindgen(js_name = carcassOrigin)]
pub fn carcass_origin(start: &[u8], row: usize, column: usize, turn: u64) -> Result<DeathReport, String> {
    let picked = Position { row, column };
    let start = snapshot::read(start)?;
    let mut deaths = start.deaths_with(|_| ControlFlow::Continue(())).map_err(|error| error.to_string())?;
    deaths.retain(|death| death.position == picked && death.turn <= turn);

    let mut sentences = Vec::new();
    if start.tile(picked) == Some(Tile::Carcass) {
        sentences.push("This carcass was here from the start.".to_owned());
    }
    if let [first, later @ ..] = &deaths[..] {
        let end = match first.cause {
            Cause::SheepEaten => "sheep was eaten",
            Cause::SheepStarved => "sheep starved",
            Cause::WolfStarved => "wolf starved",
            _ => "death came",
        };
        sentences.push(format!("A {end} here in turn {}.", first.turn));
        sentences.push(match later.len() {
            0 => "No death has followed.".to_owned(),
            1 => "1 more death has followed.".to_owned(),
            count => format!("{count} more deaths have followed."),
        });
    }
    Ok(DeathReport::new(sentences.join(" "), deaths.first(), picked))
}
