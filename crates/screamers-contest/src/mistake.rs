//! The common mistakes about what happens in a turn.

use strum::{IntoStaticStr, VariantArray};

use self::Mistake::*;

/// A common misreading of the rules. It converts into its name in reports and file names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    /// Returns a sentence that says what a program with this mistake does.
    pub(crate) fn description(self) -> &'static str {
        match self {
            RegrowEarly => "Eaten grass returns after 2 turns.",
            RegrowLate => "Eaten grass returns after 4 turns.",
            FirstGrassEarly => "The first grass comes after 2 turns.",
            FirstGrassLate => "The first grass comes after 4 turns.",
            GrassBeforeEating => "Grass grows before the sheep eat, so they eat it a turn early.",
            SheepStarveEarly => "Sheep starve after 4 turns without a meal.",
            SheepStarveLate => "Sheep starve after 6 turns without a meal.",
            WolvesStarveEarly => "Wolves starve after 9 turns without a meal.",
            WolvesStarveLate => "Wolves starve after 11 turns without a meal.",
            WolvesNeverFed => "A kill does not reset the wolf's hunger.",
            StarveBeforeEating => "Animals starve before they have had the turn's chance to eat.",
            NoCarcassFromKill => "A sheep that is eaten leaves the ground unchanged.",
            NoCarcassFromStarving => "An animal that starves leaves the ground unchanged.",
            GrassOnCarcass => "A carcass turns into grass 3 turns after the last death on it.",
            WolvesMoveFirst => "A wolf also catches a sheep that has not moved yet.",
            NoWrap => "Animals vanish over the edge.",
        }
    }

    /// Returns the rule that this mistake breaks.
    pub(crate) fn right_rule(self) -> &'static str {
        match self {
            RegrowEarly | RegrowLate => "Grass eaten in turn t is back after turn t+3, and edible in turn t+4.",
            FirstGrassEarly | FirstGrassLate => "Untouched soil is grass after turn 3, and edible in turn 4.",
            GrassBeforeEating => "Grass grows at the end of a turn, and is edible from the next.",
            SheepStarveEarly | SheepStarveLate => {
                "A sheep dies in the 5th turn after its last meal, unless it eats in that turn."
            }
            WolvesStarveEarly | WolvesStarveLate => {
                "A wolf dies in the 10th turn after its last meal, unless it eats in that turn."
            }
            WolvesNeverFed => "A wolf that eats a sheep has 10 more turns to find the next.",
            StarveBeforeEating => "Eating comes before starving: a meal in its last turn saves an animal.",
            NoCarcassFromKill => "The tile where a wolf eats a sheep becomes carcass.",
            NoCarcassFromStarving => "The tile where a sheep or a wolf starves becomes carcass.",
            GrassOnCarcass => "A carcass stays for good: grass never grows there again.",
            WolvesMoveFirst => "All animals move at once, and meet only where they arrive.",
            NoWrap => "The edges wrap: a wolf comes back in the first column, a sheep in the first row.",
        }
    }
}
