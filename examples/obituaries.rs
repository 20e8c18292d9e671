//! Reads a grid file and tells of every death in it.
//!
//! `cargo run --example obituaries -- examples/grids/sample-2.in`

use std::error::Error;
use std::fs::File;
use std::io::BufReader;

use screamers_core::{Event, Reader, Reading};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "examples/grids/sample-2.in".to_owned());
    let Reading { mut world, turns, notes, .. } = Reader::new().read(BufReader::new(File::open(path)?))?;
    notes.iter().for_each(|note| eprintln!("note: {note}"));

    for turn in 1..=turns.unwrap_or(100) {
        world.tick_with(|event| match event {
            Event::SheepEaten { position, .. } => println!("turn {turn}: a sheep was eaten at {position}"),
            Event::SheepStarved { position, .. } => println!("turn {turn}: a sheep starved at {position}"),
            Event::WolfStarved { position, .. } => println!("turn {turn}: a wolf starved at {position}"),
            _ => {}
        });
    }
    print!("{world}");
    Ok(())
}
