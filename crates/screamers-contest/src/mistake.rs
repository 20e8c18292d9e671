//! The common mistakes about what happens in a turn.

/// A common misreading of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    RegrowEarly,
    RegrowLate,
    FirstGrassEarly,
    FirstGrassLate,
    GrassBeforeEating,
    SheepStarveEarly,
    SheepStarveLate,
    WolvesStarveEarly,
    WolvesStarveLate,
    WolvesNeverFed,
    StarveBeforeEating,
    NoCarcassFromKill,
    NoCarcassFromStarving,
    GrassOnCarcass,
    WolvesMoveFirst,
    NoWrap,
}

impl Mistake {
    /// All that the judge can name.
    pub(crate) const ALL: [Self; 16] = [
        Self::RegrowEarly,
        Self::RegrowLate,
        Self::FirstGrassEarly,
        Self::FirstGrassLate,
        Self::GrassBeforeEating,
        Self::SheepStarveEarly,
        Self::SheepStarveLate,
        Self::WolvesStarveEarly,
        Self::WolvesStarveLate,
        Self::WolvesNeverFed,
        Self::StarveBeforeEating,
        Self::NoCarcassFromKill,
        Self::NoCarcassFromStarving,
        Self::GrassOnCarcass,
        Self::WolvesMoveFirst,
        Self::NoWrap,
    ];

    /// Its name in reports and file names.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::RegrowEarly => "regrow-early",
            Self::RegrowLate => "regrow-late",
            Self::FirstGrassEarly => "first-grass-early",
            Self::FirstGrassLate => "first-grass-late",
            Self::GrassBeforeEating => "grass-before-eating",
            Self::SheepStarveEarly => "sheep-starve-early",
            Self::SheepStarveLate => "sheep-starve-late",
            Self::WolvesStarveEarly => "wolves-starve-early",
            Self::WolvesStarveLate => "wolves-starve-late",
            Self::WolvesNeverFed => "wolves-never-fed",
            Self::StarveBeforeEating => "starve-before-eating",
            Self::NoCarcassFromKill => "no-carcass-from-kill",
            Self::NoCarcassFromStarving => "no-carcass-from-starving",
            Self::GrassOnCarcass => "grass-on-carcass",
            Self::WolvesMoveFirst => "wolves-move-first",
            Self::NoWrap => "no-wrap",
        }
    }

    /// What a program with this mistake does.
    pub(crate) fn description(self) -> &'static str {
        match self {
            Self::RegrowEarly => "Eaten grass returns after 2 turns.",
            Self::RegrowLate => "Eaten grass returns after 4 turns.",
            Self::FirstGrassEarly => "The first grass comes after 2 turns.",
            Self::FirstGrassLate => "The first grass comes after 4 turns.",
            Self::GrassBeforeEating => "Grass grows before the sheep eat, so they eat it a turn early.",
            Self::SheepStarveEarly => "Sheep starve after 4 turns without a meal.",
            Self::SheepStarveLate => "Sheep starve after 6 turns without a meal.",
            Self::WolvesStarveEarly => "Wolves starve after 9 turns without a meal.",
            Self::WolvesStarveLate => "Wolves starve after 11 turns without a meal.",
            Self::WolvesNeverFed => "A kill does not reset the wolf's hunger.",
            Self::StarveBeforeEating => "Animals starve before they have had the turn's chance to eat.",
            Self::NoCarcassFromKill => "A sheep that is eaten leaves the ground unchanged.",
            Self::NoCarcassFromStarving => "An animal that starves leaves the ground unchanged.",
            Self::GrassOnCarcass => "A carcass turns into grass 3 turns after the last death on it.",
            Self::WolvesMoveFirst => "A wolf also catches a sheep that has not moved yet.",
            Self::NoWrap => "Animals vanish over the edge.",
        }
    }

    /// The rule that it breaks.
    pub(crate) fn right_rule(self) -> &'static str {
        match self {
            Self::RegrowEarly | Self::RegrowLate => {
                "Grass eaten in turn t is back after turn t+3, and edible in turn t+4."
            }
            Self::FirstGrassEarly | Self::FirstGrassLate => {
                "Untouched soil is grass after turn 3, and edible in turn 4."
            }
            Self::GrassBeforeEating => "Grass grows at the end of a turn, and is edible from the next.",
            Self::SheepStarveEarly | Self::SheepStarveLate => {
                "A sheep dies in the 5th turn after its last meal, unless it eats in that turn."
            }
            Self::WolvesStarveEarly | Self::WolvesStarveLate => {
                "A wolf dies in the 10th turn after its last meal, unless it eats in that turn."
            }
            Self::WolvesNeverFed => "A wolf that eats a sheep has 10 more turns to find the next.",
            Self::StarveBeforeEating => "Eating comes before starving: a meal in its last turn saves an animal.",
            Self::NoCarcassFromKill => "The tile where a wolf eats a sheep becomes carcass.",
            Self::NoCarcassFromStarving => "The tile where a sheep or a wolf starves becomes carcass.",
            Self::GrassOnCarcass => "A carcass stays for good: grass never grows there again.",
            Self::WolvesMoveFirst => "All animals move at once, and meet only where they arrive.",
            Self::NoWrap => "The edges wrap: a wolf comes back in the first column, a sheep in the first row.",
        }
    }
}
