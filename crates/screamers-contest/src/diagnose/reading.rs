//! The ways to read the rules: a set of mistakes, and what their descriptions leave open.

use super::model;
use crate::Case;
use crate::Mistake::{self, *};

/// No program makes both of a pair.
const OPPOSITES: [[Mistake; 2]; 4] = [
    [RegrowEarly, RegrowLate],
    [FirstGrassEarly, FirstGrassLate],
    [SheepStarveEarly, SheepStarveLate],
    [WolvesStarveEarly, WolvesStarveLate],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    /// A bit for each mistake.
    mistakes: u32,
    pub(super) chase: Chase,
    /// `grass-on-carcass`: the carcass shows again when its grass is eaten.
    pub(super) carcass_stays_below: bool,
    /// `grass-on-carcass`: the grass takes as long as eaten grass does, right or wrong.
    pub(super) rots_as_grass_regrows: bool,
}

/// `wolves-move-first`: when a sheep is caught on the tile that it leaves, and by whom if a wolf is at both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chase {
    BeforeSheepMove,
    /// The same, once the wolves that starve too soon are gone.
    AfterWolvesStarve,
    NearWolfEats,
    FarWolfEats,
    BothWolvesEat,
    /// The one that was read first.
    NorthernWolfEats,
}

impl Reading {
    pub(super) const RIGHT: Self =
        Self { mistakes: 0, chase: Chase::BeforeSheepMove, carcass_stays_below: false, rots_as_grass_regrows: false };

    /// Every set of `count` of these mistakes, in each of its natural forms.
    pub(super) fn with(count: usize, among: &[Mistake]) -> Vec<Self> {
        Self::sets(count, among).into_iter().flat_map(Self::forms).collect()
    }

    /// The mistakes that are about the rules. The order of the header is a matter of form.
    pub(super) fn rule_mistakes() -> Vec<Mistake> {
        Mistake::ALL.into_iter().filter(|mistake| *mistake != ColumnsFirst).collect()
    }

    pub(super) fn makes(self, mistake: Mistake) -> bool {
        self.mistakes >> mistake as u32 & 1 == 1
    }

    pub(super) fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.into_iter().filter(move |mistake| self.makes(*mistake))
    }

    /// The mistakes of both, in the forms that this one has given them.
    pub(super) fn and(self, other: Self) -> Self {
        let chase = if self.makes(WolvesMoveFirst) { self.chase } else { other.chase };
        let carcass_stays_below = if self.makes(GrassOnCarcass) { self } else { other }.carcass_stays_below;
        Self { mistakes: self.mistakes | other.mistakes, chase, carcass_stays_below, ..self }
    }

    /// What a program that reads the rules this way prints.
    pub(super) fn output(self, case: &Case) -> String {
        if self == Self::RIGHT { case.answer() } else { model::play(self, case) }
    }

    fn sets(count: usize, among: &[Mistake]) -> Vec<Self> {
        if count == 0 {
            return vec![Self::RIGHT];
        }
        let starting_at = |(index, first): (usize, &Mistake)| {
            let bit = 1 << *first as u32;
            Self::sets(count - 1, &among[index + 1..])
                .into_iter()
                .map(move |rest| Self { mistakes: rest.mistakes | bit, ..rest })
        };
        let is_possible = |set: &Self| !OPPOSITES.iter().any(|[early, late]| set.makes(*early) && set.makes(*late));
        among.iter().enumerate().flat_map(starting_at).filter(is_possible).collect()
    }

    /// Only those that can differ for this set.
    fn forms(self) -> Vec<Self> {
        use Chase::*;
        let (chases, rots) = (self.makes(WolvesMoveFirst), self.makes(GrassOnCarcass));
        let mut forms = vec![self];
        for (chase, can_differ) in [
            (AfterWolvesStarve, self.makes(StarveBeforeEating)),
            (NearWolfEats, self.makes(StarveBeforeEating) || self.makes(NoWrap)),
            (FarWolfEats, true),
            (BothWolvesEat, true),
            (NorthernWolfEats, true),
        ] {
            forms.extend((chases && can_differ).then_some(Self { chase, ..self }));
        }
        if rots {
            forms.extend(forms.clone().into_iter().map(|form| Self { carcass_stays_below: true, ..form }));
        }
        if rots && (self.makes(RegrowEarly) || self.makes(RegrowLate)) {
            forms.extend(forms.clone().into_iter().map(|form| Self { rots_as_grass_regrows: true, ..form }));
        }
        forms
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{known, suite};

    fn singles() -> impl Iterator<Item = (Mistake, Reading)> {
        Reading::with(1, &Reading::rule_mistakes()).into_iter().map(|form| (form.mistakes().next().unwrap(), form))
    }

    #[test]
    fn every_form_of_a_mistake_fails_its_rule_case() {
        for (mistake, reading) in singles() {
            let case = known::rule_case(mistake);
            assert_ne!(reading.output(&case), case.answer(), "{reading:?}");
        }
    }

    #[test]
    fn exactly_six_mistakes_pass_the_samples() {
        let hidden =
            [RegrowLate, SheepStarveEarly, SheepStarveLate, WolvesNeverFed, StarveBeforeEating, WolvesMoveFirst];
        for (mistake, reading) in singles() {
            let passes = known::samples().iter().all(|case| reading.output(case) == case.answer());
            assert_eq!(passes, hidden.contains(&mistake), "{reading:?}");
        }
    }

    #[test]
    fn the_fixed_cases_tell_apart_every_two_sets_of_up_to_two_mistakes() {
        let mut cases: Vec<_> = suite::cases(0, 0).map(|(_, case)| case).collect();
        cases.sort_by_key(|case| case.tiles() as u64 * case.turns);
        let mut alike =
            vec![(0..=2).flat_map(|count| Reading::with(count, &Reading::rule_mistakes())).collect::<Vec<_>>()];
        for case in cases {
            let mut groups = HashMap::<_, Vec<_>>::new();
            for (index, group) in alike.iter().enumerate() {
                group
                    .iter()
                    .for_each(|reading| groups.entry((index, reading.output(&case))).or_default().push(*reading));
            }
            alike = groups
                .into_values()
                .filter(|group| group.iter().any(|one| one.mistakes != group[0].mistakes))
                .collect();
        }
        assert!(alike.is_empty(), "{alike:?}");
    }
}
