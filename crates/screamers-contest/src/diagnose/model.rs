//! The game as a contestant writes it, with a switch for each mistake.
//!
//! This model only predicts what a wrong program prints. Right answers always come from `screamers-core`.

use screamers_core::Position;

use super::interpretation::{Chase, Interpretation};
use crate::case::{CARCASS, Case, GRASS, SHEEP, SOIL, WOLF, text_of};
use crate::mistake::Mistake::*;

#[derive(Clone, Copy)]
struct Animal {
    at: Position,
    last_meal: u64,
}

#[derive(Clone, Copy)]
struct Ground {
    /// The turn at whose end the tile becomes grass, or `None` if it never will.
    grass_after: Option<u64>,
    carcass: bool,
}

impl Ground {
    fn is_grass_after(self, turn: u64) -> bool {
        self.grass_after.is_some_and(|grown| grown <= turn)
    }
}

struct Game {
    rules: Interpretation,
    turn: u64,
    ground: Vec<Vec<Ground>>,
    wolves: Vec<Animal>,
    sheep: Vec<Animal>,
}

/// Returns what a program that follows these `rules` prints.
pub(super) fn predict(rules: Interpretation, case: &Case) -> String {
    if rules == Interpretation::RIGHT { case.answer() } else { play(rules, case).print() }
}

/// Returns the same grid as [`predict`] without its animals, so that the ground under them shows.
pub(super) fn predict_ground(rules: Interpretation, case: &Case) -> String {
    Game { wolves: Vec::new(), sheep: Vec::new(), ..play(rules, case) }.print()
}

fn play(rules: Interpretation, case: &Case) -> Game {
    let animals = |kind| case.positions_of(kind).map(|at| Animal { at, last_meal: 0 }).collect();
    let soil = Ground { grass_after: Some(rules.duration(3, FirstGrassEarly, FirstGrassLate)), carcass: false };
    let ground = vec![vec![soil; case.columns()]; case.rows()];
    let mut game = Game { rules, turn: 0, ground, wolves: animals(WOLF), sheep: animals(SHEEP) };
    for _ in 0..case.turns {
        game.play_turn();
    }
    game
}

impl Game {
    fn play_turn(&mut self) {
        self.turn += 1;
        let (rows, columns) = (self.ground.len(), self.ground[0].len());
        let wraps = !self.rules.makes(NoWrap);
        let step = |place: &mut usize, side| {
            *place = (*place + 1) % side;
            wraps || *place > 0
        };
        self.wolves.retain_mut(|wolf| step(&mut wolf.at.column, columns));
        if self.rules.makes(WolvesMoveFirst) {
            self.ambush();
        }
        self.sheep.retain_mut(|sheep| step(&mut sheep.at.row, rows));
        if self.rules.makes(StarveBeforeEating) {
            self.starve(WOLF);
            self.starve(SHEEP);
        }
        self.hunt();
        self.graze();
        self.starve(WOLF);
        self.starve(SHEEP);
    }

    /// Plays the extra hunt that some programs hold before the sheep have moved.
    fn ambush(&mut self) {
        if self.rules.chase == Chase::AfterWolvesStarve {
            self.starve(WOLF);
        }
        if matches!(self.rules.chase, Chase::BeforeSheepMove | Chase::AfterWolvesStarve) {
            self.hunt();
        }
    }

    fn hunt(&mut self) {
        let mut flock = std::mem::take(&mut self.sheep);
        flock.retain(|sheep| !self.catch(sheep.at));
        self.sheep = flock;
    }

    /// Returns whether a wolf ate the sheep that has arrived on `far`. Some programs also look at `near`, the tile it
    /// left.
    fn catch(&mut self, far: Position) -> bool {
        let rows = self.ground.len();
        let near = Position { row: (far.row + rows - 1) % rows, ..far };
        match self.rules.chase {
            Chase::BeforeSheepMove | Chase::AfterWolvesStarve => self.feed_wolf(far),
            Chase::FarWolfEats => self.feed_wolf(far) || self.feed_wolf(near),
            Chase::NorthernWolfEats if far.row == 0 => self.feed_wolf(far) || self.feed_wolf(near),
            Chase::NorthernWolfEats | Chase::NearWolfEats => self.feed_wolf(near) || self.feed_wolf(far),
            Chase::BothWolvesEat => self.feed_wolf(near) | self.feed_wolf(far),
        }
    }

    /// Returns whether a wolf was there to eat the sheep.
    fn feed_wolf(&mut self, at: Position) -> bool {
        let Some(wolf) = self.wolves.iter_mut().find(|wolf| wolf.at == at) else { return false };
        if !self.rules.makes(WolvesNeverFed) {
            wolf.last_meal = self.turn;
        }
        if !self.rules.makes(NoCarcassFromKill) {
            self.leave_carcass(at);
        }
        true
    }

    fn graze(&mut self) {
        let grown = if self.rules.makes(GrassBeforeEating) { self.turn } else { self.turn - 1 };
        for sheep in &mut self.sheep {
            let ground = &mut self.ground[sheep.at.row][sheep.at.column];
            if ground.is_grass_after(grown) {
                sheep.last_meal = self.turn;
                ground.grass_after = Some(self.turn + self.rules.duration(3, RegrowEarly, RegrowLate));
                ground.carcass &= self.rules.carcass_stays_below;
            }
        }
    }

    fn starve(&mut self, kind: char) {
        let (animals, starvation) = match kind {
            WOLF => (&mut self.wolves, self.rules.duration(10, WolvesStarveEarly, WolvesStarveLate)),
            _ => (&mut self.sheep, self.rules.duration(5, SheepStarveEarly, SheepStarveLate)),
        };
        let starved: Vec<_> = animals.extract_if(.., |animal| self.turn - animal.last_meal >= starvation).collect();
        if !self.rules.makes(NoCarcassFromStarving) {
            starved.iter().for_each(|animal| self.leave_carcass(animal.at));
        }
    }

    fn leave_carcass(&mut self, at: Position) {
        let rotting =
            if self.rules.rots_as_grass_regrows { self.rules.duration(3, RegrowEarly, RegrowLate) } else { 3 };
        let grass_after = self.rules.makes(GrassOnCarcass).then_some(self.turn + rotting);
        self.ground[at.row][at.column] = Ground { grass_after, carcass: true };
    }

    fn print(&self) -> String {
        let look = |ground: &Ground| match ground {
            _ if ground.is_grass_after(self.turn) => GRASS,
            Ground { carcass: true, .. } => CARCASS,
            _ => SOIL,
        };
        let mut grid: Vec<Vec<_>> = self.ground.iter().map(|row| row.iter().map(look).collect()).collect();
        for (animals, letter) in [(&self.sheep, SHEEP), (&self.wolves, WOLF)] {
            animals.iter().for_each(|animal| grid[animal.at.row][animal.at.column] = letter);
        }
        text_of(&grid)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::mistake::Mistake;
    use crate::small_cases::{rule_case, samples};
    use crate::suite::Suite;

    fn singles() -> impl Iterator<Item = (Mistake, Interpretation)> {
        Interpretation::all_with(1).into_iter().map(|rules| (rules.mistakes().next().unwrap(), rules))
    }

    #[test]
    fn with_every_switch_off_it_agrees_with_the_core() {
        for case in (Suite { seed: 1, random_cases: 300 }).cases() {
            assert_eq!(play(Interpretation::RIGHT, &case).print(), case.answer(), "{case}");
        }
    }

    #[test]
    fn every_variant_of_a_mistake_fails_its_rule_case() {
        for (mistake, rules) in singles() {
            let case = rule_case(mistake);
            assert_ne!(predict(rules, &case), case.answer(), "{rules:?}");
        }
    }

    #[test]
    fn exactly_six_mistakes_pass_the_samples() {
        let hidden =
            [RegrowLate, SheepStarveEarly, SheepStarveLate, WolvesNeverFed, StarveBeforeEating, WolvesMoveFirst];
        for (mistake, rules) in singles() {
            let passes = samples().iter().all(|case| predict(rules, case) == case.answer());
            assert_eq!(passes, hidden.contains(&mistake), "{rules:?}");
        }
    }

    #[test]
    fn the_fixed_cases_tell_apart_every_two_sets_of_up_to_two_mistakes() {
        let mut cases: Vec<_> = Suite { seed: 0, random_cases: 0 }.cases().collect();
        cases.sort_by_key(|case| case.tiles() as u64 * case.turns);
        let mut alike: Vec<Vec<_>> = vec![(0..=2).flat_map(Interpretation::all_with).collect()];
        for case in cases {
            let mut groups = HashMap::<_, Vec<_>>::new();
            for (index, group) in alike.iter().enumerate() {
                for &rules in group {
                    groups.entry((index, predict(rules, &case))).or_default().push(rules);
                }
            }
            alike = groups.into_values().collect();
            alike.retain(|group| group.iter().any(|rules| rules.mistakes().ne(group[0].mistakes())));
        }
        assert!(alike.is_empty(), "{alike:?}");
    }
}
