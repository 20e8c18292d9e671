//! Shrinks a failure to a small one with the same verdict.

use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use itertools::Itertools;
use program_runner::{Ending, RunError};

use crate::case::{Case, SHEEP, SOIL, WOLF};
use crate::failure::Failure;
use crate::program::{Solution, Stage};
use crate::random::RandomCases;
use crate::small_cases::rule_cases;

/// The most runs to spend on finding a small grid. Finding its first wrong turn takes fewer than [`Case::MAX_TURNS`]
/// more.
const MOST_RUNS: u64 = 500;
/// Shrinking stops after this many timeouts, because each takes the whole time limit.
const MOST_TIMEOUTS: u64 = 3;
/// The most tiles in a grid that a person can easily play through on paper.
const SMALL: usize = 12;
const SMALL_RANDOM_CASES: usize = 60;

pub(super) fn shrink(failure: Failure, seed: u64, solution: &mut Solution) -> Result<Failure, RunError> {
    let mut search =
        Search { solution, best: failure, passed: HashSet::new(), runs_left: MOST_RUNS, timeouts_left: MOST_TIMEOUTS };

    // Cutting a grid changes which animals meet, so a fresh small case often fails where no part of the large one does.
    search.adopt_first(rule_cases().map(|(_, case)| case).sorted_by_key(size))?;
    if search.best.case.tiles() > SMALL {
        search.adopt_first(small_random_cases(seed))?;
    }
    while search.adopt_first(cuts(&search.best.case))? || search.adopt_first(earlier(&search.best.case))? {}

    search.runs_left = Case::MAX_TURNS;
    search.adopt_first(earlier(&search.best.case))?;
    search.best.is_first_turn = earlier(&search.best.case).iter().all(|case| search.passed.contains(case));
    Ok(search.best)
}

struct Search<'a, 'b> {
    solution: &'a mut Solution<'b>,
    best: Failure,
    passed: HashSet<Case>,
    runs_left: u64,
    timeouts_left: u64,
}

impl Search<'_, '_> {
    /// Makes the first of `cases` that is smaller and has the same verdict the new best. Returns whether there was one.
    fn adopt_first(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<bool, RunError> {
        for case in cases {
            if self.runs_left == 0 || self.timeouts_left == 0 {
                break;
            }
            if size(&case) >= size(&self.best.case) || self.passed.contains(&case) {
                continue;
            }
            self.runs_left -= 1;
            let Some(failure) = self.best.retry(&case, self.solution, Stage::Shrinking)? else {
                self.passed.insert(case);
                continue;
            };
            self.timeouts_left -= u64::from(failure.outcome.ending == Ending::TimedOut);
            if failure.verdict() == self.best.verdict() {
                self.best = failure;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn size(case: &Case) -> (usize, u64, usize) {
    (case.tiles(), case.turns, case.tiles() - case.positions_of(SOIL).count())
}

/// Returns the same grid with each smaller number of turns. Bisection could miss the first wrong turn, because a wrong
/// world can look right again later.
fn earlier(case: &Case) -> Vec<Case> {
    (1..case.turns).map(|turns| case.with_turns(turns)).collect()
}

fn small_random_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut random = RandomCases::new(seed);
    let most_turns = [Case::MAX_TURNS as usize, 25, 25].into_iter().cycle();
    let cases = most_turns.map(move |most_turns| random.crowd(1..=6, most_turns));
    cases.filter(|case| case.tiles() <= SMALL).take(SMALL_RANDOM_CASES)
}

/// Returns copies of the case with some of its rows, columns or animals taken out, the largest cuts first.
fn cuts(case: &Case) -> Vec<Case> {
    let (rows, columns) = (case.rows(), case.columns());
    let animals: Vec<_> = case.positions_of(WOLF).chain(case.positions_of(SHEEP)).collect();
    // Each cut comes with its sort key: a cut with the key 4 takes out a quarter of the rows, columns or animals.
    let mut cuts = Vec::new();
    for span in spans(animals.len(), animals.len()) {
        let mut fewer = case.clone();
        animals[span.clone()].iter().for_each(|at| fewer.grid[at.row][at.column] = SOIL);
        cuts.push((animals.len() / span.len(), fewer));
    }
    // A plain cut of the starting grid changes which animals meet, and so often loses the failure. So there are also
    // cuts that keep the meetings of the last turn, and of the turn before, whose effects an animal may have hidden.
    let last_turn = case.turns as usize;
    for turn in [0, last_turn, last_turn - 1] {
        cuts.extend(spans(rows, rows / 2).map(|span| (rows / span.len(), cut(case, turn, span, 0..0))));
        cuts.extend(spans(columns, columns / 2).map(|span| (columns / span.len(), cut(case, turn, 0..0, span))));
    }
    cuts.into_iter().sorted_by_key(|(parts, _)| *parts).map(|(_, case)| case).collect()
}

/// Cuts rows and columns out of the world as it stands in `turn`, so that the animals that meet in that turn still do.
fn cut(case: &Case, turn: usize, rows: Range<usize>, columns: Range<usize>) -> Case {
    let mut grid = vec![vec![SOIL; case.columns() - columns.len()]; case.rows() - rows.len()];
    for (animal, south, east) in [(SHEEP, turn, 0), (WOLF, 0, turn)] {
        for at in case.positions_of(animal) {
            let row = start_after_cut(at.row, south, case.rows(), &rows);
            let column = start_after_cut(at.column, east, case.columns(), &columns);
            if let Some((row, column)) = row.zip(column) {
                grid[row][column] = animal;
            }
        }
    }
    Case { turns: case.turns, grid }
}

/// Returns where an animal must start, once `gap` is cut out of a side, to arrive on the same tile after `steps` steps
/// along that side. Returns `None` if that tile is in the gap.
fn start_after_cut(start: usize, steps: usize, side: usize, gap: &Range<usize>) -> Option<usize> {
    let arrival = (start + steps) % side;
    let new_side = side - gap.len();
    let new_arrival = if arrival >= gap.end { arrival - gap.len() } else { arrival };
    (!gap.contains(&arrival)).then(|| (new_arrival + new_side - steps % new_side) % new_side)
}

/// Splits `0..count` into ranges of length `longest`, then into ranges of half that length, and so on down to 1.
fn spans(count: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = successors(Some(longest), |length| Some(length / 2)).take_while(|&length| length > 0);
    lengths.flat_map(move |length| (0..count).step_by(length).map(move |start| start..count.min(start + length)))
}
