//! The step of a turn that a first wrong grid points to.

use screamers_core::{Event, Position};

use crate::case::{CARCASS, Case, GRASS, Grid, SHEEP, SOIL, WOLF, positions};
use crate::compare;
use crate::failure::{Failure, Verdict};

/// The steps of a turn, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Move = 1,
    Hunt,
    Graze,
    WolvesStarve,
    SheepStarve,
    Grow,
}

use Step::*;

impl Step {
    /// What happens in the step.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Move => "animals move",
            Hunt => "wolves eat",
            Graze => "sheep eat",
            WolvesStarve => "wolves starve",
            SheepStarve => "sheep starve",
            Grow => "grass grows",
        }
    }

    pub(crate) fn rule(self) -> &'static str {
        match self {
            Move => "All move at once, each with its hunger: wolves one tile east, sheep one south. The edges wrap.",
            Hunt => "A wolf eats the sheep that arrives on its tile, and stands on the carcass, hiding it.",
            Graze => "A sheep on grass eats it, which ends its hunger and turns the tile to soil.",
            WolvesStarve => "A wolf dies in the 10th turn after its last meal, and leaves a carcass.",
            SheepStarve => "A sheep dies in the 5th turn after its last meal, and leaves a carcass.",
            Grow => "Soil is grass after 3 whole turns, even when an animal hides it. A carcass never is.",
        }
    }

    fn of(event: Event) -> Self {
        match event {
            Event::SheepEaten { .. } => Hunt,
            Event::GrassEaten { .. } => Graze,
            Event::WolfStarved { .. } => WolvesStarve,
            Event::SheepStarved { .. } => SheepStarve,
            _ => Grow,
        }
    }
}

/// The earliest step that any wrong tile points to. What is hidden can mislead, so this is a lead and no proof.
pub(super) fn first_wrong(failure: &Failure) -> Option<Step> {
    let Failure { case, outcome, is_first_turn, .. } = failure;
    let shown = compare::grid(&outcome.stdout, case.rows(), case.columns())?;
    if !is_first_turn || failure.verdict() != Verdict::WrongAnswer {
        return None;
    }
    let turn = Turn::new(case, shown);
    positions(case.rows(), case.columns()).filter_map(|at| turn.blame(at)).min()
}

/// The last turn of a case under the right rules, and the program's grid after it.
struct Turn {
    number: u64,
    before: Grid,
    after: Grid,
    shown: Grid,
    /// What happens in this turn.
    events: Vec<Event>,
    /// What happened in the turn before, whose traces an animal may have hidden until now.
    earlier_events: Vec<Event>,
}

impl Turn {
    fn new(case: &Case, shown: Grid) -> Self {
        let grid = |turns| case.with_turns(turns).answer().lines().map(|row| row.chars().collect()).collect();
        let mut world = case.world();
        let mut events = Vec::new();
        let mut earlier_events = Vec::new();
        for _ in 0..case.turns {
            earlier_events = std::mem::take(&mut events);
            world.tick_with(|event| events.push(event));
        }
        let (before, after) = (grid(case.turns - 1), grid(case.turns));
        Self { number: case.turns, before, after, shown, events, earlier_events }
    }

    fn blame(&self, at: Position) -> Option<Step> {
        let [before, right, shown] = [&self.before, &self.after, &self.shown].map(|grid| grid[at.row][at.column]);
        let now = |step| includes(&self.events, step, at);
        let lately = |step, at| includes(&self.events, step, at) || includes(&self.earlier_events, step, at);
        let north = Position { row: at.row.checked_sub(1).unwrap_or(self.after.len() - 1), ..at };
        let starving = |animal| if animal == WOLF { WolvesStarve } else { SheepStarve };
        Some(match (right, shown) {
            _ if right == shown => return None,
            // An animal that should not be there.
            (_, WOLF | SHEEP) if now(starving(shown)) => starving(shown),
            (_, SHEEP) if now(Hunt) || lately(Hunt, north) => Hunt,
            (_, WOLF | SHEEP) => Move,
            // An animal that is missing.
            (WOLF, _) if now(Hunt) => Hunt,
            (WOLF | SHEEP, GRASS) if now(Grow) => Grow,
            // It died in the very turn in which it would starve had it never eaten, so its meal was lost.
            (WOLF, CARCASS) if self.number == 10 => Hunt,
            (SHEEP, CARCASS) if self.number == 5 => Graze,
            (WOLF | SHEEP, CARCASS) if before != CARCASS && self.number > 1 => starving(right),
            (WOLF | SHEEP, _) if self.number == 1 || before == CARCASS && shown == CARCASS => Move,
            (WOLF | SHEEP, _) => return None,
            // The ground.
            (CARCASS, GRASS) if before == CARCASS => Grow,
            (CARCASS, _) => {
                let death = [Hunt, WolvesStarve, SheepStarve].into_iter().find(|step| lately(*step, at));
                death.or((before == SHEEP).then_some(Graze))?
            }
            (_, CARCASS) if self.number == 1 => Hunt,
            (_, CARCASS) if matches!(before, WOLF | SHEEP) => starving(before),
            (_, CARCASS) => return None,
            (SOIL, _) if lately(Graze, at) => Graze,
            _ => Grow,
        })
    }
}

fn includes(events: &[Event], step: Step, at: Position) -> bool {
    events.iter().any(|event| Step::of(*event) == step && event.position() == at)
}
