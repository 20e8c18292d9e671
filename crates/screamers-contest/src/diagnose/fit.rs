//! Finds the set of mistakes that accounts for all of a program's output.

use program_runner::RunError;

use super::interpretation::Interpretation;
use super::trials::Trials;
use crate::case::Case;

/// The most mistakes in a set. Four is enough for a program that makes each of the four durations a turn too long.
const MOST_MISTAKES: usize = 4;

/// Returns the interpretation with the fewest mistakes that predicts every case. Returns `None` if there is none, or if
/// two sets of that size fit equally well.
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

/// Returns whether `interpretation` predicts every case. A case that refutes it is likely to refute the next one too,
/// so that case moves to the front of `evidence`.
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
