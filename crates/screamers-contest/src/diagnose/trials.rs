//! Runs of a program with its form allowed for. No case is run twice.

use std::collections::HashMap;

use program_runner::{Outcome, RunError};

use super::form::Form;
use super::reading::Reading;
use crate::case::TILES;
use crate::fault::Fault;
use crate::program::is_costly;
use crate::{Case, Failure, Judge, Solution, Stage, compare, known, suite};

/// However few random cases were asked for, a diagnosis rests on this many.
const LEAST_RANDOM_CASES: usize = 50;
/// Half may go to the survey, and the rest to checking what it suggests.
const MOST_COSTLY_RUNS: usize = 8;

pub(super) struct Trials<'a, 'b> {
    judge: &'a Judge,
    form: Form,
    solution: &'a mut Solution<'b>,
    /// The failures, then the fixed cases and the first random ones from small to large, then any that were added.
    pub(super) cases: Vec<Case>,
    /// The grid that each run left, if it left one.
    grids: HashMap<Case, Option<String>>,
    costly: Vec<Case>,
    /// The first two different things that it printed.
    outputs: Vec<Vec<u8>>,
    /// One of each kind seen so far.
    pub(super) faults: Vec<Fault>,
}

impl<'a, 'b> Trials<'a, 'b> {
    pub(super) fn new(judge: &'a Judge, form: Form, failures: [&Failure; 2], solution: &'a mut Solution<'b>) -> Self {
        let (cases, grids, costly, outputs) = Default::default();
        let mut trials = Self { judge, form, solution, cases, grids, costly, outputs, faults: form.faults() };
        let mut evidence: Vec<_> = suite::cases(judge.seed, LEAST_RANDOM_CASES).map(|(_, case)| case).collect();
        evidence.sort_by_key(|case| case.tiles() as u64 * case.turns);
        failures.iter().map(|failure| &failure.case).chain(&evidence).for_each(|case| trials.add(case));
        if form.is_plain() {
            failures.iter().for_each(|failure| trials.record(&failure.case, &failure.outcome));
        }
        trials
    }

    /// The random cases that were asked for and are not among [`cases`](Self::cases).
    pub(super) fn further_cases(&self) -> impl Iterator<Item = Case> + use<> {
        suite::cases(self.judge.seed, self.judge.random_cases)
            .skip(suite::count(LEAST_RANDOM_CASES))
            .map(|(_, case)| case)
    }

    pub(super) fn add(&mut self, case: &Case) {
        if !self.cases.contains(case) {
            self.cases.push(case.clone());
        }
    }

    /// Whether the program plays `case` as `reading` has it.
    pub(super) fn agrees(&mut self, case: &Case, reading: Reading) -> Result<bool, RunError> {
        if !self.has_run(case) {
            let outcome = (self.solution)(&self.form.input(case), Stage::Diagnosing)?;
            self.record(case, &outcome);
        }
        Ok(self.agreed(case, reading))
    }

    /// The same with no new run: false if there was none.
    pub(super) fn agreed(&self, case: &Case, reading: Reading) -> bool {
        self.grids.get(case).and_then(Option::as_ref).is_some_and(|grid| *grid == self.prediction(case, reading))
    }

    pub(super) fn prediction(&self, case: &Case, reading: Reading) -> String {
        reading.output(&self.form.played(case))
    }

    pub(super) fn has_run(&self, case: &Case) -> bool {
        self.grids.contains_key(case)
    }

    /// Runs every case, but none that is at least as large as one that was costly.
    pub(super) fn survey(&mut self) -> Result<(), RunError> {
        // It has either failed already or is known to pass, and then shows that the smallest cases are not the easiest.
        let [first_sample, ..] = known::samples();
        self.agrees(&first_sample, Reading::RIGHT)?;
        for case in self.cases.clone() {
            let covers = |slow: &Case| {
                case.rows() >= slow.rows() && case.columns() >= slow.columns() && case.turns >= slow.turns
            };
            if self.costly.len() < MOST_COSTLY_RUNS / 2 && !self.costly.iter().any(covers) {
                self.agrees(&case, Reading::RIGHT)?;
            }
        }
        Ok(())
    }

    /// Each case that has been run, and whether the program played it as `reading` has it.
    pub(super) fn results(&self, reading: Reading) -> Vec<(Case, bool)> {
        let run = self.cases.iter().filter(|case| self.has_run(case));
        run.map(|case| (case.clone(), self.agreed(case, reading))).collect()
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.costly.len() >= MOST_COSTLY_RUNS
    }

    /// Whether it printed the same tiles every time. An error message, or nothing at all, is told by the failure itself.
    pub(super) fn ignores_input(&self) -> bool {
        let holds_tiles =
            |output: &[u8]| output.trim_ascii_end().last().is_some_and(|last| TILES.as_bytes().contains(last));
        self.costly.is_empty() && matches!(&self.outputs[..], [output] if holds_tiles(output))
    }

    fn record(&mut self, case: &Case, outcome: &Outcome) {
        if is_costly(outcome) && !self.costly.contains(case) {
            self.costly.push(case.clone());
        }
        if self.outputs.len() < 2 && !self.outputs.contains(&outcome.stdout) {
            self.outputs.push(outcome.stdout.clone());
        }
        let (grid, faults) = self.form.result(case, outcome).unzip();
        let line_ends = (self.judge.exact && grid.is_some() && compare::has_untidy_line_ends(&outcome.stdout))
            .then_some(Fault::LineEnds);
        for fault in faults.into_iter().flatten().chain(line_ends) {
            if self.faults.iter().all(|known| known.name() != fault.name()) {
                self.faults.push(fault);
            }
        }
        self.grids.insert(case.clone(), grid);
    }
}
