//! The step of a turn that a first wrong grid points to.

use program_runner::Ending;
use screamers_core::{Event, Position};

use self::Step::*;
use crate::case::{CARCASS, GRASS, Grid, SHEEP, SOIL, WOLF, positions};
use crate::compare;
use crate::failure::Failure;

/// The steps of a turn, by their numbers. Each prints as what happens in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Step {
    AnimalsMove = 1,
    WolvesEat,
    SheepEat,
    WolvesStarve,
    SheepStarve,
    GrassGrows,
}

impl Step {
    pub(crate) fn rule(self) -> &'static str {
        match self {
            AnimalsMove => {
                "All move at once, each with its hunger: wolves one tile east, sheep one south. The edges wrap."
            }
            WolvesEat => "A wolf eats the sheep that arrives on its tile, and stands on the carcass, hiding it.",
            SheepEat => "A sheep on grass eats it, which ends its hunger and turns the tile to soil.",
            WolvesStarve => "A wolf dies in the 10th turn after its last meal, and leaves a carcass.",
            SheepStarve => "A sheep dies in the 5th turn after its last meal, and leaves a carcass.",
            GrassGrows => "Soil is grass after 3 whole turns, even when an animal hides it. A carcass never is.",
        }
    }

    fn of(event: Event) -> Self {
        match event {
            Event::SheepEaten { .. } => WolvesEat,
            Event::GrassEaten { .. } => SheepEat,
            Event::WolfStarved { .. } => WolvesStarve,
            Event::SheepStarved { .. } => SheepStarve,
            _ => GrassGrows,
        }
    }
}

/// The earliest step that any wrong tile points to. What is hidden can mislead, so this is a lead and no proof.
pub(super) fn first_wrong(failure: &Failure) -> Option<Step> {
    let Failure { case, outcome, is_first_turn, .. } = failure;
    let shown = compare::grid(&outcome.stdout, case.rows(), case.columns())?;
    if !is_first_turn || outcome.ending != Ending::Success {
        return None;
    }
    let grid = |turns| case.with_turns(turns).answer().lines().map(|row| row.chars().collect()).collect();
    let turn = Turn {
        number: case.turns,
        before: grid(case.turns - 1),
        after: grid(case.turns),
        shown,
        events: case.events(),
    };
    positions(case.rows(), case.columns()).filter_map(|at| turn.blame(at)).min()
}

/// The last turn of a case under the right rules, and the program's grid after it.
struct Turn {
    number: u64,
    before: Grid,
    after: Grid,
    shown: Grid,
    events: Vec<(u64, Event)>,
}

impl Turn {
    /// Whether `step` does something on a tile in `first_turn` or later.
    fn includes(&self, step: Step, at: Position, first_turn: u64) -> bool {
        self.events.iter().any(|&(turn, event)| turn >= first_turn && Step::of(event) == step && event.position() == at)
    }

    fn blame(&self, at: Position) -> Option<Step> {
        let [before, right, shown] = [&self.before, &self.after, &self.shown].map(|grid| grid[at.row][at.column]);
        let now = |step| self.includes(step, at, self.number);
        // An animal may have hidden the traces of the turn before until now.
        let lately = |step, at| self.includes(step, at, self.number - 1);
        let north = Position { row: at.row.checked_sub(1).unwrap_or(self.after.len() - 1), ..at };
        let starving = |animal| if animal == WOLF { WolvesStarve } else { SheepStarve };
        Some(match (right, shown) {
            _ if right == shown => return None,
            // An animal that should not be there.
            (_, WOLF | SHEEP) if now(starving(shown)) => starving(shown),
            (_, SHEEP) if now(WolvesEat) || lately(WolvesEat, north) => WolvesEat,
            (_, WOLF | SHEEP) => AnimalsMove,
            // An animal that is missing.
            (WOLF, _) if now(WolvesEat) => WolvesEat,
            (WOLF | SHEEP, GRASS) if now(GrassGrows) => GrassGrows,
            // It died in the very turn in which it would starve had it never eaten, so its meal was lost.
            (WOLF, CARCASS) if self.number == 10 => WolvesEat,
            (SHEEP, CARCASS) if self.number == 5 => SheepEat,
            (WOLF | SHEEP, CARCASS) if before != CARCASS && self.number > 1 => starving(right),
            (WOLF | SHEEP, _) if self.number == 1 || before == CARCASS && shown == CARCASS => AnimalsMove,
            (WOLF | SHEEP, _) => return None,
            // The ground.
            (CARCASS, GRASS) if before == CARCASS => GrassGrows,
            (CARCASS, _) => {
                let death = [WolvesEat, WolvesStarve, SheepStarve].into_iter().find(|step| lately(*step, at));
                death.or((before == SHEEP).then_some(SheepEat))?
            }
            (_, CARCASS) if self.number == 1 => WolvesEat,
            (_, CARCASS) if matches!(before, WOLF | SHEEP) => starving(before),
            (_, CARCASS) => return None,
            (SOIL, _) if lately(SheepEat, at) => SheepEat,
            _ => GrassGrows,
        })
    }
}
