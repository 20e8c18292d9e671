//! The ways to read the rules: a set of mistakes, and the variant of each where its description leaves a choice.

use itertools::Itertools;
use strum::VariantArray;

use crate::mistake::Mistake::{self, *};

/// No program makes both of a pair.
const OPPOSITES: [[Mistake; 2]; 4] = [
    [RegrowEarly, RegrowLate],
    [FirstGrassEarly, FirstGrassLate],
    [SheepStarveEarly, SheepStarveLate],
    [WolvesStarveEarly, WolvesStarveLate],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interpretation {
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
    /// Before the sheep move, but once the wolves that starve too soon are gone.
    AfterWolvesStarve,
    /// The wolf on the tile that the sheep leaves.
    NearWolfEats,
    /// The wolf on the tile where the sheep arrives.
    FarWolfEats,
    BothWolvesEat,
    /// The wolf that comes first in the input.
    NorthernWolfEats,
}

impl Interpretation {
    pub(super) const RIGHT: Self =
        Self { mistakes: 0, chase: Chase::BeforeSheepMove, carcass_stays_below: false, rots_as_grass_regrows: false };

    /// Every set of `count` mistakes, in each of its variants.
    pub(super) fn all_with(count: usize) -> Vec<Self> {
        let sets = Mistake::VARIANTS.iter().copied().map(bit).combinations(count);
        let sets = sets.map(|bits| Self { mistakes: bits.iter().sum(), ..Self::RIGHT });
        let is_possible = |set: &Self| !OPPOSITES.iter().any(|[early, late]| set.makes(*early) && set.makes(*late));
        sets.filter(is_possible).flat_map(Self::variants).collect()
    }

    pub(super) fn makes(self, mistake: Mistake) -> bool {
        self.mistakes & bit(mistake) != 0
    }

    pub(super) fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Mistake::VARIANTS.iter().copied().filter(move |mistake| self.makes(*mistake))
    }

    /// A duration that is `right` unless one of two mistakes takes a turn from it or adds one.
    pub(super) fn duration(self, right: u64, early: Mistake, late: Mistake) -> u64 {
        right - u64::from(self.makes(early)) + u64::from(self.makes(late))
    }

    /// The mistakes of both. One that they share keeps the variant of `self`.
    pub(super) fn and(self, other: Self) -> Self {
        let chase = if self.makes(WolvesMoveFirst) { self.chase } else { other.chase };
        let carcass_stays_below = if self.makes(GrassOnCarcass) { self } else { other }.carcass_stays_below;
        Self { mistakes: self.mistakes | other.mistakes, chase, carcass_stays_below, ..self }
    }

    /// The same with one mistake mended.
    pub(super) fn without(self, mistake: Mistake) -> Self {
        let chase = if mistake == WolvesMoveFirst { Self::RIGHT.chase } else { self.chase };
        Self { mistakes: self.mistakes & !bit(mistake), chase, ..self }
    }

    /// The same with all but one mistake mended.
    pub(super) fn only(self, mistake: Mistake) -> Self {
        self.mistakes().filter(|other| *other != mistake).fold(self, Self::without)
    }

    /// The variants of this set that can print different grids.
    fn variants(self) -> Vec<Self> {
        let mut variants = vec![self];
        if self.makes(WolvesMoveFirst) {
            let mut chases = Vec::new();
            if self.makes(StarveBeforeEating) {
                chases.push(Chase::AfterWolvesStarve);
            }
            if self.makes(StarveBeforeEating) || self.makes(NoWrap) {
                chases.push(Chase::NearWolfEats);
            }
            chases.extend([Chase::FarWolfEats, Chase::BothWolvesEat, Chase::NorthernWolfEats]);
            variants.extend(chases.into_iter().map(|chase| Self { chase, ..self }));
        }
        if self.makes(GrassOnCarcass) {
            variants.extend(variants.clone().into_iter().map(|old| Self { carcass_stays_below: true, ..old }));
            if self.makes(RegrowEarly) || self.makes(RegrowLate) {
                variants.extend(variants.clone().into_iter().map(|old| Self { rots_as_grass_regrows: true, ..old }));
            }
        }
        variants
    }
}

fn bit(mistake: Mistake) -> u32 {
    1 << mistake as u32
}
