//! What a problem in Kattis's legacy format holds besides its data.

use super::Mistake::{self, *};

const SOLUTION: &str = include_str!("../package/solution.cpp");

const FILES: [(&str, &str); 5] = [
    ("problem.yaml", include_str!("../package/problem.yaml")),
    // Kattis works the time limit out from the accepted solutions; DOMjudge wants to be told.
    ("domjudge-problem.ini", "timelimit='2'\n"),
    ("problem_statement/problem.en.tex", include_str!("../package/problem.en.tex")),
    ("input_validators/validate.cpp", include_str!("../package/validate.cpp")),
    ("submissions/accepted/solution.cpp", SOLUTION),
];

/// Edits that give the solution a mistake. Most pass the samples, and so show that the secret data does its job.
const EDITS: [(Mistake, &str, &str); 6] = [
    (ColumnsFirst, "&rows, &columns", "&columns, &rows"),
    (RegrowLate, "REGROWTH = 3", "REGROWTH = 4"),
    (GrassBeforeEating, "grass_after < turn", "grass_after <= turn"),
    (SheepStarveEarly, "SHEEP_STARVATION = 5", "SHEEP_STARVATION = 4"),
    (SheepStarveLate, "SHEEP_STARVATION = 5", "SHEEP_STARVATION = 6"),
    (WolvesNeverFed, "        wolf.last_meal = turn;\n", ""),
];

/// The path of each file within the package, and its text.
pub(super) fn files() -> impl Iterator<Item = (String, String)> {
    let wrong = |name: &str, fault: &str, right, edited| {
        let path = format!("submissions/wrong_answer/{}.cpp", name.replace('-', "_"));
        (path, format!("// Wrong on purpose. {fault}\n{}", SOLUTION.replace(right, edited)))
    };
    let mistaken = EDITS.map(|(mistake, right, edited)| wrong(mistake.name(), mistake.description(), right, edited));
    // Only a checker that heeds `case_sensitive` rejects this one.
    let lower_case = wrong("lower-case", "Sheep are printed in lower case.", "return 'S'", "return 's'");
    FILES.map(|(path, text)| (path.to_owned(), text.to_owned())).into_iter().chain(mistaken).chain([lower_case])
}
