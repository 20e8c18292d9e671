//! Detects a program's *form*: how it reads its input, whether it transposes the grid, and how it counts turns.

use itertools::iproduct;
use program_runner::{Ending, Outcome, RunError};

use super::printout;
use crate::case::{Case, GRASS, SOIL, text_of, transposed};
use crate::fault::Fault::{self, *};
use crate::program::{Solution, Stage, is_costly};
use crate::small_cases;

/// Cases on which no listed mistake shows, because nothing wraps, meets or starves in them and grass is not compared.
/// Some are empty and some are square, so that a program that moves its animals wrongly or mixes up its sides still
/// passes a few.
const PROBES: [&str; 5] = [
    "2 4 5\n..S..\n.....\n.....\nW....\n",
    "2 4 4\n.S..\n....\nW...\n....\n",
    "2 5 5\n.....\n...S.\n.....\n.....\n.W...\n",
    "1 3 2\n..\n..\n..\n",
    "3 2 2\n..\n..\n",
];
/// A form must pass this many probes, because one may come out right by chance.
const LEAST_SCORE: usize = 2;
/// Probing stops after this many costly runs. They are likely here, because a misread header can cause an endless loop.
const MOST_COSTLY_RUNS: usize = 3;

/// The likeliest ways to read come first, in case the program is too slow to be tried with all of them.
const WAYS_TO_READ: [&[Fault]; 8] = [
    &[],
    &[ColumnsFirst],
    &[TestCount],
    &[ColumnsFirst, TestCount],
    &[TurnsLast],
    &[ReadsHeaderEnd],
    &[ReadsRowEnds],
    &[ReadsHeaderEnd, ReadsRowEnds],
];
const WAYS_TO_TRANSPOSE: [&[Fault]; 4] = [&[], &[PrintsTransposed], &[Transposed], &[ReadsTransposed]];
const WAYS_TO_COUNT: [&[Fault]; 3] = [&[], &[ExtraTurn], &[MissingTurn]];

/// The faults in how a program reads, transposes and counts. A right program has none.
#[derive(Default)]
pub(super) struct Form {
    pub(super) faults: Vec<Fault>,
}

/// Returns the form that accounts for the most probes. A tie goes to the form that comes first in the lists above.
pub(super) fn detect(solution: &mut Solution) -> Result<Form, RunError> {
    let probes = PROBES.map(small_cases::case);
    let mut best = Form::default();
    let mut best_score = LEAST_SCORE - 1;
    let mut costly_runs = 0;
    for reading in WAYS_TO_READ {
        let reader = Form { faults: reading.to_vec() };
        let mut outcomes = Vec::new();
        for probe in &probes {
            outcomes.push(solution(&reader.input(probe), Stage::Diagnosing)?);
            if outcomes.last().is_some_and(is_costly) {
                costly_runs += 1;
                break;
            }
        }
        for (counting, transposing) in iproduct!(WAYS_TO_COUNT, WAYS_TO_TRANSPOSE) {
            let form = Form { faults: [reading, transposing, counting].concat() };
            let score = probes.iter().zip(&outcomes).filter(|(probe, outcome)| form.passes(probe, outcome)).count();
            if score > best_score {
                best = form;
                best_score = score;
            }
        }
        if best_score == probes.len() || costly_runs == MOST_COSTLY_RUNS {
            break;
        }
    }
    Ok(best)
}

impl Form {
    /// Returns the text of `case`, written as the program expects it.
    pub(super) fn input(&self, case: &Case) -> String {
        let (turns, rows, columns) = (case.turns, case.rows(), case.columns());
        let header = match self.faults[..] {
            [ColumnsFirst, ..] => format!("{turns} {columns} {rows}"),
            [TurnsLast, ..] => format!("{rows} {columns} {turns}"),
            _ => format!("{turns} {rows} {columns}"),
        };
        let count = if self.has(TestCount) { "1\n" } else { "" };
        // A program that mistakes a newline for a tile reads correctly only if that newline is left out.
        let end = |fault| if self.has(fault) { "" } else { "\n" };
        let rows: Vec<_> = case.grid.iter().map(String::from_iter).collect();
        format!("{count}{header}{}{}\n", end(ReadsHeaderEnd), rows.join(end(ReadsRowEnds)))
    }

    /// Returns the case that the program really plays when it is given `case`.
    pub(super) fn played(&self, case: &Case) -> Case {
        let is_transposed = self.has(ReadsTransposed) || self.has(Transposed);
        let turns = case.turns + u64::from(self.has(ExtraTurn)) - u64::from(self.has(MissingTurn));
        Case { turns, grid: if is_transposed { transposed(&case.grid) } else { case.grid.clone() } }
    }

    /// Returns the grid that the program had at the end of `case`, and the faults in how it printed that grid. Returns
    /// `None` if the program failed or printed no grid.
    pub(super) fn result(&self, case: &Case, outcome: &Outcome) -> Option<(String, Vec<Fault>)> {
        let has_swapped_sides = self.has(ReadsTransposed) || self.has(PrintsTransposed);
        let (rows, columns) =
            if has_swapped_sides { (case.columns(), case.rows()) } else { (case.rows(), case.columns()) };
        let stdout = (outcome.ending == Ending::Success).then_some(&outcome.stdout)?;
        let (grid, faults) = printout::read(stdout, rows, columns)?;
        let is_transposed = self.has(PrintsTransposed) || self.has(Transposed);
        Some((text_of(&if is_transposed { transposed(&grid) } else { grid }), faults))
    }

    /// Returns whether `fault`, which is one of this form's, makes a difference on `case`.
    pub(super) fn shows(&self, fault: &Fault, case: &Case) -> bool {
        match fault {
            ColumnsFirst => case.rows() != case.columns(),
            ReadsTransposed | PrintsTransposed | Transposed => case.tiles() > 1,
            ExtraTurn | MissingTurn => case.with_turns(self.played(case).turns).answer() != case.answer(),
            _ => true,
        }
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn passes(&self, probe: &Case, outcome: &Outcome) -> bool {
        let without_grass = |grid: String| grid.replace(GRASS, &SOIL.to_string());
        self.result(probe, outcome).map(|(grid, _)| without_grass(grid))
            == Some(without_grass(self.played(probe).answer()))
    }
}
