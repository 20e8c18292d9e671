//! Which mistakes account for all that a program does.

use program_runner::RunError;

use super::interpretation::Interpretation;
use super::trials::Trials;
use crate::case::Case;

/// Enough for a program that counts all four durations one turn too long.
const MOST_MISTAKES: usize = 4;

/// The interpretation with the fewest mistakes that predicts every case. If two sets of that size do, neither is named.
pub(super) fn smallest(trials: &mut Trials) -> Result<Option<Interpretation>, RunError> {
    let mut evidence = trials.cases.clone();
    for count in 0..=MOST_MISTAKES {
        let mut fits: Vec<Interpretation> = Vec::new();
        for interpretation in Interpretation::all_with(count) {
            let is_known = fits.iter().any(|fit| fit.mistakes().eq(interpretation.mistakes()));
            if !is_known && fits_all(trials, &mut evidence, interpretation)? {
                fits.push(interpretation);
            }
        }
        if !fits.is_empty() {
            return Ok((fits.len() == 1).then(|| fits[0]));
        }
    }
    Ok(None)
}

/// A case that refutes one interpretation will refute the next too, so it moves to the front of `evidence`.
fn fits_all(trials: &mut Trials, evidence: &mut Vec<Case>, interpretation: Interpretation) -> Result<bool, RunError> {
    for index in 0..evidence.len() {
        if !trials.agrees(&evidence[index], interpretation)? {
            evidence[..=index].rotate_right(1);
            return Ok(false);
        }
    }
    for case in trials.further_cases() {
        if !trials.agrees(&case, interpretation)? {
            trials.add(&case);
            evidence.insert(0, case);
            return Ok(false);
        }
    }
    Ok(true)
}
