//! The events of a run as JSON Lines.

use std::io::{self, Write};

use screamers_core::{Event, Position, Tile, World};

use super::stream::Flusher;

/// Runs the world for `turns` turns and writes a line for each event.
pub fn write_trace(mut world: World, turns: u64, mut out: impl Write) -> io::Result<()> {
    let mut flusher = Flusher::new();
    for _ in 0..turns {
        flusher.before(&world, 1, &mut out)?;
        let turn = world.turn().saturating_add(1);
        let (mut written, mut eventful) = (Ok(()), false);
        world.tick_with(|event| {
            eventful = true;
            if written.is_ok() {
                written = write_event(&mut out, turn, event);
            }
        });
        written?;
        if !eventful && is_still(&world) {
            break;
        }
    }
    Ok(())
}

/// Whether nothing can ever happen again, however many turns are left.
fn is_still(world: &World) -> bool {
    let census = world.census();
    census.sheep == 0 && census.wolves == 0 && census.soil == 0
}

fn write_event(out: &mut impl Write, turn: u64, event: Event) -> io::Result<()> {
    let (name, Position { row, column }, ground) = match event {
        Event::SheepEaten { position, ground } => ("sheep_eaten", position, Some(ground)),
        Event::GrassEaten { position } => ("grass_eaten", position, None),
        Event::SheepStarved { position, ground } => ("sheep_starved", position, Some(ground)),
        Event::WolfStarved { position, ground } => ("wolf_starved", position, Some(ground)),
        Event::GrassGrew { position } => ("grass_grew", position, None),
        _ => return Err(io::Error::other(format!("the trace has no line for {event:?}"))),
    };
    let ground = match ground {
        Some(Tile::Soil { .. }) => r#","ground":"soil""#,
        Some(Tile::Grass) => r#","ground":"grass""#,
        Some(Tile::Carcass) => r#","ground":"carcass""#,
        None => "",
    };
    writeln!(out, r#"{{"turn":{turn},"event":"{name}","row":{row},"column":{column}{ground}}}"#)
}
