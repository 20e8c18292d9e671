//! The events of a run as JSON Lines.

use std::io::{self, Write};
use std::ops::ControlFlow;

use screamers_core::{Cause, Event, EventKinds, Position, Tile, World};

use crate::frames::flush_if_slow;

/// A long trace of deaths plays this many turns one by one, and then takes the remaining deaths from
/// [`World::deaths`]. That call takes about as long as these turns, so a shorter trace does not use it. Playing first
/// makes the first lines appear at once, and in most worlds it covers the wolves, whose deaths are slow to look up.
const PLAYED_TURNS: u64 = 256;

/// Runs the world for `turns` turns and writes a line for each event of these `kinds`. It returns early once there can
/// be no more. `progress` is called with the number of turns done so far.
pub fn write_trace(
    mut world: World,
    turns: u64,
    kinds: EventKinds,
    mut out: impl Write,
    mut progress: impl FnMut(u64),
) -> io::Result<()> {
    for done in 0..turns {
        if done == PLAYED_TURNS && turns > 2 * PLAYED_TURNS && EventKinds::DEATHS.contains(kinds) {
            out.flush()?;
            return write_future_deaths(world, turns - done, kinds, &mut out, |more| progress(done + more));
        }
        progress(done);
        flush_if_slow(&world, 1, &mut out)?;
        let turn = world.turn().saturating_add(1);
        let mut written = Ok(());
        let mut is_quiet = true;
        world.tick_with_only(kinds, |event| {
            is_quiet = false;
            if written.is_ok() {
                written = write_line(&mut out, turn, event.name(), event.position(), ground_of(event));
            }
        });
        written?;
        // A trace that includes grass has events for as long as a sheep lives, so it can end early only when every
        // animal is dead. The census that checks this is taken only after a turn without events.
        if is_quiet && is_still(&world) {
            break;
        }
    }
    Ok(())
}

/// Returns whether the world has no animals and no soil, so that nothing can happen in it any more.
fn is_still(world: &World) -> bool {
    let census = world.census();
    census.sheep + census.wolves + census.soil == 0
}

/// Writes the deaths of the next `turns` turns without playing each turn.
///
/// A line names the ground under the death, which [`World::deaths`] does not give. That ground is a carcass if the
/// world has one there or an earlier death left one. Otherwise a starving sheep is on soil, because it would have eaten
/// grass. Only for the remaining deaths, which involve a wolf, must the world be advanced to look at the tile.
fn write_future_deaths(
    mut world: World,
    turns: u64,
    kinds: EventKinds,
    out: &mut impl Write,
    mut progress: impl FnMut(u64),
) -> io::Result<()> {
    // A world's turn stops counting at `u64::MAX`. Counting from 0 keeps the turns of the deaths apart even then.
    let first_turn = world.turn();
    world.set_turn(0);
    let deaths = world.deaths_with(|_| ControlFlow::Continue(())).map_err(io::Error::other)?;
    let mut carcasses = world.carcasses();
    for death in deaths.iter().take_while(|death| death.turn <= turns) {
        let was_carcass = !carcasses.insert(death.position);
        if !kinds.names().any(|name| name == death.cause.name()) {
            continue;
        }
        let ground = if was_carcass {
            Some("carcass")
        } else if death.cause == Cause::SheepStarved {
            Some("soil")
        } else {
            let wait = death.turn - 1 - world.turn();
            if wait > 0 {
                progress(world.turn());
                flush_if_slow(&world, wait, out)?;
                world.try_advance_with(wait, |_| ControlFlow::Continue(())).map_err(io::Error::other)?;
            }
            world.tile(death.position).map(name_of)
        };
        write_line(out, first_turn.saturating_add(death.turn), death.cause.name(), death.position, ground)?;
    }
    Ok(())
}

/// Returns the name of the ground that a death's carcass replaced, or `None` for any other event.
fn ground_of(event: Event) -> Option<&'static str> {
    match event {
        Event::SheepEaten { ground, .. } | Event::SheepStarved { ground, .. } | Event::WolfStarved { ground, .. } => {
            Some(name_of(ground))
        }
        _ => None,
    }
}

fn name_of(ground: Tile) -> &'static str {
    match ground {
        Tile::Soil { .. } => "soil",
        Tile::Grass => "grass",
        Tile::Carcass => "carcass",
    }
}

fn write_line(out: &mut impl Write, turn: u64, event: &str, at: Position, ground: Option<&str>) -> io::Result<()> {
    let Position { row, column } = at;
    write!(out, r#"{{"turn":{turn},"event":"{event}","row":{row},"column":{column}"#)?;
    match ground {
        Some(ground) => writeln!(out, r#","ground":"{ground}"}}"#),
        None => out.write_all(b"}\n"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use screamers_core::{Generator, Rules};

    use super::*;

    fn trace(world: &World, turns: u64, kinds: EventKinds) -> String {
        let mut out = Vec::new();
        write_trace(world.clone(), turns, kinds, &mut out, |_| {}).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn deaths_that_are_listed_ahead_are_those_of_the_played_turns_on_every_kind_of_ground() {
        let mut late = BTreeSet::new();
        for seed in 0..10 {
            // The wolves of these worlds outlive the turns that are played, and the run ends before the last death.
            let (regrowth, sheep_starvation) = [(1, 2), (3, 5), (9, 12), (255, 255), (120, 100)][seed % 5];
            let rules = Rules::new(regrowth, sheep_starvation, [60, 255][seed / 5]).unwrap();
            let generator = Generator::new(700, 7 + seed % 3).sheep(0.1).wolves(0.004).grass(1.0).rules(rules);
            let mut world = generator.seed(seed as u64).generate().unwrap();
            world.set_turn([0, 7, u64::MAX - 300, 1 << 40][seed % 4]);
            // A filter that includes grass has every turn played.
            let played = trace(&world, 600, EventKinds::DEATHS | EventKinds::GRASS_EATEN);
            for name in ["deaths", "sheep_eaten", "sheep_starved", "wolf_starved"] {
                let kinds = EventKinds::from_name(name).unwrap();
                let wanted = played.lines().filter(|line| kinds.names().any(|name| line.contains(name)));
                assert!(trace(&world, 600, kinds).lines().eq(wanted), "seed {seed}, {name}");
            }
            let early = trace(&world, PLAYED_TURNS, EventKinds::DEATHS).lines().count();
            for line in trace(&world, 600, EventKinds::DEATHS).lines().skip(early) {
                let words: Vec<_> = line.split('"').collect();
                late.insert(format!("{} on {}", words[5], words[13]));
            }
        }
        assert_eq!(late.len(), 8, "only a sheep that starves on grass is impossible: {late:?}");
    }

    #[test]
    fn an_endless_trace_of_deaths_has_them_all_and_does_not_play_up_to_the_last() {
        let world = Generator::new(10_000, 100).seed(1).generate().unwrap();
        let mut out = Vec::new();
        let mut steps = 0;
        write_trace(world.clone(), u64::MAX, EventKinds::DEATHS, &mut out, |_| steps += 1).unwrap();
        let deaths = world.deaths();
        assert_eq!(out.iter().filter(|&&byte| byte == b'\n').count(), deaths.len());
        assert!(deaths.last().unwrap().turn > 10_000 && steps < 2 * PLAYED_TURNS, "{steps} steps");
    }
}
