//! The cases that the judge tries and a test set holds.
//!
//! | Cases | What they are |
//! |---|---|
//! | 6 samples | The examples of the contest's statement |
//! | 16 rule cases | Tiny grids that each show one mistake, except for one that shows two |
//! | 25 extremes | The smallest and largest sides and turns; empty, full and mixed grids; flocks that graze to the end |
//! | 6 late games | Worlds in which wolves still hunt, and animals still starve, in the last turns |
//! | Random | In turn: wolves with prey placed in their way, small crowds, thin flocks, and crowds of any shape |
//!
//! Any 200 random cases in a row include every number of turns from 1 to 100.

use itertools::Itertools;

use crate::case::{Case, SHEEP, SOIL, WOLF};
use crate::random::RandomCases;
use crate::small_cases::{rule_cases, samples};

/// The name, the turns, the rows and columns, and the percentages of sheep and of wolves.
type Extreme = (&'static str, u64, (usize, usize), usize, usize);

const EXTREMES: [Extreme; 25] = [
    ("empty", 1, (1, 1), 0, 0),
    ("empty", 100, (1, 1), 0, 0),
    ("sheep", 100, (1, 1), 100, 0),
    ("wolf", 100, (1, 1), 0, 100),
    ("row", 1, (1, 20), 40, 30),
    ("row", 12, (1, 20), 50, 10),
    ("row", 100, (1, 20), 60, 5),
    ("column", 1, (20, 1), 40, 30),
    ("column", 12, (20, 1), 30, 10),
    ("column", 100, (20, 1), 20, 0),
    ("empty", 1, (20, 20), 0, 0),
    ("empty", 100, (20, 20), 0, 0),
    ("full-of-sheep", 1, (20, 20), 100, 0),
    ("full-of-sheep", 8, (20, 20), 100, 0),
    ("full-of-sheep", 100, (20, 20), 100, 0),
    ("full-of-wolves", 9, (20, 20), 0, 100),
    ("full-of-wolves", 100, (20, 20), 0, 100),
    ("full", 1, (20, 20), 50, 50),
    ("full", 11, (20, 20), 80, 20),
    ("full", 100, (20, 20), 50, 50),
    ("mixed", 6, (20, 20), 30, 20),
    ("mixed", 20, (20, 20), 25, 8),
    ("late-flock", 98, (3, 20), 40, 0),
    ("late-flock", 99, (20, 20), 15, 0),
    ("late-flock", 100, (20, 20), 20, 2),
];

/// The turns and sizes of worlds whose wolves live long. When the sides are coprime, a wolf can meet the most sheep.
const LATE_HUNTS: [(u64, (usize, usize)); 4] = [(60, (20, 19)), (99, (17, 20)), (100, (19, 20)), (100, (20, 19))];

/// The samples, the rule cases and the extremes, and then random cases.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// The seed of the random cases.
    pub seed: u64,
    /// How many random cases follow the fixed ones.
    pub random_cases: usize,
}

impl Suite {
    /// Returns the number of cases, fixed and random.
    pub fn count(self) -> usize {
        fixed_cases().len().saturating_add(self.random_cases)
    }

    pub(crate) fn cases(self) -> impl Iterator<Item = Case> {
        self.named_cases().map(|(_, case)| case)
    }

    pub(crate) fn named_cases(self) -> impl Iterator<Item = (String, Case)> {
        let mut random = RandomCases::new(self.seed);
        let named = move |number| (format!("random-{}", number + 1), random.numbered(number));
        fixed_cases().into_iter().chain((0..self.random_cases).map(named))
    }
}

/// Returns the name under which a solution's author sees a case. A rule case loses the name of its mistake, because
/// many other bugs fail it too.
pub(crate) fn neutral_name(name: String) -> String {
    let index = rule_cases().position(|(rule_case, _)| rule_case == name);
    index.map_or(name, |index| format!("tiny-{}", index + 1))
}

/// Returns the cases that do not depend on the seed, without duplicates.
fn fixed_cases() -> Vec<(String, Case)> {
    let mut cases: Vec<_> = (1..).map(|number| format!("sample-{number}")).zip(samples()).collect();
    cases.extend(rule_cases().map(|(name, case)| (name.to_owned(), case)));

    let named = |kind: &str, case: Case| (format!("{kind}-{}x{}-t{}", case.rows(), case.columns(), case.turns), case);
    let mut random = RandomCases::new(0);
    for (kind, turns, shape, sheep, wolves) in EXTREMES {
        cases.push(named(kind, random.scatter(turns, shape, sheep, wolves)));
    }
    cases.extend(LATE_HUNTS.map(|(turns, shape)| named("late-hunt", random.hunt(turns, shape, 2))));
    cases.extend([98, 100].map(|turns| named("late-famine", late_famine(turns))));
    cases.into_iter().unique_by(|(_, case)| case.clone()).collect()
}

/// Returns a world in which a wolf starves in turn 90 and a sheep in turn 99. Random worlds almost never starve a sheep
/// so late.
fn late_famine(turns: u64) -> Case {
    let (rows, columns) = (20, 19);
    // This is the column that a wolf from column 0 reaches in turn 90.
    let barren = 90 % columns;
    let mut grid = vec![vec![SOIL; columns]; rows];
    // Four wolves starve in a line in turn 10, and a sheep just gets across their carcasses on each lap.
    grid[1..=4].iter_mut().for_each(|row| row[barren - 10] = WOLF);
    grid[5][barren] = SHEEP;
    // A fifth wolf eats every tenth turn until turn 80. Its carcass then makes the line too long for that sheep to
    // cross.
    grid[0][0] = WOLF;
    for meal in (10..=80).step_by(10) {
        grid[(rows - meal % rows) % rows][meal % columns] = SHEEP;
    }
    // This sheep escapes the fifth wolf by one step in turn 76.
    grid[5][0] = SHEEP;
    Case { turns, grid }
}
