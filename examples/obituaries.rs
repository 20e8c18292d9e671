//! Reads a grid file and tells of every death that is to come in it.
//!
//! `cargo run --example obituaries -- examples/grids/sample-2.in`

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Write};

use screamers_core::{Cause, Death, Reader, Reading};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "examples/grids/sample-2.in".to_owned());
    let Reading { world, notes, .. } = Reader::new().read(BufReader::new(File::open(path)?))?;
    notes.iter().for_each(|note| eprintln!("note: {note}"));

    let mut out = io::stdout().lock();
    for Death { turn, cause, position, start, .. } in world.deaths() {
        let (animal, end) = match cause {
            Cause::SheepEaten => ("sheep", "was eaten"),
            Cause::SheepStarved => ("sheep", "starved"),
            Cause::WolfStarved => ("wolf", "starved"),
            _ => ("animal", "died"),
        };
        writeln!(out, "turn {turn}: the {animal} from {start} {end} at {position}")?;
    }
    writeln!(out, "{} sheep will live for ever", world.fate().sheep)?;
    Ok(())
}
