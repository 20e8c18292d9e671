//! From a failure to a small one with the same verdict.

use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use program_runner::RunError;

use super::case::{MAX_TURNS, SHEEP, SOIL, WOLF};
use super::worlds::Worlds;
use super::{Case, Failure, Judge, Mistake, Solution, Stage, Verdict, known};

/// The runs spent on finding a small grid. Finding its first wrong turn takes fewer than [`MAX_TURNS`] more.
const MOST_RUNS: u64 = 500;
/// Each of these takes the whole time limit.
const MOST_TIMEOUTS: u64 = 3;
/// A grid that a person can play through on paper.
const SMALL: usize = 12;
const SMALL_RANDOM_CASES: usize = 60;

pub(super) fn shrink(judge: &Judge, failure: Failure, solution: &mut Solution) -> Result<Failure, RunError> {
    let mut search =
        Search { judge, solution, best: failure, passed: HashSet::new(), runs: MOST_RUNS, timeouts: MOST_TIMEOUTS };

    // Cutting a grid changes who meets whom, so a fresh small case often fails where no part of the big one does.
    let mut rule_cases = Mistake::ALL.map(known::rule_case);
    rule_cases.sort_by_key(size);
    search.adopt_first(rule_cases)?;
    if search.best.case.tiles() > SMALL {
        let mut worlds = Worlds::new(judge.seed);
        let any_length = |number| if number % 3 == 0 { MAX_TURNS as usize } else { 25 };
        let small = (0..).map(|number| worlds.crowd(1..=6, any_length(number))).filter(|case| case.tiles() <= SMALL);
        search.adopt_first(small.take(SMALL_RANDOM_CASES))?;
    }
    while search.adopt_first(cuts(&search.best.case))? || search.adopt_first(earlier(&search.best.case))? {}

    search.runs = MAX_TURNS;
    search.adopt_first(earlier(&search.best.case))?;
    search.best.is_first_turn = earlier(&search.best.case).iter().all(|case| search.passed.contains(case));
    Ok(search.best)
}

struct Search<'a, 'b> {
    judge: &'a Judge,
    solution: &'a mut Solution<'b>,
    best: Failure,
    passed: HashSet<Case>,
    /// What is left of the budget.
    runs: u64,
    timeouts: u64,
}

impl Search<'_, '_> {
    /// Moves to the first of `cases` that is smaller and fails in the same way. Returns whether there was one.
    fn adopt_first(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<bool, RunError> {
        for case in cases {
            if self.runs == 0 || self.timeouts == 0 {
                break;
            }
            if size(&case) >= size(&self.best.case) || self.passed.contains(&case) {
                continue;
            }
            self.runs -= 1;
            let Some(failure) = self.judge.try_case(&case, self.solution, Stage::Shrinking)? else {
                self.passed.insert(case);
                continue;
            };
            self.timeouts -= u64::from(failure.verdict() == Verdict::TimeLimitExceeded);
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

/// The same grid after each smaller number of turns. Not a bisection: a wrong world can look right again later.
fn earlier(case: &Case) -> Vec<Case> {
    (1..case.turns).map(|turns| case.with_turns(turns)).collect()
}

/// The case with some of its rows, columns or animals taken out, the boldest cuts first.
fn cuts(case: &Case) -> Vec<Case> {
    let (rows, columns, turns) = (case.rows(), case.columns(), case.turns as usize);
    let animals: Vec<_> = case.positions_of(WOLF).chain(case.positions_of(SHEEP)).collect();
    let mut cuts = Vec::new();
    for span in spans(animals.len(), animals.len()) {
        let mut fewer = case.clone();
        animals[span.clone()].iter().for_each(|at| fewer.grid[at.row][at.column] = SOIL);
        cuts.push((animals.len() / span.len(), fewer));
    }
    // What went wrong shows in its own turn, or in the next, when the animal has left the tile.
    for turn in [0, turns, turns - 1] {
        cuts.extend(spans(rows, rows / 2).map(|span| (rows / span.len(), cut(case, turn, span, 0..0))));
        cuts.extend(spans(columns, columns / 2).map(|span| (columns / span.len(), cut(case, turn, 0..0, span))));
    }
    cuts.sort_by_key(|(parts, _)| *parts);
    cuts.into_iter().map(|(_, case)| case).collect()
}

/// Takes rows and columns out of the world as it is in `turn`, so that the animals that meet then still do.
fn cut(case: &Case, turn: usize, rows: Range<usize>, columns: Range<usize>) -> Case {
    // Where an animal with `steps` to go along one side now starts, unless it was cut out.
    let start = |place: usize, steps: usize, side: usize, gap: &Range<usize>| {
        let (then, side) = ((place + steps) % side, side - gap.len());
        let closed_up = if then >= gap.end { then - gap.len() } else { then };
        (!gap.contains(&then)).then(|| (closed_up + side - steps % side) % side)
    };
    let mut grid = vec![vec![SOIL; case.columns() - columns.len()]; case.rows() - rows.len()];
    for (animal, south, east) in [(SHEEP, turn, 0), (WOLF, 0, turn)] {
        for at in case.positions_of(animal) {
            let row = start(at.row, south, case.rows(), &rows);
            if let Some((row, column)) = row.zip(start(at.column, east, case.columns(), &columns)) {
                grid[row][column] = animal;
            }
        }
    }
    Case { turns: case.turns, grid }
}

/// `0..count` in pieces of `longest`, then of half that, and so on.
fn spans(count: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = successors(Some(longest), |length| Some(length / 2)).take_while(|&length| length > 0);
    lengths.flat_map(move |length| (0..count).step_by(length).map(move |start| start..count.min(start + length)))
}
