//! Runs a program on inputs that suit its form, and remembers each result so that no case is run twice.

use std::collections::HashMap;

use itertools::{Itertools, izip};
use program_runner::{Outcome, RunError};

use super::bug::Bug;
use super::form::Form;
use super::interpretation::Interpretation;
use super::{model, printout};
use crate::case::{Case, TILES};
use crate::compare::Comparison;
use crate::failure::Failure;
use crate::fault::Fault;
use crate::program::{Solution, Stage, is_costly};
use crate::small_cases::samples;
use crate::suite::Suite;

/// A diagnosis uses at least this many random cases, even if the user asked for fewer.
const LEAST_RANDOM_CASES: usize = 50;
/// How many [costly](is_costly) runs a diagnosis may make. The survey may use half of them, which leaves the rest for
/// testing a threshold.
const MOST_COSTLY_RUNS: usize = 8;

pub(super) struct Trials<'a, 'b> {
    suite: Suite,
    comparison: Comparison,
    form: &'a Form,
    solution: &'a mut Solution<'b>,
    /// The failures, then the fixed cases and the first random ones from small to large, then any that were added.
    pub(super) cases: Vec<Case>,
    /// For each case that was run, the program's grid, or `None` if it failed or printed none.
    grids: HashMap<Case, Option<String>>,
    /// The cases whose runs were [costly](is_costly).
    costly: Vec<Case>,
    /// The first two different outputs, which is enough to tell whether the program ignores its input.
    outputs: Vec<Vec<u8>>,
    /// The faults in printing, each with the case that showed it, in the order of the runs.
    printing_faults: Vec<(Fault, Case)>,
    /// Whether a grid still agrees with a prediction if it shows the ground in place of an animal.
    pub(super) allows_ground_over_animal: bool,
}

impl<'a, 'b> Trials<'a, 'b> {
    /// Starts with the two failures. `shown` is recorded first, so that a report quotes printing faults from that case.
    pub(super) fn new(
        suite: Suite,
        form: &'a Form,
        shown: &Failure,
        original: &Failure,
        solution: &'a mut Solution<'b>,
    ) -> Self {
        let mut trials = Self {
            suite,
            comparison: shown.comparison,
            form,
            solution,
            cases: Vec::new(),
            grids: HashMap::new(),
            costly: Vec::new(),
            outputs: Vec::new(),
            printing_faults: Vec::new(),
            allows_ground_over_animal: false,
        };
        for failure in [shown, original] {
            trials.add(&failure.case);
            if form.faults.is_empty() {
                trials.record(&failure.case, &failure.outcome);
            }
        }
        let evidence = Suite { random_cases: LEAST_RANDOM_CASES, ..suite }.cases();
        evidence.sorted_by_key(|case| case.tiles() as u64 * case.turns).for_each(|case| trials.add(&case));
        trials
    }

    /// Returns the random cases that the user asked for beyond those in [`cases`](Self::cases).
    pub(super) fn further_cases(&self) -> impl Iterator<Item = Case> + use<> {
        self.suite.cases().skip(Suite { random_cases: LEAST_RANDOM_CASES, ..self.suite }.count())
    }

    pub(super) fn add(&mut self, case: &Case) {
        if !self.cases.contains(case) {
            self.cases.push(case.clone());
        }
    }

    /// Returns whether the program's grid for `case` is what `interpretation` predicts. It runs the case if need be.
    pub(super) fn agrees(&mut self, case: &Case, interpretation: Interpretation) -> Result<bool, RunError> {
        if !self.has_run(case) {
            let outcome = (self.solution)(&self.form.input(case), Stage::Diagnosing)?;
            self.record(case, &outcome);
        }
        Ok(self.agreed(case, interpretation))
    }

    /// Like [`agrees`](Self::agrees), but returns false for a case that has not been run.
    pub(super) fn agreed(&self, case: &Case, interpretation: Interpretation) -> bool {
        let Some(Some(grid)) = self.grids.get(case) else { return false };
        let prediction = self.prediction(case, interpretation);
        if !self.allows_ground_over_animal {
            return *grid == prediction;
        }
        let ground = model::predict_ground(interpretation, &self.form.played(case));
        grid.len() == prediction.len()
            && izip!(grid.bytes(), prediction.bytes(), ground.bytes())
                .all(|(shown, top, ground)| shown == top || shown == ground)
    }

    /// Returns whether two interpretations predict different grids for `case`.
    pub(super) fn tells_apart(&self, case: &Case, one: Interpretation, other: Interpretation) -> bool {
        self.prediction(case, one) != self.prediction(case, other)
    }

    fn prediction(&self, case: &Case, interpretation: Interpretation) -> String {
        model::predict(interpretation, &self.form.played(case))
    }

    /// Returns the faults seen so far and the mistakes of `interpretation`, each marked with whether it affects
    /// `shown`.
    pub(super) fn bugs(&self, interpretation: Interpretation, shown: &Case) -> Vec<Bug> {
        let mut bugs = Vec::new();
        bugs.extend(self.form.faults.iter().map(|fault| Bug::fault(fault, self.form.shows(fault, shown))));
        bugs.extend(self.printing_faults.iter().map(|(fault, case)| Bug::fault(fault, case == shown)));
        if self.allows_ground_over_animal {
            let shows = self.grids.get(shown) != Some(&Some(self.prediction(shown, interpretation)));
            bugs.push(Bug::fault(&Fault::GroundOverAnimal, shows));
        }
        for mistake in interpretation.mistakes() {
            // A mistake affects the input if it changes the grid alone, or if removing it from the set does. Both tests
            // are needed, because two mistakes can make the same tile wrong, or can make one wrong only together.
            let shows = self.tells_apart(shown, interpretation.only(mistake), Interpretation::RIGHT)
                || self.tells_apart(shown, interpretation.without(mistake), interpretation);
            bugs.push(Bug::mistake(mistake, shows));
        }
        bugs.into_iter().unique_by(|bug| bug.name).collect()
    }

    pub(super) fn has_run(&self, case: &Case) -> bool {
        self.grids.contains_key(case)
    }

    /// Runs every case, except for those that are at least as large as one that was costly.
    pub(super) fn survey(&mut self) -> Result<(), RunError> {
        // The first sample is run even if a smaller case was costly, so that the survey has at least one larger case.
        // That takes no extra wait: the judge tried it first, so it is either quick or the original failure.
        let [first_sample, ..] = samples();
        self.agrees(&first_sample, Interpretation::RIGHT)?;
        for case in self.cases.clone() {
            let covers = |slow: &Case| {
                case.rows() >= slow.rows() && case.columns() >= slow.columns() && case.turns >= slow.turns
            };
            if self.costly.len() < MOST_COSTLY_RUNS / 2 && !self.costly.iter().any(covers) {
                self.agrees(&case, Interpretation::RIGHT)?;
            }
        }
        Ok(())
    }

    /// Returns the cases that have been run.
    pub(super) fn run(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| self.has_run(case))
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        self.costly.len() >= MOST_COSTLY_RUNS
    }

    /// Returns whether the program printed the same tiles for every case. A constant error message or an empty output
    /// does not count, because the report explains those already.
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
        let Some((grid, mut faults)) = self.form.result(case, outcome) else {
            self.grids.insert(case.clone(), None);
            return;
        };
        self.grids.insert(case.clone(), Some(grid));
        if self.comparison == Comparison::Exact {
            faults.extend(printout::white_space_faults(&outcome.stdout));
        }
        self.printing_faults.extend(faults.into_iter().map(|fault| (fault, case.clone())));
    }
}
