//! In words, why a tile looks as it does under the right rules.

use screamers_core::{Animal, Event, Position, Rules, Tile};

use crate::Case;

/// What happened on `at`, up to the case's last turn.
pub(super) fn explain(case: &Case, at: Position) -> String {
    let mut world = case.world();
    let (mut last_death, mut last_grazed) = (None, None);
    for turn in 1..=case.turns {
        world.tick_with(|event| match event {
            _ if event.position() != at => {}
            Event::SheepEaten { .. } | Event::SheepStarved { .. } | Event::WolfStarved { .. } => {
                last_death = Some((turn, event))
            }
            Event::GrassEaten { .. } => last_grazed = Some(turn),
            _ => {}
        });
    }

    let now = case.turns;
    let place = format!("at row {}, column {}", at.row, at.column);
    let [regrowth, sheep_lasts, wolf_lasts] = [Rules::regrowth, Rules::sheep_starvation, Rules::wolf_starvation]
        .map(|duration| u64::from(duration(world.rules())));
    let living = |name, hunger: u8, lasts| {
        let meal = now - u64::from(hunger);
        let (ate, end) =
            (if meal == 0 { "has not eaten yet".to_owned() } else { format!("last ate in turn {meal}") }, meal + lasts);
        format!("The {name} that arrives {place} in turn {now} {ate}, and lives until turn {end} without a meal.")
    };
    let starved = |name, turn: u64, lasts| {
        let ate = if turn == lasts { "never ate".to_owned() } else { format!("last ate in turn {}", turn - lasts) };
        format!("The {name} {place} {ate} and starves in turn {turn}. Its carcass stays for good.")
    };

    match (world.animal(at), last_death) {
        (Some(Animal::Wolf { hunger: 0 }), _) => {
            format!("The wolf {place} eats the sheep that arrives with it in turn {now}.")
        }
        (Some(Animal::Wolf { hunger }), _) => living("wolf", hunger, wolf_lasts),
        (Some(Animal::Sheep { hunger }), _) => living("sheep", hunger, sheep_lasts),
        (None, Some((turn, Event::SheepStarved { .. }))) => starved("sheep", turn, sheep_lasts),
        (None, Some((turn, Event::WolfStarved { .. }))) => starved("wolf", turn, wolf_lasts),
        (None, Some((turn, _))) => format!("A wolf eats the sheep {place} in turn {turn}. Its carcass stays for good."),
        (None, None) => {
            let grown = last_grazed.unwrap_or(0) + regrowth;
            let state = if world.tile(at) == Some(Tile::Grass) { "is grass since" } else { "is soil until" };
            let history =
                last_grazed.map_or("has not been grazed".to_owned(), |turn| format!("was last grazed in turn {turn}"));
            format!(
                "The tile {place} {history}, and {state} the end of turn {grown}. No animal is on it, and none died there."
            )
        }
    }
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
