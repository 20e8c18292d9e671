//! The game as a contestant writes it, with a switch for each mistake.
//!
//! It predicts what a wrong program prints. Right answers always come from the core.

use screamers_core::Position;

use super::reading::{Chase, Reading};
use crate::Mistake::{self, *};
use crate::case::{Case, SHEEP, SOIL, WOLF, text_of};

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
    reading: Reading,
    turn: u64,
    ground: Vec<Vec<Ground>>,
    wolves: Vec<Animal>,
    sheep: Vec<Animal>,
}

/// What a program that reads the rules this way prints.
pub(super) fn play(reading: Reading, case: &Case) -> String {
    let animals = |kind| case.positions_of(kind).map(|at| Animal { at, last_meal: 0 }).collect();
    let soil = Ground { grass_after: duration(reading, 3, FirstGrassEarly, FirstGrassLate), carcass: false };
    let ground = vec![vec![soil; case.columns()]; case.rows()];
    let mut game = Game { reading, turn: 0, ground, wolves: animals(WOLF), sheep: animals(SHEEP) };
    for _ in 0..case.turns {
        game.play_turn();
    }
    game.print()
}

fn duration(reading: Reading, right: u64, early: Mistake, late: Mistake) -> u64 {
    right - u64::from(reading.makes(early)) + u64::from(reading.makes(late))
}

impl Game {
    fn play_turn(&mut self) {
        self.turn += 1;
        let (rows, columns) = (self.ground.len(), self.ground[0].len());
        let wraps = !self.reading.makes(NoWrap);
        let step = |place: &mut usize, side| {
            *place = (*place + 1) % side;
            wraps || *place > 0
        };
        self.wolves.retain_mut(|wolf| step(&mut wolf.at.column, columns));
        if self.reading.makes(WolvesMoveFirst) {
            self.ambush();
        }
        self.sheep.retain_mut(|sheep| step(&mut sheep.at.row, rows));
        if self.reading.makes(StarveBeforeEating) {
            self.starve_wolves();
            self.starve_sheep();
        }
        self.hunt();
        self.graze();
        self.starve_wolves();
        self.starve_sheep();
    }

    /// The hunt that some programs hold before the sheep have moved.
    fn ambush(&mut self) {
        if self.reading.chase == Chase::AfterWolvesStarve {
            self.starve_wolves();
        }
        if matches!(self.reading.chase, Chase::BeforeSheepMove | Chase::AfterWolvesStarve) {
            self.hunt();
        }
    }

    fn hunt(&mut self) {
        let rows = self.ground.len();
        let mut flock = std::mem::take(&mut self.sheep);
        flock.retain(|sheep| {
            let (near, far) = (Position { row: (sheep.at.row + rows - 1) % rows, ..sheep.at }, sheep.at);
            !match self.reading.chase {
                Chase::BeforeSheepMove | Chase::AfterWolvesStarve => self.feed_wolf(far),
                Chase::FarWolfEats => self.feed_wolf(far) || self.feed_wolf(near),
                Chase::NorthernWolfEats if far.row == 0 => self.feed_wolf(far) || self.feed_wolf(near),
                Chase::NorthernWolfEats | Chase::NearWolfEats => self.feed_wolf(near) || self.feed_wolf(far),
                Chase::BothWolvesEat => self.feed_wolf(near) | self.feed_wolf(far),
            }
        });
        self.sheep = flock;
    }

    /// Returns whether a wolf was there to eat the sheep.
    fn feed_wolf(&mut self, at: Position) -> bool {
        let Some(wolf) = self.wolves.iter_mut().find(|wolf| wolf.at == at) else { return false };
        if !self.reading.makes(WolvesNeverFed) {
            wolf.last_meal = self.turn;
        }
        if !self.reading.makes(NoCarcassFromKill) {
            self.leave_carcass(at);
        }
        true
    }

    fn graze(&mut self) {
        let grown = if self.reading.makes(GrassBeforeEating) { self.turn } else { self.turn - 1 };
        for sheep in &mut self.sheep {
            let ground = &mut self.ground[sheep.at.row][sheep.at.column];
            if ground.grass_after <= grown {
                sheep.last_meal = self.turn;
                ground.grass_after = self.turn + duration(self.reading, 3, RegrowEarly, RegrowLate);
                ground.carcass &= self.reading.carcass_stays_below;
            }
        }
    }

    fn starve_wolves(&mut self) {
        let lasts = duration(self.reading, 10, WolvesStarveEarly, WolvesStarveLate);
        let wolves = std::mem::take(&mut self.wolves);
        self.wolves = self.survivors(wolves, lasts);
    }

    fn starve_sheep(&mut self) {
        let lasts = duration(self.reading, 5, SheepStarveEarly, SheepStarveLate);
        let flock = std::mem::take(&mut self.sheep);
        self.sheep = self.survivors(flock, lasts);
    }

    fn survivors(&mut self, mut animals: Vec<Animal>, lasts: u64) -> Vec<Animal> {
        let turn = self.turn;
        for starved in animals.extract_if(.., |animal| turn - animal.last_meal >= lasts) {
            if !self.reading.makes(NoCarcassFromStarving) {
                self.leave_carcass(starved.at);
            }
        }
        animals
    }

    fn leave_carcass(&mut self, at: Position) {
        let rotting =
            if self.reading.rots_as_grass_regrows { duration(self.reading, 3, RegrowEarly, RegrowLate) } else { 3 };
        let grass_after = if self.reading.makes(GrassOnCarcass) { self.turn + rotting } else { u64::MAX };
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
    use crate::suite;

    #[test]
    fn with_every_switch_off_it_agrees_with_the_core() {
        for (_, case) in suite::cases(1, 300) {
            assert_eq!(play(Reading::RIGHT, &case), case.answer(), "{case}");
        }
    }
}
