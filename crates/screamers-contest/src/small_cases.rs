//! The statement's samples, and a small case for each common mistake.

use strum::VariantArray;

use crate::case::Case;
use crate::fault::Fault;
use crate::mistake::Mistake;

const SAMPLES: [&str; 6] = [
    "6 6 5\n..S..\n.....\n.S...\n.....\n....W\n.S...\n",
    "14 3 3\nS..\nW..\n...\n",
    "2 3 1\nS\n.\n.\n",
    "3 3 1\nS\n.\n.\n",
    "4 3 1\nS\n.\n.\n",
    "5 3 1\nS\n.\n.\n",
];

pub(super) fn samples() -> [Case; 6] {
    SAMPLES.map(case)
}

/// Returns the *rule cases*: a tiny case for each mistake, with the name of that mistake.
pub(super) fn rule_cases() -> impl Iterator<Item = (&'static str, Case)> {
    let oblong = (Fault::ColumnsFirst.into(), case("1 1 2\n..\n"));
    [oblong].into_iter().chain(Mistake::VARIANTS.iter().map(|&mistake| (mistake.into(), rule_case(mistake))))
}

/// Returns a case that a program with `mistake` gets wrong.
pub(super) fn rule_case(mistake: Mistake) -> Case {
    case(match mistake {
        Mistake::RegrowEarly => "6 3 1\n.\nS\n.\n",
        Mistake::RegrowLate => "7 2 1\n.\nS\n",
        Mistake::FirstGrassEarly => "2 1 1\n.\n",
        Mistake::FirstGrassLate => "3 1 1\n.\n",
        Mistake::GrassBeforeEating => "4 2 1\nS\n.\n",
        Mistake::SheepStarveEarly => "4 2 2\nSW\nS.\n",
        Mistake::SheepStarveLate => "9 5 1\nS\n.\n.\n.\nS\n",
        Mistake::WolvesStarveEarly => "9 1 1\nW\n",
        Mistake::WolvesStarveLate => "10 1 1\nW\n",
        Mistake::WolvesNeverFed => "10 2 1\nW\nS\n",
        Mistake::StarveBeforeEating => "5 2 2\nS.\nSW\n",
        Mistake::NoCarcassFromKill => "2 1 2\nSW\n",
        Mistake::NoCarcassFromStarving => "10 1 1\nW\n",
        Mistake::GrassOnCarcass => "13 1 1\nW\n",
        Mistake::WolvesMoveFirst => "1 2 2\nSW\n..\n",
        Mistake::NoWrap => "1 1 1\nS\n",
    })
}

pub(super) fn case(input: &str) -> Case {
    Case::validate(input.as_bytes()).expect("the built-in cases are valid")
}
