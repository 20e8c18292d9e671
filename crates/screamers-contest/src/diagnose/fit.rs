//! Which mistakes account for all that a program does.

use program_runner::RunError;

use super::reading::Reading;
use super::trials::Trials;
use crate::Case;

/// Enough for a program that counts all four durations one turn too long.
const MOST_MISTAKES: usize = 4;

/// The reading with the fewest mistakes that predicts every case. If two sets of that size do, neither is named.
pub(super) fn smallest(trials: &mut Trials) -> Result<Option<Reading>, RunError> {
    let mut evidence = trials.cases.clone();
    for count in 0..=MOST_MISTAKES {
        let mut fits: Vec<Reading> = Vec::new();
        for reading in Reading::with(count, &Reading::rule_mistakes()) {
            let is_known = fits.iter().any(|fit| fit.mistakes().eq(reading.mistakes()));
            if !is_known && fits_all(trials, &mut evidence, reading)? {
                fits.push(reading);
            }
        }
        if !fits.is_empty() {
            return Ok(fits.pop().filter(|_| fits.is_empty()));
        }
    }
    Ok(None)
}

/// A case that refutes one reading will refute the next too, so it moves to the front of `evidence`.
fn fits_all(trials: &mut Trials, evidence: &mut Vec<Case>, reading: Reading) -> Result<bool, RunError> {
    for index in 0..evidence.len() {
        if !trials.agrees(&evidence[index], reading)? {
            evidence[..=index].rotate_right(1);
            return Ok(false);
        }
    }
    for case in trials.further_cases() {
        if !trials.agrees(&case, reading)? {
            trials.add(&case);
            evidence.insert(0, case);
            return Ok(false);
        }
    }
    Ok(true)
}
