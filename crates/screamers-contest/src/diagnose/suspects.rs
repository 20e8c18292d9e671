//! Which mistakes account for a part of what a program does.

use super::reading::Reading;
use super::trials::Trials;
use crate::Case;

/// On grids up to this size, one fault often shows without the other.
const SMALL: usize = 36;
/// A suspect predicts at least this many failures to the tile, and one in this many of those that it would cause.
const SUSPICIOUS: usize = 3;

/// The reading with the mistakes that the program shows often and never avoids. It may be the right one.
pub(super) fn closest(trials: &Trials) -> Reading {
    let results = trials.results(Reading::RIGHT);
    let small: Vec<_> = results.iter().map(|(case, _)| case).filter(|case| case.tiles() <= SMALL).collect();
    let predicted = |reading| small.iter().filter(move |case| trials.agreed(case, reading));
    let shows_often = |reading: &Reading| {
        let differs = |case: &Case| trials.prediction(case, *reading) != trials.prediction(case, Reading::RIGHT);
        let shown = predicted(*reading).filter(|case| differs(case)).count();
        shown >= SUSPICIOUS && shown * SUSPICIOUS >= small.iter().filter(|case| differs(case)).count()
    };
    let is_never_avoided =
        |reading: &Reading| results.iter().all(|(case, right)| !right || trials.agreed(case, *reading));
    let singles = Reading::with(1, &Reading::rule_mistakes()).into_iter();
    let singles: Vec<_> = singles.filter(is_never_avoided).filter(shows_often).collect();

    // A mistake that spoils what another predicts is at most half there, as when only wolves leave no carcass.
    let spoils = |one: Reading, other: Reading| {
        let both = one.and(other);
        both != one && predicted(other).filter(|case| !trials.agreed(case, both)).count() > 1
    };
    let mut suspects: Vec<_> =
        singles.iter().filter(|one| !singles.iter().any(|other| spoils(**one, *other))).collect();
    suspects.sort_by_cached_key(|reading| predicted(**reading).count());
    suspects.into_iter().rev().fold(Reading::RIGHT, |closest, next| {
        let both = closest.and(*next);
        if predicted(both).count() > predicted(closest).count() { both } else { closest }
    })
}
