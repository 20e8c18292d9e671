//! Writes a judgement as a report for a person.

mod diagnosis;
mod explain;
mod json;
mod output;
mod side_by_side;

use std::fmt::{self, Display, Formatter};

use command_io::{counted, one_line, printable};
use program_runner::Ending;
use screamers_core::Position;

use self::explain::explain;
use self::output::end_of;
use self::side_by_side::visible;
use crate::case::{TILES, positions};
use crate::compare::{self, Comparison};
use crate::failure::Failure;
use crate::judgement::{Finding, Judgement, Usage};
use crate::program::OUTPUT_LIMIT;

const MOST_TILES_EXPLAINED: usize = 3;

impl Display for Judgement {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { last_case, finding, .. } = self;
        let (abbreviation, words) = self.verdict();
        write!(f, "{abbreviation}: {words} on ")?;
        let Some(failure) = &self.failure else {
            return writeln!(f, "{}\n{}", counted(self.cases, "case"), self.usage);
        };
        writeln!(f, "case {}\n{}\n", one_line(last_case), self.usage)?;
        let title = if matches!(finding, Finding::Diagnosed(_)) { "Smallest failing input found" } else { "Input" };
        writeln!(f, "{title}:\n{}", failure.case)?;
        write_failure(f, failure)?;
        match finding {
            Finding::NotTried => Ok(()),
            Finding::Flaky { failures } => write_flaky(f, failure, *failures),
            Finding::Diagnosed(found) => diagnosis::write(f, found, &failure.case),
        }
    }
}

impl Display for Usage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "Longest time: {:.3} s.", self.time.as_secs_f64())?;
        let Some(bytes) = self.memory else { return Ok(()) };
        let bound = if self.is_upper_bound { "at most " } else { "" };
        write!(f, " Peak memory: {bound}{:.1} MB.", bytes as f64 / f64::from(1 << 20))
    }
}

fn write_flaky(f: &mut Formatter, failure: &Failure, failures: usize) -> fmt::Result {
    let busy = "The machine may have been busy, or the program is close to the time limit.";
    let chance = "Look for a variable that is never set, an index out of bounds, or a use of chance, the clock or a set's order.";
    let cause = if failure.outcome.ending == Ending::TimedOut { busy } else { chance };
    write!(f, "\nFlaky: the failure does not always recur. ")?;
    writeln!(f, "The program failed this input {}, and passed it when run again.", counted(failures, "time"))?;
    writeln!(f, "  {cause}")
}

fn write_failure(f: &mut Formatter, failure: &Failure) -> fmt::Result {
    let Failure { case, outcome, comparison, is_first_turn } = failure;
    let answer = case.answer();
    let expected = comparison.lines(answer.as_bytes());
    let actual = comparison.lines(&outcome.stdout);
    // The grid of the last right turn is shown too. If that is the starting grid, it only repeats the input, so it is
    // left out unless there are wrong tiles to compare it with.
    let has_wrong_tiles = compare::grid(&outcome.stdout, case.rows(), case.columns()).is_some()
        && !Comparison::Lenient.matches(&outcome.stdout, &answer);
    let last_right = (*is_first_turn && (case.turns > 1 || has_wrong_tiles)).then_some(case.turns - 1);
    let earlier = last_right.map(|turn| (format!("turn {turn}"), case.with_turns(turn).answer()));
    side_by_side::write(f, earlier, &expected, &actual)?;
    writeln!(f)?;
    if let Some(turn @ 1..) = last_right {
        writeln!(f, "Turn {} is the first that differs; the last right grid is that of turn {turn}.", case.turns)?;
    }
    match outcome.ending {
        Ending::Success => differences(failure, &answer).iter().try_for_each(|sentence| writeln!(f, "{sentence}"))?,
        Ending::Failure(status) if actual == expected => {
            writeln!(f, "The output is right, but the program ended with {status}. It must exit with status 0.")?
        }
        Ending::Failure(status) => writeln!(f, "The program ended with {status}.")?,
        Ending::TimedOut => writeln!(f, "The program had not ended at the time limit.")?,
        Ending::OverMemory => writeln!(f, "The program held more memory than the limit.")?,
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

/// Returns sentences that say what is wrong with the format of the output, or else what happened on the tiles that
/// differ.
fn differences(Failure { case, outcome, .. }: &Failure, answer: &str) -> Vec<String> {
    let expected = Comparison::Lenient.lines(answer.as_bytes());
    let actual = Comparison::Lenient.lines(&outcome.stdout);
    let not_a_tile = actual.iter().copied().flatten().find(|byte| !TILES.as_bytes().contains(byte));
    let form = if actual == expected {
        "Only the white space after the rows differs, which counts with --exact.".to_owned()
    } else if actual.is_empty() {
        "The program printed nothing on stdout. It must read stdin and print on stdout, not use files.".to_owned()
    } else if let Some(byte) = not_a_tile {
        let hint = if b"sw".contains(byte) { " Letter case counts." } else { "" };
        format!("The output holds `{}`, which is none of the tiles S W * # and the dot.{hint}", visible(*byte))
    } else if compare::grid(&outcome.stdout, case.rows(), case.columns()).is_none() {
        format!("The output must be {} of {}.", counted(case.rows(), "line"), counted(case.columns(), "tile"))
    } else {
        let differs = |at: &Position| expected[at.row][at.column] != actual[at.row][at.column];
        let tiles = positions(case.rows(), case.columns()).filter(differs);
        return tiles.take(MOST_TILES_EXPLAINED).map(|at| explain(case, at)).collect();
    };
    vec![form]
}
