//! The events of a run as JSON Lines.

use std::io::{self, Write};
use std::ops::ControlFlow;

use screamers_core::{Event, EventKinds, Position, Tile, World};

use crate::flusher::Flusher;

/// The quiet turns after which it pays to ask for the world's fate, which costs about as much as they did.
const QUIET_TURNS_BEFORE_FATE: u64 = 128;

/// Runs the world for `turns` turns and writes a line for each event of these `kinds`. It ends early once there can be
/// no more. `progress` is told the turns done so far.
pub fn write_trace(
    mut world: World,
    turns: u64,
    kinds: EventKinds,
    mut out: impl Write,
    mut progress: impl FnMut(u64),
) -> io::Result<()> {
    let mut flusher = Flusher::default();
    let mut quiet_turns = 0_u64;
    for done in 0..turns {
        progress(done);
        flusher.before(&world, 1, &mut out)?;
        let turn = world.turn().saturating_add(1);
        let mut written = Ok(());
        quiet_turns += 1;
        world.tick_with_only(kinds, |event| {
            quiet_turns = 0;
            if written.is_ok() {
                written = write_event(&mut out, turn, event);
            }
        });
        written?;
        // The check comes ever more rarely, so that it never costs more than the turns between two checks.
        if quiet_turns.is_power_of_two() && !may_happen(&world, kinds, quiet_turns >= QUIET_TURNS_BEFORE_FATE) {
            break;
        }
    }
    Ok(())
}

/// False only if no event of these kinds will ever happen again.
fn may_happen(world: &World, kinds: EventKinds, asks_fate: bool) -> bool {
    let census = world.census();
    let (has_sheep, has_wolves) = (census.sheep > 0, census.wolves > 0);
    let is_settled = || world.fate_with(|_| ControlFlow::Continue(())).is_ok_and(|fate| fate.last_death.is_none());
    kinds.contains(EventKinds::WOLF_STARVED) && has_wolves
        || kinds.contains(EventKinds::SHEEP_EATEN) && has_wolves && has_sheep
        || kinds.contains(EventKinds::GRASS_EATEN) && has_sheep
        || kinds.contains(EventKinds::GRASS_GREW) && (has_sheep || census.soil > 0)
        || kinds.contains(EventKinds::SHEEP_STARVED) && has_sheep && !(asks_fate && is_settled())
}

fn write_event(out: &mut impl Write, turn: u64, event: Event) -> io::Result<()> {
    let name = event.name();
    let Position { row, column } = event.position();
    let ground = match event {
        Event::SheepEaten { ground, .. } | Event::SheepStarved { ground, .. } | Event::WolfStarved { ground, .. } => {
            match ground {
                Tile::Soil { .. } => r#","ground":"soil""#,
                Tile::Grass => r#","ground":"grass""#,
                Tile::Carcass => r#","ground":"carcass""#,
            }
        }
        _ => "",
    };
    writeln!(out, r#"{{"turn":{turn},"event":"{name}","row":{row},"column":{column}{ground}}}"#)
}
