//! The files of a problem in Kattis's legacy format, other than its test data.

use crate::fault::Fault;
use crate::mistake::Mistake::{self, *};
use crate::small_cases::samples;

const STATEMENT: &str = include_str!("../package/problem.en.tex");
const SOLUTION: &str = include_str!("../package/solution.cpp");

const FILES: [(&str, &str); 5] = [
    ("problem.yaml", include_str!("../package/problem.yaml")),
    // Kattis derives the time limit from the accepted solutions, but DOMjudge needs it stated.
    ("domjudge-problem.ini", "timelimit='2'\n"),
    ("problem_statement/problem.en.tex", STATEMENT),
    ("input_validators/validate.cpp", include_str!("../package/validate.cpp")),
    ("submissions/accepted/solution.cpp", SOLUTION),
];

/// Replacements that give the solution a mistake. Most of these pass the samples, so they test the secret data.
const MISTAKES: [(Mistake, &str, &str); 5] = [
    (RegrowLate, "REGROWTH = 3", "REGROWTH = 4"),
    (GrassBeforeEating, "grass_after < turn", "grass_after <= turn"),
    (SheepStarveEarly, "SHEEP_STARVATION = 5", "SHEEP_STARVATION = 4"),
    (SheepStarveLate, "SHEEP_STARVATION = 5", "SHEEP_STARVATION = 6"),
    (WolvesNeverFed, "        wolf.last_meal = turn;\n", ""),
];

const FAULTS: [(Fault, &str, &str); 2] = [
    (Fault::ColumnsFirst, "&rows, &columns", "&columns, &rows"),
    // This solution tests that the checker is set to `case_sensitive`.
    (Fault::LowerCase, "return 'S'", "return 's'"),
];

/// Each piece of LaTeX that the statement uses, with its replacement in plain text.
const MARKUP: [(&str, &str); 11] = [
    ("\\begin{enumerate}\n", ""),
    ("\\end{enumerate}\n", ""),
    ("\\problemname{", ""),
    ("\\section*{", ""),
    ("\\emph{", ""),
    ("\\texttt{", ""),
    ("\\le", "<="),
    ("\\#", "#"),
    ("}", ""),
    ("$", ""),
    ("~", " "),
];

/// Returns the path of each file within the package, and its text.
pub(super) fn files() -> Vec<(String, String)> {
    let mut files = Vec::from(FILES.map(|(path, text)| (path.to_owned(), text.to_owned())));
    files.push(("problem.txt".to_owned(), plain_statement()));
    files.extend(MISTAKES.map(|(mistake, old, new)| wrong_solution(mistake.into(), mistake.description(), old, new)));
    files.extend(FAULTS.map(|(fault, old, new)| wrong_solution((&fault).into(), &fault.description(), old, new)));
    files
}

fn wrong_solution(name: &str, description: &str, old: &str, new: &str) -> (String, String) {
    let path = format!("submissions/wrong_answer/{}.cpp", name.replace('-', "_"));
    (path, format!("// Wrong on purpose. {description}\n{}", SOLUTION.replace(old, new)))
}

/// Returns the statement as plain text with the samples, because DOMjudge imports no LaTeX and adds no samples itself.
fn plain_statement() -> String {
    let mut text = MARKUP.iter().fold(STATEMENT.to_owned(), |text, (latex, plain)| text.replace(latex, plain));
    for step in 1..=STATEMENT.matches("\\item").count() {
        text = text.replacen("\\item", &format!("{step}."), 1);
    }
    for (number, sample) in (1..).zip(samples()) {
        text += &format!("\nSample input {number}\n\n{sample}\nSample output {number}\n\n{}", sample.answer());
    }
    text
}
