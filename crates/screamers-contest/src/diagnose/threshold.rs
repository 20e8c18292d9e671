//! The size, shape or number of turns below which a program is never wrong.

use std::cmp::Reverse;
use std::iter::successors;

use program_runner::RunError;

use super::measure::Measure;
use super::reading::Reading;
use super::trials::Trials;
use crate::Case;

const MOST_RUNS: usize = 400;
/// How many failures are cut down to just below a threshold, to see whether it holds there.
const CHALLENGES: usize = 12;
/// A threshold rests on at least this many cases on each side.
const LEAST_BELOW: usize = 10;
const LEAST_ABOVE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Threshold {
    pub(crate) measure: Measure,
    /// The largest case below the threshold, and the smallest failure. Not every number of tiles makes a grid.
    pub(crate) right_up_to: usize,
    pub(crate) wrong_from: usize,
    /// How many cases were run on each side, and how many failed, all of them above.
    pub(crate) below: usize,
    pub(crate) above: usize,
    pub(crate) failures: usize,
}

/// Where the program departs from `reading`. The likeliest threshold is challenged until it holds or fades.
pub(super) fn find(trials: &mut Trials, reading: Reading) -> Result<Option<Threshold>, RunError> {
    let mut results = trials.results(reading);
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
            let agrees = trials.agrees(&case, reading)?;
            results.push((case, agrees));
            if !agrees {
                continue 'challenge;
            }
        }
        // The survey leaves out large cases once a smaller one has been costly.
        let unseen = trials.cases.iter().filter(|case| !threshold.has_below(case) && !trials.has_run(case));
        for case in unseen.take(LEAST_ABOVE.saturating_sub(threshold.above)).cloned().collect::<Vec<_>>() {
            let agrees = trials.agrees(&case, reading)?;
            results.push((case, agrees));
        }
        let threshold = Threshold::new(threshold.measure, &results);
        return Ok(threshold.filter(|threshold| threshold.below >= LEAST_BELOW && threshold.is_beyond_chance()));
    }
    Ok(None)
}

/// Of those that are more than a mistake about the rules would give, the one that leaves the fewest passes above it.
fn likeliest(results: &[(Case, bool)], cases: &[Case]) -> Option<Threshold> {
    let thresholds = Measure::ALL.into_iter().filter_map(|measure| Threshold::new(measure, results));
    let reach = |it: &Threshold| cases.iter().filter(|case| it.has_below(case)).count();
    let notable = thresholds.filter(|it| it.is_sharp() || it.is_far());
    notable.min_by_key(|it| (it.above - it.failures, Reverse(reach(it))))
}

/// All known cases below the threshold, from small to large, and then failures cut down ever closer to it.
fn challenges(threshold: Threshold, results: &[(Case, bool)], cases: &[Case]) -> Vec<Case> {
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
    /// Whether every rule has long been at work below it.
    pub(super) fn is_far(&self) -> bool {
        self.wrong_from > self.measure.ordinary()
    }

    /// Whether nearly all above it fails. Up to turn 5 that is true of any mistake about the first grass.
    fn is_sharp(&self) -> bool {
        let least = if self.measure == Measure::Turns { 5 } else { 2 };
        self.wrong_from > least && self.failures * 10 >= self.above * 9
    }

    fn new(measure: Measure, results: &[(Case, bool)]) -> Option<Self> {
        let failures: Vec<_> = results.iter().filter(|(_, agrees)| !agrees).map(|(case, _)| measure.of(case)).collect();
        let wrong_from = *failures.iter().min()?;
        let below: Vec<_> =
            results.iter().map(|(case, _)| measure.of(case)).filter(|size| *size < wrong_from).collect();
        let (right_up_to, above) = (*below.iter().max()?, results.len() - below.len());
        Some(Self { measure, right_up_to, wrong_from, below: below.len(), above, failures: failures.len() })
    }

    fn has_below(&self, case: &Case) -> bool {
        self.measure.of(case) < self.wrong_from
    }

    /// A rare failure has a smallest case too. Those that fall at random would seldom all be above the threshold.
    fn is_beyond_chance(&self) -> bool {
        let share = self.above as f64 / (self.above + self.below) as f64;
        share.powi(self.failures as i32) < 0.001
    }
}
