//! Finds a *threshold*: a size, shape or number of turns below which a program is never wrong.

use std::cmp::Reverse;
use std::iter::successors;

use program_runner::RunError;
use strum::VariantArray;

use super::interpretation::Interpretation;
use super::measure::Measure;
use super::trials::Trials;
use crate::case::Case;

/// Each case that was run, and whether the program's grid was as predicted.
type Results = Vec<(Case, bool)>;

const MOST_RUNS: usize = 400;
/// How many failures are cut down to just below a threshold, to test whether the program passes them there.
const CHALLENGES: usize = 12;
/// A threshold needs at least this many cases below it, and the judge tries to run `LEAST_ABOVE` above it.
const LEAST_BELOW: usize = 10;
const LEAST_ABOVE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Threshold {
    pub(crate) measure: Measure,
    /// The size of the largest case below the threshold.
    pub(crate) right_up_to: usize,
    /// The size of the smallest failure. It can be above `right_up_to + 1`, because not every number of tiles makes a
    /// grid.
    pub(crate) wrong_from: usize,
    /// How many cases were run below the threshold. All of them passed.
    pub(crate) below: usize,
    /// How many cases were run above the threshold.
    pub(crate) above: usize,
    /// How many of those failed.
    pub(crate) failures: usize,
}

/// Returns the threshold above which the program departs from `interpretation`, if there is one.
///
/// It takes the likeliest threshold and tries to refute it with cases just below it. Each failure among those gives a
/// new likeliest threshold, until one survives or none is left.
pub(super) fn find(trials: &mut Trials, interpretation: Interpretation) -> Result<Option<Threshold>, RunError> {
    let mut results: Results = trials.run().map(|case| (case.clone(), trials.agreed(case, interpretation))).collect();
    let mut runs = 0..MOST_RUNS;
    'challenge: while let Some(threshold) = likeliest(&results, &trials.cases) {
        for case in challenges(threshold, &results, &trials.cases) {
            if trials.has_run(&case) {
                continue;
            }
            if runs.next().is_none() || trials.is_out_of_time() {
                return Ok(None);
            }
            trials.add(&case);
            let agrees = trials.agrees(&case, interpretation)?;
            results.push((case, agrees));
            if !agrees {
                continue 'challenge;
            }
        }
        // The survey skipped large cases if a smaller one was costly, so too few may have been run above the threshold.
        let unseen = trials.cases.iter().filter(|case| !threshold.has_below(case) && !trials.has_run(case));
        for case in unseen.take(LEAST_ABOVE.saturating_sub(threshold.above)).cloned().collect::<Vec<_>>() {
            let agrees = trials.agrees(&case, interpretation)?;
            results.push((case, agrees));
        }
        let threshold = Threshold::new(threshold.measure, &results);
        return Ok(threshold.filter(|threshold| threshold.below >= LEAST_BELOW && threshold.is_beyond_chance()));
    }
    Ok(None)
}

/// Returns the threshold with the fewest passes above it, or of two such the one with more cases below it. A mistake
/// about the rules also spares the tiniest cases, so only a threshold that is sharp or far counts.
fn likeliest(results: &Results, cases: &[Case]) -> Option<Threshold> {
    let thresholds = Measure::VARIANTS.iter().filter_map(|&measure| Threshold::new(measure, results));
    let reach = |threshold: &Threshold| cases.iter().filter(|case| threshold.has_below(case)).count();
    let notable = thresholds.filter(|threshold| threshold.is_sharp() || threshold.is_far());
    notable.min_by_key(|threshold| (threshold.above - threshold.failures, Reverse(reach(threshold))))
}

/// Returns cases that could refute a threshold: the known ones below it from small to large, and then failures that are
/// cut down to ever closer below it.
fn challenges(threshold: Threshold, results: &Results, cases: &[Case]) -> Vec<Case> {
    let Threshold { measure, right_up_to, wrong_from, .. } = threshold;
    let mut below: Vec<_> = cases.iter().filter(|case| threshold.has_below(case)).cloned().collect();
    below.sort_by_cached_key(|case| measure.of(case));
    let mut failures: Vec<_> = results.iter().filter(|(_, agrees)| !agrees).map(|(case, _)| case).collect();
    failures.sort_by_cached_key(|case| measure.of(case));
    let gaps = successors(Some((wrong_from - right_up_to) / 2), |gap| Some(gap / 2)).take_while(|gap| *gap > 1);
    below.extend(gaps.filter_map(|gap| measure.trim(failures[0], wrong_from - gap)));
    below.extend(failures.iter().take(CHALLENGES).filter_map(|case| measure.trim(case, wrong_from - 1)));
    below
}

impl Threshold {
    /// Returns whether the cases below the threshold are large enough to exercise every rule.
    pub(super) fn is_far(&self) -> bool {
        self.wrong_from > self.measure.too_small_for_mistakes()
    }

    /// Returns whether nine in ten cases above the threshold fail. A threshold within the first 5 turns does not count,
    /// because any mistake about the first grass causes one.
    fn is_sharp(&self) -> bool {
        let least = if self.measure == Measure::Turns { 5 } else { 2 };
        self.wrong_from > least && self.failures * 10 >= self.above * 9
    }

    fn new(measure: Measure, results: &Results) -> Option<Self> {
        let size = |(case, _): &(Case, bool)| measure.of(case);
        let failures: Vec<_> = results.iter().filter(|(_, agrees)| !agrees).map(size).collect();
        let wrong_from = *failures.iter().min()?;
        let below: Vec<_> = results.iter().map(size).filter(|size| *size < wrong_from).collect();
        let right_up_to = *below.iter().max()?;
        let above = results.len() - below.len();
        Some(Self { measure, right_up_to, wrong_from, below: below.len(), above, failures: failures.len() })
    }

    fn has_below(&self, case: &Case) -> bool {
        self.measure.of(case) < self.wrong_from
    }

    /// Returns whether failures that struck at random would be unlikely to lie all above the threshold. This test is
    /// needed because any set of failures has a smallest one, which looks like a threshold.
    fn is_beyond_chance(&self) -> bool {
        let share = self.above as f64 / (self.above + self.below) as f64;
        share.powi(self.failures as i32) < 0.001
    }
}
