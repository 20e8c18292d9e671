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
    let passed: Vec<_> = trials.run().filter(|case| trials.agreed(case, Interpretation::RIGHT)).collect();
    let small = || trials.run().filter(|case| case.tiles() <= SMALL);
    let predicted = |suspect| small().filter(move |case| trials.agreed(case, suspect));

    let mut singles = Interpretation::all_with(1);
    // The program must fail every case that the mistake would make it fail.
    singles.retain(|&single| passed.iter().all(|case| trials.agreed(case, single)));
    // The mistake must exactly predict a third of the wrong grids that it would cause. Other bugs can mimic a mistake
    // on some grids, so one that does not affect the `shown` input must predict more than half.
    singles.retain(|&single| {
        let is_affected = |case: &&Case| trials.tells_apart(case, single, Interpretation::RIGHT);
        let (affected, exact) = (small().filter(is_affected).count(), predicted(single).filter(is_affected).count());
        exact >= LEAST_PREDICTED && if is_affected(&shown) { 3 * exact >= affected } else { 2 * exact > affected }
    });
    // If adding `one` breaks predictions that `other` gets right alone, the program makes `one` only in part, and it is
    // not named. An example is a program whose starved wolves leave no carcass, although its starved sheep do.
    let breaks = |one: Interpretation, other| {
        let both = one.and(other);
        both != one && predicted(other).filter(|case| !trials.agreed(case, both)).count() > 1
    };
    let mut suspects = singles.clone();
    suspects.retain(|&one| !singles.iter().any(|&other| breaks(one, other)));

    // Starting with the best suspect, each is added if that predicts more grids.
    suspects.sort_by_cached_key(|&suspect| predicted(suspect).count());
    suspects.into_iter().rfold(Interpretation::RIGHT, |closest, suspect| {
        let both = closest.and(suspect);
        if predicted(both).count() > predicted(closest).count() { both } else { closest }
    })
}
