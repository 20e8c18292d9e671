//! Finds the step of a turn that a program's first wrong grid points to.

use program_runner::Ending;
use screamers_core::{Event, Position, Rules, World};

use self::Step::*;
use crate::case::{CARCASS, GRASS, Grid, SHEEP, SOIL, WOLF, positions};
use crate::compare;
use crate::failure::Failure;

/// The steps of a turn, with their numbers. `Display` writes what happens in the step, such as `wolves_eat`.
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

/// Returns the earliest step that any wrong tile points to. This is no proof, because a grid hides hunger and timers.
pub(super) fn first_wrong(failure: &Failure) -> Option<Step> {
    let Failure { case, outcome, is_first_turn, .. } = failure;
    let shown = compare::grid(&outcome.stdout, case.rows(), case.columns())?;
    if !is_first_turn || outcome.ending != Ending::Success {
        return None;
    }
    let (before, after) = (case.world_after(case.turns - 1), case.world_after(case.turns));
    let turn = Turn { before, after, shown, events: case.events() };
    positions(case.rows(), case.columns()).filter_map(|at| turn.blame(at)).min()
}

/// The last turn of a case under the right rules, and the program's grid after it.
struct Turn {
    before: World,
    after: World,
    shown: Grid,
    events: Vec<(u64, Event)>,
}

impl Turn {
    /// Returns the step that explains why the program's tile is wrong, or `None` if it is right or no step does.
    ///
    /// A step is blamed in two situations. Either the right rules have it act on the tile and its effect is missing, or
    /// the tile shows an effect that only this step can have, such as a fresh carcass in place of a hungry animal.
    fn blame(&self, at: Position) -> Option<Step> {
        let (before, right, shown) = (symbol(&self.before, at), symbol(&self.after, at), self.shown[at.row][at.column]);
        let ground = self.after.tile(at)?.symbol();
        let turn = self.after.turn();
        let now = |step| self.acts(step, at, turn);
        // An animal hides the ground, so the effect of the previous turn may come into view only now.
        let lately = |step, at| self.acts(step, at, turn - 1);
        let north = Position { row: at.row.checked_sub(1).unwrap_or(self.after.rows() - 1), ..at };
        let starving = |animal| if animal == WOLF { WolvesStarve } else { SheepStarve };
        Some(match (right, shown) {
            _ if right == shown => return None,

            // The program shows an animal that should not be there.
            (_, WOLF | SHEEP) if now(starving(shown)) => starving(shown),
            (_, SHEEP) if now(WolvesEat) || lately(WolvesEat, north) => WolvesEat,
            (_, WOLF | SHEEP) if before == shown => AnimalsMove,

            // An animal is missing. A carcass in its place is a sign of death only if there was none under it.
            (WOLF, _) if now(WolvesEat) => WolvesEat,
            (WOLF | SHEEP, GRASS) if now(GrassGrows) => GrassGrows,
            (WOLF | SHEEP, CARCASS) if ground != CARCASS && turn > 1 => self.cause_of_early_death(right, at)?,
            (WOLF | SHEEP, _) if turn == 1 || self.is_misplaced(right) => AnimalsMove,

            // The ground is wrong.
            (CARCASS, GRASS) if before == CARCASS => GrassGrows,
            (CARCASS, SOIL | GRASS) => {
                let death = [WolvesEat, WolvesStarve, SheepStarve].into_iter().find(|step| lately(*step, at));
                death.or((before == SHEEP && shown == SOIL).then_some(SheepEat))?
            }
            (SOIL, GRASS) if lately(SheepEat, at) => SheepEat,
            (SOIL, GRASS) => GrassGrows,
            (GRASS, SOIL) if now(GrassGrows) => GrassGrows,
            _ => return None,
        })
    }

    /// Returns the step to blame for a fresh carcass in place of the living `animal` at `at`.
    fn cause_of_early_death(&self, animal: char, at: Position) -> Option<Step> {
        let (eats, starves, starvation) = match animal {
            WOLF => (WolvesEat, WolvesStarve, Rules::CONTEST.wolf_starvation()),
            _ => (SheepEat, SheepStarve, Rules::CONTEST.sheep_starvation()),
        };
        if self.after.turn() == u64::from(starvation) {
            // The animal died in the very turn in which it would starve without a meal, so its meal was lost.
            return Some(eats);
        }
        (!self.acts(eats, at, self.after.turn())).then_some(starves)
    }

    /// Returns whether the right rules have `step` change the tile at `at` in `first_turn` or later.
    fn acts(&self, step: Step, at: Position, first_turn: u64) -> bool {
        self.events.iter().any(|&(turn, event)| turn >= first_turn && Step::of(event) == step && event.position() == at)
    }

    /// Returns whether the program shows this kind of animal on a tile where there is none.
    fn is_misplaced(&self, animal: char) -> bool {
        positions(self.after.rows(), self.after.columns())
            .any(|at| self.shown[at.row][at.column] == animal && symbol(&self.after, at) != animal)
    }
}

/// Returns the character that a grid shows for a tile.
fn symbol(world: &World, at: Position) -> char {
    world.animal(at).map(|animal| animal.symbol()).or(world.tile(at).map(|tile| tile.symbol())).unwrap_or(SOIL)
}
