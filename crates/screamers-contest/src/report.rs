//! A judgement for a person, and as JSON.

use std::fmt::{self, Display, Formatter};

use command_io::printable;
use program_runner::{Ending, Outcome};
use screamers_core::Position;
use serde::Serialize;

use super::case::positions;
use super::explain::explain;
use super::program::OUTPUT_LIMIT;
use super::side_by_side::{self, visible};
use super::validate::counted;
use super::{Diagnosis, Failure, Judgement, Mistake, compare};

const MOST_TILES_EXPLAINED: usize = 3;
const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 15;
const JSON_STDOUT_BYTES: usize = 1 << 16;

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<String>,
    diagnosis: Vec<&'static str>,
    #[serde(flatten)]
    crash: Option<Crash>,
}

#[derive(Serialize)]
struct Crash {
    status: String,
    stderr: String,
}

impl Judgement {
    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        let failure = self.failure();
        let outcome = failure.map(|failure| &failure.outcome);
        let json = Json {
            verdict: self.verdict().names().0,
            input: failure.map(|failure| failure.case.to_string()),
            expected: failure.map(|failure| failure.case.answer()),
            actual: outcome.map(|Outcome { stdout, .. }| text(&stdout[..stdout.len().min(JSON_STDOUT_BYTES)])),
            diagnosis: self.mistake().map(Mistake::name).into_iter().collect(),
            crash: outcome.and_then(|outcome| match outcome.ending {
                Ending::Failure(status) => Some(Crash { status: status.to_string(), stderr: end_of(&outcome.stderr) }),
                _ => None,
            }),
        };
        let json = serde_json::to_string(&json).expect("strings and lists always serialize");
        // JSON may hold DEL and the C1 controls as they are, but a terminal obeys them.
        json.chars().map(|c| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }).collect()
    }
}

impl Display for Judgement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (short, words) = self.verdict().names();
        let (name, failure, diagnosis) = match self {
            Self::Accepted { cases } => return writeln!(f, "{short}: {words} on {}", counted(*cases, "case")),
            Self::Rejected { name, failure, diagnosis } => (name, failure, diagnosis),
        };
        writeln!(f, "{short}: {words} on case {}\n", printable(name))?;
        let title = if *diagnosis == Diagnosis::NotTried { "Input" } else { "Smallest failing input found" };
        writeln!(f, "{title}:\n{}", failure.case)?;
        write_failure(f, failure)?;
        match diagnosis {
            Diagnosis::Named(mistake) => {
                writeln!(f, "\nDiagnosis: {}", mistake.name())?;
                writeln!(f, "  The program: {}\n  The rule:    {}", mistake.description(), mistake.right_rule())
            }
            Diagnosis::Unlisted => {
                writeln!(
                    f,
                    "\nDiagnosis: none. The program agrees with none of the {} common mistakes.",
                    Mistake::ALL.len()
                )
            }
            Diagnosis::NotTried => Ok(()),
        }
    }
}

fn write_failure(f: &mut Formatter, failure: &Failure) -> fmt::Result {
    let Failure { case, outcome, exact, is_first_turn } = failure;
    let answer = case.answer();
    let (expected, actual) = (compare::lines(answer.as_bytes(), *exact), compare::lines(&outcome.stdout, *exact));
    side_by_side::write(f, &expected, &actual)?;
    writeln!(f)?;
    match outcome.ending {
        Ending::Success => {
            if *is_first_turn && case.turns > 1 {
                writeln!(f, "Turn {} is the first that differs.", case.turns)?;
            }
            return differences(failure, &answer).iter().try_for_each(|sentence| writeln!(f, "{sentence}"));
        }
        Ending::Failure(status) => writeln!(f, "The program ended with {status}.")?,
        Ending::OverMemory => writeln!(f, "The program passed the memory limit.")?,
        Ending::TimedOut => writeln!(f, "The program had not ended at the time limit.")?,
        Ending::FloodedStdout | Ending::FloodedStderr => {
            writeln!(f, "The program printed more than {OUTPUT_LIMIT} bytes.")?
        }
    }
    let stderr = end_of(&outcome.stderr);
    if !stderr.is_empty() {
        writeln!(f, "The end of its stderr:")?;
    }
    stderr.lines().try_for_each(|line| writeln!(f, "  {}", printable(&line.replace('\t', "    "))))
}

/// What is wrong with the form of the output, or else what happened on the tiles that differ.
fn differences(Failure { case, outcome, .. }: &Failure, answer: &str) -> Vec<String> {
    let (expected, actual) = (compare::lines(answer.as_bytes(), false), compare::lines(&outcome.stdout, false));
    let not_a_tile = actual.iter().copied().flatten().find(|byte| !b"SW*#.".contains(byte));
    let form = if actual == expected {
        "Only the ends of the lines differ, which counts with --exact.".to_owned()
    } else if actual.is_empty() {
        "The program printed nothing on stdout.".to_owned()
    } else if let Some(byte) = not_a_tile {
        let hint = if b"sw".contains(byte) { " Letter case counts." } else { "" };
        format!("The output holds `{}`, which is none of the tiles S W * # and the dot.{hint}", visible(*byte))
    } else if actual.len() != case.rows() || actual.iter().any(|line| line.len() != case.columns()) {
        format!("The output must be {} of {}.", counted(case.rows(), "line"), counted(case.columns(), "tile"))
    } else {
        let differs = |at: &Position| expected[at.row][at.column] != actual[at.row][at.column];
        let tiles = positions(case.rows(), case.columns()).filter(differs);
        return tiles.take(MOST_TILES_EXPLAINED).map(|at| explain(case, at)).collect();
    };
    vec![form]
}

fn end_of(stderr: &[u8]) -> String {
    let end = text(&stderr[stderr.len().saturating_sub(STDERR_BYTES)..]);
    let lines: Vec<_> = end.split_inclusive('\n').collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..].concat()
}

/// Bytes as text, with those that are not UTF-8 written as `\xff`.
fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
