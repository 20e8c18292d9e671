//! Finds the likely mistakes of a program that also has a bug which the judge does not know.

use super::interpretation::Interpretation;
use super::trials::Trials;
use crate::case::Case;

/// Suspects are judged on grids of up to this many tiles, where one bug often shows without the other.
const SMALL: usize = 36;
/// A suspect must predict at least this many wrong grids exactly.
const LEAST_PREDICTED: usize = 3;

/// Returns the interpretation with the mistakes that the program often shows and never avoids. There may be none.
pub(super) fn closest(trials: &Trials, shown: &Case) -> Interpretation {
    let results = trials.results(Interpretation::RIGHT);
    let evidence = Evidence {
        trials,
        passed: results.iter().filter(|result| result.agrees).map(|result| &result.case).collect(),
        small: results.iter().map(|result| &result.case).filter(|case| case.tiles() <= SMALL).collect(),
    };
    let mut singles = Interpretation::all_with(1);
    singles.retain(|&single| evidence.is_never_avoided(single) && evidence.shows_often(single, shown));

    let mut suspects = singles.clone();
    suspects.retain(|&one| !singles.iter().any(|&other| evidence.spoils(one, other)));
    suspects.sort_by_cached_key(|&suspect| evidence.predicted(suspect).len());
    let mut closest = Interpretation::RIGHT;
    for suspect in suspects.into_iter().rev() {
        let both = closest.and(suspect);
        if evidence.predicted(both).len() > evidence.predicted(closest).len() {
            closest = both;
        }
    }
    closest
}

struct Evidence<'a, 'b, 'c> {
    trials: &'a Trials<'b, 'c>,
    /// The cases that the program gets right.
    passed: Vec<&'a Case>,
    small: Vec<&'a Case>,
}

impl Evidence<'_, '_, '_> {
    /// Returns the small cases on which the program prints what `suspect` predicts.
    fn predicted(&self, suspect: Interpretation) -> Vec<&Case> {
        self.small.iter().copied().filter(|case| self.trials.agreed(case, suspect)).collect()
    }

    /// Returns whether the program fails every case that `suspect` would make it fail.
    fn is_never_avoided(&self, suspect: Interpretation) -> bool {
        self.passed.iter().all(|case| self.trials.agreed(case, suspect))
    }

    /// Returns whether `suspect` exactly predicts a third of the wrong grids that it would cause. Other bugs can mimic
    /// a mistake on some grids, so a suspect that does not affect the `shown` input must predict more than half.
    fn shows_often(&self, suspect: Interpretation, shown: &Case) -> bool {
        let is_spoilt = |case: &Case| self.trials.tells_apart(case, suspect, Interpretation::RIGHT);
        let spoilt = self.small.iter().filter(|case| is_spoilt(case)).count();
        let predicted = self.predicted(suspect).iter().filter(|case| is_spoilt(case)).count();
        let is_enough = if is_spoilt(shown) { 3 * predicted >= spoilt } else { 2 * predicted > spoilt };
        predicted >= LEAST_PREDICTED && is_enough
    }

    /// Returns whether adding `one` breaks predictions that `other` gets right alone. Then the program makes `one` only
    /// in part, as when its starved wolves leave no carcass but its starved sheep do.
    fn spoils(&self, one: Interpretation, other: Interpretation) -> bool {
        let both = one.and(other);
        both != one && self.predicted(other).iter().filter(|case| !self.trials.agreed(case, both)).count() > 1
    }
}
