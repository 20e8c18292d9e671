//! Reads the file of `judge --case`. It may be untidy, because the judged program gets it rewritten in the contest's
//! format.

use std::path::Path;

use command_io::{Input, note};
use screamers_contest::Case;
use screamers_core::{Place, Reader, Reading};

use crate::source_args::{bad_input, fault_at};

/// Returns the file's name and its case.
pub(crate) fn read(path: &Path) -> anyhow::Result<(String, Case)> {
    let Input { name, bytes } = Input::open(Some(path))?;
    let reading = Reader::new().read(bytes).map_err(|error| bad_input(&name, &error))?;
    let [start, ..] = reading.header_places();
    let (cause, place) = match reading.turns.map(|turns| (turns, Case::new(turns, &reading.world))) {
        Some((_, Ok(case))) => {
            reading.notes.iter().for_each(|message| note(format_args!("{name}, {message}")));
            return Ok((name, case));
        }
        // The error's own line and column refer to the rewritten text, so the place in the user's file is found
        // separately.
        Some((turns, Err(error))) => (error.cause, first_fault(&reading, turns)),
        None => ("it has no header `turns rows columns`".to_owned(), start),
    };
    Err(fault_at(&name, place, format!("this is no contest input: {cause}")))
}

/// Returns the place of the header's first number that is out of range, or else of the first grass or carcass.
fn first_fault(reading: &Reading, turns: u64) -> &Place {
    let world = &reading.world;
    let places @ [start, ..] = reading.header_places();
    let fits =
        [(1..=Case::MAX_TURNS).contains(&turns), world.rows() <= Case::MAX_SIDE, world.columns() <= Case::MAX_SIDE];
    let number = places.iter().zip(fits).find_map(|(place, fits)| (!fits).then_some(place));
    number.or(reading.first_grass_or_carcass()).unwrap_or(start)
}
