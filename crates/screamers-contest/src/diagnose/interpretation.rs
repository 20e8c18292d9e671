//! The ways in which a program can interpret the rules.

use itertools::Itertools;
use strum::VariantArray;

use crate::mistake::Mistake::{self, *};

/// Pairs of mistakes that exclude each other.
const OPPOSITES: [[Mistake; 2]; 4] = [
    [RegrowEarly, RegrowLate],
    [FirstGrassEarly, FirstGrassLate],
    [SheepStarveEarly, SheepStarveLate],
    [WolvesStarveEarly, WolvesStarveLate],
];

/// A set of mistakes. Two of them can be made in several ways, so it also says which variant of those is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interpretation {
    /// A bit for each mistake.
    mistakes: u32,
    pub(super) chase: Chase,
    /// For `grass-on-carcass`: whether the carcass shows again when the grass on it is eaten.
    pub(super) carcass_stays_below: bool,
    /// For `grass-on-carcass`: whether that grass takes the program's own regrowth time, and not always 3 turns.
    pub(super) rots_as_grass_regrows: bool,
}

/// The variants of `wolves-move-first`, in which a wolf also catches a sheep on the tile that the sheep is leaving.
///
/// The first two hold an extra hunt before the sheep move. The others look at both ends of a sheep's move in one hunt,
/// and differ in which wolf eats if there is one at each end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chase {
    BeforeSheepMove,
    /// The extra hunt comes after hungry wolves have starved, which matters with `starve-before-eating`.
    AfterWolvesStarve,
    /// The wolf on the tile that the sheep leaves eats it.
    NearWolfEats,
    /// The wolf on the tile where the sheep arrives eats it.
    FarWolfEats,
    BothWolvesEat,
    /// The wolf that comes first in the input eats it.
    NorthernWolfEats,
}

impl Interpretation {
    pub(super) const RIGHT: Self =
        Self { mistakes: 0, chase: Chase::BeforeSheepMove, carcass_stays_below: false, rots_as_grass_regrows: false };

    /// Returns every possible set of `count` mistakes, in each of its variants.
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

    /// Returns the duration `right`, less one turn with the mistake `early`, or plus one with the mistake `late`.
    pub(super) fn duration(self, right: u64, early: Mistake, late: Mistake) -> u64 {
        right - u64::from(self.makes(early)) + u64::from(self.makes(late))
    }

    /// Returns the union of two sets of mistakes. A mistake that is in both keeps the variant of `self`.
    pub(super) fn and(self, other: Self) -> Self {
        let chase = if self.makes(WolvesMoveFirst) { self.chase } else { other.chase };
        let carcass_stays_below = if self.makes(GrassOnCarcass) { self } else { other }.carcass_stays_below;
        Self { mistakes: self.mistakes | other.mistakes, chase, carcass_stays_below, ..self }
    }

    /// Returns this interpretation with `mistake` removed.
    pub(super) fn without(self, mistake: Mistake) -> Self {
        let chase = if mistake == WolvesMoveFirst { Self::RIGHT.chase } else { self.chase };
        Self { mistakes: self.mistakes & !bit(mistake), chase, ..self }
    }

    /// Returns this interpretation with every mistake but `mistake` removed.
    pub(super) fn only(self, mistake: Mistake) -> Self {
        self.mistakes().filter(|other| *other != mistake).fold(self, Self::without)
    }

    /// Returns the variants of this set of mistakes, leaving out those that would print the same grids as another.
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
