//! Explains in words why a tile looks as it does under the right rules.

use screamers_core::{Animal, Event, EventKinds, Position, Rules, Tile};

use crate::case::Case;

/// Describes what happened on the tile at `at`, up to the case's last turn.
pub(super) fn explain(case: &Case, at: Position) -> String {
    let world = case.world_after(case.turns);
    let events = case.events();
    let last = |kinds: EventKinds| {
        events.iter().copied().rfind(|(_, event)| event.position() == at && kinds.contains(event.kind()))
    };
    let now = case.turns;
    let place = format!("at row {}, column {}", at.row, at.column);
    let rules = Rules::CONTEST;
    match (world.animal(at), last(EventKinds::DEATHS)) {
        (Some(Animal::Wolf { hunger: 0 }), _) => {
            format!("The wolf {place} eats the sheep that arrives with it in turn {now}.")
        }
        (Some(Animal::Wolf { hunger }), _) => living("wolf", &place, now, hunger, rules.wolf_starvation()),
        (Some(Animal::Sheep { hunger }), _) => living("sheep", &place, now, hunger, rules.sheep_starvation()),
        (None, Some((turn, Event::SheepStarved { .. }))) => starved("sheep", &place, turn, rules.sheep_starvation()),
        (None, Some((turn, Event::WolfStarved { .. }))) => starved("wolf", &place, turn, rules.wolf_starvation()),
        (None, Some((turn, _))) => format!("A wolf eats the sheep {place} in turn {turn}. Its carcass stays for good."),
        (None, None) => {
            let last_grazed = last(EventKinds::GRASS_EATEN).map(|(turn, _)| turn);
            let grown = last_grazed.unwrap_or(0) + u64::from(rules.regrowth());
            let state = if world.tile(at) == Some(Tile::Grass) { "is grass since" } else { "is soil until" };
            let history =
                last_grazed.map_or("has not been grazed".to_owned(), |turn| format!("was last grazed in turn {turn}"));
            format!(
                "The tile {place} {history}, and {state} the end of turn {grown}. No animal is on it, and none died there."
            )
        }
    }
}

fn living(animal: &str, place: &str, now: u64, hunger: u8, starvation: u8) -> String {
    let meal = now - u64::from(hunger);
    let ate = if meal == 0 { "has not eaten yet".to_owned() } else { format!("last ate in turn {meal}") };
    let end = meal + u64::from(starvation);
    format!("The {animal} that arrives {place} in turn {now} {ate}, and lives until turn {end} without a meal.")
}

fn starved(animal: &str, place: &str, turn: u64, starvation: u8) -> String {
    let meal = turn - u64::from(starvation);
    let ate = if meal == 0 { "never ate".to_owned() } else { format!("last ate in turn {meal}") };
    format!("The {animal} {place} {ate} and starves in turn {turn}. Its carcass stays for good.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_tile_has_its_story() {
        for (input, (row, column), story) in [
            (
                "9 5 1\nS\n.\n.\n.\nS\n",
                (3, 0),
                "The sheep at row 3, column 0 last ate in turn 4 and starves in turn 9.",
            ),
            ("12 1 1\nW\n", (0, 0), "The wolf at row 0, column 0 never ate and starves in turn 10."),
            ("9 1 1\nW\n", (0, 0), "in turn 9 has not eaten yet, and lives until turn 10 without a meal."),
            ("6 1 1\nS\n", (0, 0), "in turn 6 last ate in turn 4, and lives until turn 9 without a meal."),
            ("1 1 2\nSW\n", (0, 0), "The wolf at row 0, column 0 eats the sheep that arrives with it in turn 1."),
            ("2 1 2\nSW\n", (0, 0), "A wolf eats the sheep at row 0, column 0 in turn 1."),
            ("2 1 1\n.\n", (0, 0), "has not been grazed, and is soil until the end of turn 3."),
            ("7 2 1\n.\nS\n", (1, 0), "was last grazed in turn 4, and is grass since the end of turn 7."),
        ] {
            let told = explain(&Case::validate(input.as_bytes()).unwrap(), Position { row, column });
            assert!(told.contains(story), "{told}");
        }
    }
}
