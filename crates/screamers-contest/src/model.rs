//! The game as a contestant writes it, with a switch for each mistake.
//!
//! It predicts what a wrong program prints. Right answers always come from the core.

use screamers_core::Position;

use super::case::{Case, SHEEP, SOIL, WOLF, text_of};
use super::mistake::Mistake::{self, *};

/// One way to misread the rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    pub(super) mistake: Option<Mistake>,
    detail: Detail,
}

/// Settles what the description of a mistake leaves open.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Detail {
    Usual,
    /// `grass-on-carcass`: the carcass shows again when its grass is eaten.
    CarcassStaysBelow,
    /// `wolves-move-first`: a sheep with a wolf at both ends of its step feeds the far one, not the near one.
    FarWolfEats,
    /// `wolves-move-first`: such a sheep feeds both.
    BothWolvesEat,
    /// `wolves-move-first`: such a sheep feeds the one that was read first.
    NorthernWolfEats,
}

#[derive(Clone, Copy)]
struct Animal {
    at: Position,
    last_meal: u64,
}

#[derive(Clone, Copy)]
struct Ground {
    /// The turn at whose end it is grass.
    grass_after: u64,
    carcass: bool,
}

struct Game {
    model: Model,
    turn: u64,
    ground: Vec<Vec<Ground>>,
    wolves: Vec<Animal>,
    sheep: Vec<Animal>,
}

impl Model {
    /// Every mistake, in each of its natural forms.
    pub(super) fn mistaken() -> Vec<Self> {
        let usual = Mistake::ALL.map(|mistake| (mistake, Detail::Usual));
        let others = [
            (GrassOnCarcass, Detail::CarcassStaysBelow),
            (WolvesMoveFirst, Detail::FarWolfEats),
            (WolvesMoveFirst, Detail::BothWolvesEat),
            (WolvesMoveFirst, Detail::NorthernWolfEats),
        ];
        usual.into_iter().chain(others).map(|(mistake, detail)| Self { mistake: Some(mistake), detail }).collect()
    }

    /// What a program that reads the rules this way prints.
    pub(super) fn output(self, case: &Case) -> String {
        let mut start = case.clone();
        if self.makes(ColumnsFirst) {
            start.grid = case.grid.concat().chunks(case.rows()).map(<[char]>::to_vec).collect();
        }
        let animals = |kind| start.positions_of(kind).map(|at| Animal { at, last_meal: 0 }).collect();
        let soil = Ground { grass_after: self.duration(3, FirstGrassEarly, FirstGrassLate), carcass: false };
        let ground = vec![vec![soil; start.columns()]; start.rows()];
        let mut game = Game { model: self, turn: 0, ground, wolves: animals(WOLF), sheep: animals(SHEEP) };
        for _ in 0..case.turns {
            game.play_turn();
        }
        game.print()
    }

    fn makes(self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn duration(self, right: u64, early: Mistake, late: Mistake) -> u64 {
        right - u64::from(self.makes(early)) + u64::from(self.makes(late))
    }
}

impl Game {
    fn play_turn(&mut self) {
        self.turn += 1;
        self.move_animals();
        if self.model.makes(StarveBeforeEating) {
            self.starve();
        }
        self.hunt();
        self.graze();
        self.starve();
    }

    fn move_animals(&mut self) {
        let (rows, columns) = (self.ground.len(), self.ground[0].len());
        let wraps = !self.model.makes(NoWrap);
        let step = |place: &mut usize, side| {
            *place = (*place + 1) % side;
            wraps || *place > 0
        };
        self.wolves.retain_mut(|wolf| step(&mut wolf.at.column, columns));
        self.sheep.retain_mut(|sheep| step(&mut sheep.at.row, rows));
    }

    fn hunt(&mut self) {
        let rows = self.ground.len();
        for sheep in std::mem::take(&mut self.sheep) {
            let (near, far) = (Position { row: (sheep.at.row + rows - 1) % rows, ..sheep.at }, sheep.at);
            let eaten = match self.model.detail {
                _ if !self.model.makes(WolvesMoveFirst) => self.feed_wolf(far),
                Detail::FarWolfEats => self.feed_wolf(far) || self.feed_wolf(near),
                Detail::NorthernWolfEats if far.row == 0 => self.feed_wolf(far) || self.feed_wolf(near),
                Detail::BothWolvesEat => self.feed_wolf(near) | self.feed_wolf(far),
                _ => self.feed_wolf(near) || self.feed_wolf(far),
            };
            if !eaten {
                self.sheep.push(sheep);
            }
        }
    }

    /// Returns whether a wolf was there to eat the sheep.
    fn feed_wolf(&mut self, at: Position) -> bool {
        let Some(wolf) = self.wolves.iter_mut().find(|wolf| wolf.at == at) else { return false };
        if !self.model.makes(WolvesNeverFed) {
            wolf.last_meal = self.turn;
        }
        if !self.model.makes(NoCarcassFromKill) {
            self.leave_carcass(at);
        }
        true
    }

    fn graze(&mut self) {
        let grown = if self.model.makes(GrassBeforeEating) { self.turn } else { self.turn - 1 };
        for sheep in &mut self.sheep {
            let ground = &mut self.ground[sheep.at.row][sheep.at.column];
            if ground.grass_after <= grown {
                sheep.last_meal = self.turn;
                ground.grass_after = self.turn + self.model.duration(3, RegrowEarly, RegrowLate);
                ground.carcass &= self.model.detail == Detail::CarcassStaysBelow;
            }
        }
    }

    fn starve(&mut self) {
        let wolves_last = self.model.duration(10, WolvesStarveEarly, WolvesStarveLate);
        let sheep_last = self.model.duration(5, SheepStarveEarly, SheepStarveLate);
        let wolves = self.wolves.extract_if(.., |wolf| self.turn - wolf.last_meal >= wolves_last);
        let sheep = self.sheep.extract_if(.., |sheep| self.turn - sheep.last_meal >= sheep_last);
        let starved: Vec<_> = wolves.chain(sheep).collect();
        if !self.model.makes(NoCarcassFromStarving) {
            starved.iter().for_each(|animal| self.leave_carcass(animal.at));
        }
    }

    fn leave_carcass(&mut self, at: Position) {
        let grass_after = if self.model.makes(GrassOnCarcass) { self.turn + 3 } else { u64::MAX };
        self.ground[at.row][at.column] = Ground { grass_after, carcass: true };
    }

    fn print(&self) -> String {
        let look = |ground: &Ground| match ground {
            Ground { grass_after, .. } if *grass_after <= self.turn => '#',
            Ground { carcass: true, .. } => '*',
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
    use super::*;
    use crate::{known, suite};

    #[test]
    fn with_every_switch_off_it_agrees_with_the_core() {
        let model = Model { mistake: None, detail: Detail::Usual };
        for (_, case) in suite::cases(1, 300) {
            assert_eq!(model.output(&case), case.answer(), "{case}");
        }
    }

    #[test]
    fn every_form_of_a_mistake_fails_its_rule_case() {
        for model in Model::mistaken() {
            let case = known::rule_case(model.mistake.unwrap());
            assert_ne!(model.output(&case), case.answer(), "{model:?}");
        }
    }

    #[test]
    fn exactly_six_mistakes_pass_the_samples() {
        let hidden =
            [RegrowLate, SheepStarveEarly, SheepStarveLate, WolvesNeverFed, StarveBeforeEating, WolvesMoveFirst];
        for model in Model::mistaken() {
            let passes = known::samples().iter().all(|case| model.output(case) == case.answer());
            assert_eq!(passes, hidden.contains(&model.mistake.unwrap()), "{model:?}");
        }
    }

    #[test]
    fn the_fixed_cases_tell_every_two_models_apart() {
        let outputs = |model: &Model| suite::cases(0, 0).map(|(_, case)| model.output(&case)).collect::<Vec<_>>();
        let distinct: std::collections::HashSet<_> = Model::mistaken().iter().map(outputs).collect();
        assert_eq!(distinct.len(), Model::mistaken().len());
    }
}
