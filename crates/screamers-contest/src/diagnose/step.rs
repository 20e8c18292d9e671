//! The step of a turn that a first wrong grid points to.

use screamers_core::{Event, Position};

use crate::case::{Grid, positions};
use crate::{Case, Failure, Verdict, compare};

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
    /// What happens in it, and the rule.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Move => (
                "animals move",
                "All move at once, each with its hunger: wolves one tile east, sheep one south. The edges wrap.",
            ),
            Hunt => {
                ("wolves eat", "A wolf eats the sheep that arrives on its tile, and stands on the carcass, hiding it.")
            }
            Graze => ("sheep eat", "A sheep on grass eats it, which ends its hunger and turns the tile to soil."),
            WolvesStarve => {
                ("wolves starve", "A wolf dies in the 10th turn after its last meal, and leaves a carcass.")
            }
            SheepStarve => ("sheep starve", "A sheep dies in the 5th turn after its last meal, and leaves a carcass."),
            Grow => {
                ("grass grows", "Soil is grass after 3 whole turns, even when an animal hides it. A carcass never is.")
            }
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
    /// What happened in this turn and in the one before, whose traces an animal may have hidden until now.
    events: Vec<(u64, Step, Position)>,
}

impl Turn {
    fn new(case: &Case, shown: Grid) -> Self {
        let grid = |turns| case.with_turns(turns).answer().lines().map(|row| row.chars().collect()).collect();
        let (mut world, mut events) = (case.world(), Vec::new());
        for turn in 1..=case.turns {
            world.tick_with(|event| {
                let step = match event {
                    Event::SheepEaten { .. } => Hunt,
                    Event::GrassEaten { .. } => Graze,
                    Event::WolfStarved { .. } => WolvesStarve,
                    Event::SheepStarved { .. } => SheepStarve,
                    _ => Grow,
                };
                events.extend((turn + 1 >= case.turns).then_some((turn, step, event.position())));
            });
        }
        Self { number: case.turns, before: grid(case.turns - 1), after: grid(case.turns), shown, events }
    }

    fn blame(&self, at: Position) -> Option<Step> {
        let look = |grid: &Grid| grid[at.row][at.column];
        let (before, right, shown) = (look(&self.before), look(&self.after), look(&self.shown));
        let now = |step| self.events.contains(&(self.number, step, at));
        let lately = |step, at| self.events.iter().any(|event| (event.1, event.2) == (step, at));
        let north = Position { row: at.row.checked_sub(1).unwrap_or(self.after.len() - 1), ..at };
        let starving = |animal| if animal == 'W' { WolvesStarve } else { SheepStarve };
        Some(match (right, shown) {
            _ if right == shown => return None,
            // An animal that should not be there.
            (_, 'W' | 'S') if now(starving(shown)) => starving(shown),
            (_, 'S') if now(Hunt) || lately(Hunt, north) => Hunt,
            (_, 'W' | 'S') => Move,
            // An animal that is missing.
            ('W', _) if now(Hunt) => Hunt,
            ('W' | 'S', '#') if now(Grow) => Grow,
            // Dead just when it would be had it never eaten.
            ('W', '*') if self.number == 10 => Hunt,
            ('S', '*') if self.number == 5 => Graze,
            ('W' | 'S', '*') if before != '*' && self.number > 1 => starving(right),
            ('W' | 'S', _) if self.number == 1 || before == '*' && shown == '*' => Move,
            ('W' | 'S', _) => return None,
            // The ground.
            ('*', '#') if before == '*' => Grow,
            ('*', _) => {
                let death = [Hunt, WolvesStarve, SheepStarve].into_iter().find(|step| lately(*step, at));
                death.or((before == 'S').then_some(Graze))?
            }
            (_, '*') if self.number == 1 => Hunt,
            (_, '*') if matches!(before, 'W' | 'S') => starving(before),
            (_, '*') => return None,
            ('.', _) if lately(Graze, at) => Graze,
            _ => Grow,
        })
    }
}
