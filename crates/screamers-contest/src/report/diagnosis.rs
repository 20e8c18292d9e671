//! A diagnosis in words.

use std::fmt::{self, Display, Formatter};

use command_io::printable;

use crate::case::Case;
use crate::diagnose::{Bug, Diagnosis, Kind, Measure, Step, Threshold, Unexplained};

/// Writes a diagnosis. Whatever explains `case`, which is the input that the report shows, comes first.
pub(super) fn write(f: &mut Formatter, diagnosis: &Diagnosis, case: &Case) -> fmt::Result {
    let Diagnosis { bugs, unexplained } = diagnosis;
    let (showing, hidden): (Vec<_>, Vec<_>) = bugs.iter().partition(|bug| bug.shows);
    showing.iter().try_for_each(|bug| write_bug(f, bug, diagnosis))?;
    if let Some(unexplained) = unexplained {
        write_clues(f, unexplained, bugs, case)?;
    }
    if !hidden.is_empty() {
        writeln!(f, "\nThe rest shows only on other inputs.")?;
        hidden.iter().try_for_each(|bug| write_bug(f, bug, diagnosis))?;
    }
    if unexplained.is_some() {
        let gap = if hidden.is_empty() { "" } else { "\n" };
        let next = if showing.is_empty() { "Mend this failure" } else { "Mend what is named" };
        writeln!(f, "{gap}One fault can hide others, the common mistakes among them. {next}, and judge again.")?;
    } else if bugs.iter().filter(|bug| bug.kind == Kind::Mistake).count() > 1 {
        writeln!(f, "\nTogether these predict every case. One slip, such as a step out of order, can cause several.")?;
    }
    Ok(())
}

fn write_bug(f: &mut Formatter, bug: &Bug, diagnosis: &Diagnosis) -> fmt::Result {
    let title = match diagnosis.unexplained {
        _ if bug.kind == Kind::Fault => "Fault",
        Some(_) => "Likely",
        None => "Diagnosis",
    };
    writeln!(f, "\n{title}: {}", bug.name)?;
    writeln!(f, "  The program: {}", printable(&bug.description))?;
    writeln!(f, "  The rule:    {}", bug.right_rule)
}

fn write_clues(f: &mut Formatter, unexplained: &Unexplained, bugs: &[Bug], case: &Case) -> fmt::Result {
    let Unexplained { cases, predicted, ignores_input, threshold, step } = *unexplained;
    if let Some(step) = step.filter(|_| !ignores_input) {
        let number = step as u8;
        let action = step.to_string().replace('_', " ");
        writeln!(f, "\nThe first wrong grid, in turn {}, points to step {number}, in which {action}:", case.turns)?;
        writeln!(f, "  {}", step.rule())?;
        if matches!(step, Step::WolvesEat | Step::SheepEat) {
            writeln!(f, "  An animal hides the tile on which it eats, so the wrong meal may be in an earlier turn.")?;
        }
    }
    if bugs.is_empty() {
        writeln!(f, "\nThe program is right on {predicted} of the {cases} cases compared.")?;
    } else {
        write!(f, "\nWhat this report names accounts for {predicted} of {cases} cases, ")?;
        writeln!(f, "so there is another fault too.")?;
    }
    if ignores_input {
        writeln!(f, "It prints the same for every input. It must read the case from stdin, not from a file.")
    } else if predicted == 0 && step.is_none() {
        writeln!(f, "Look first at how it starts, reads and prints. A newline follows the header's last number.")
    } else {
        threshold.map_or(Ok(()), |threshold| writeln!(f, "{threshold}"))
    }
}

impl Display for Threshold {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { measure, right_up_to: most, wrong_from, below, above, failures } = *self;
        let mixed_up =
            "Look for rows and columns that are mixed up, in a loop, an array's size or the wrap at an edge.";
        let too_small = "Look for an array, a counter or a loop that is not made for 20 by 20 tiles and 400 animals.";
        let (region, advice) = match measure {
            Measure::Tall => ("on grids with more rows than columns".to_owned(), mixed_up),
            Measure::Wide => ("on grids with more columns than rows".to_owned(), mixed_up),
            Measure::Oblong => ("on grids that are not square".to_owned(), mixed_up),
            Measure::Thin => (
                "on grids of one row or one column".to_owned(),
                "There an animal can step onto the tile that it leaves.",
            ),
            Measure::Turns => (
                format!("above {most} turns"),
                "Look for a bound, an array or a counter that runs out: there can be 100 turns.",
            ),
            Measure::LongerSide => (format!("when a side is above {most}"), too_small),
            Measure::ShorterSide => (format!("when both sides are above {most}"), too_small),
            _ => (format!("above {most} {measure}"), too_small),
        };
        let from = if measure.is_shape() { String::new() } else { format!(", starting at {wrong_from}") };
        write!(f, "It goes wrong only {region}: on {failures} of those {above} cases{from}, ")?;
        writeln!(f, "and on none of the other {below}.")?;
        write!(f, "  {advice}")
    }
}
