//! A diagnosis in words.

use std::fmt::{self, Display, Formatter};

use command_io::printable;

use crate::diagnose::{Diagnosis, Measure, Threshold, Unexplained};
use crate::{Case, Mistake};

pub(super) fn write(f: &mut Formatter, diagnosis: &Diagnosis, case: &Case) -> fmt::Result {
    let Diagnosis { mistakes, faults, unexplained } = diagnosis;
    for fault in faults {
        paragraph(f, "Fault", fault.name(), &printable(&fault.description()), fault.right_rule())?;
    }
    let named = |f: &mut Formatter, title, mistakes: &[Mistake]| {
        mistakes.iter().try_for_each(|it| paragraph(f, title, it.name(), it.description(), it.right_rule()))
    };
    named(f, "Diagnosis", mistakes)?;
    let Some(Unexplained { suspects, cases, predicted, ignores_input, threshold, step }) = unexplained else {
        if mistakes.len() > 1 {
            writeln!(
                f,
                "\nTogether these predict every case. One slip, such as a step out of order, can cause several."
            )?;
        }
        return Ok(());
    };
    named(f, "Likely", suspects)?;

    let is_partly_known = !faults.is_empty() || !suspects.is_empty();
    if is_partly_known {
        writeln!(f, "\nThat accounts for {predicted} of the {cases} cases compared, so there is another fault too.")?;
    } else {
        writeln!(f, "\nThe program is right on {predicted} of the {cases} cases compared.")?;
    }
    if *ignores_input {
        writeln!(f, "It prints the same for every input. It must read the case from stdin, not from a file.")?;
    } else if *predicted == 0 && step.is_none() {
        writeln!(f, "Look first at how it starts, reads and prints. A newline follows the header's last number.")?;
    } else if let Some(threshold) = threshold {
        writeln!(f, "{threshold}")?;
    }
    if let Some(step) = step.filter(|_| !ignores_input) {
        let (name, rule) = step.words();
        writeln!(f, "The first wrong grid, in turn {}, points to step {}, in which {name}:", case.turns, step as u8)?;
        writeln!(f, "  {rule}")?;
    }
    let next = if is_partly_known { "Mend what is named" } else { "Mend this failure" };
    writeln!(f, "One fault can hide others, the common mistakes among them. {next}, and judge again.")
}

fn paragraph(f: &mut Formatter, title: &str, name: &str, program: &str, rule: &str) -> fmt::Result {
    writeln!(f, "\n{title}: {name}\n  The program: {program}\n  The rule:    {rule}")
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
            _ => (format!("above {most} {}", measure.name()), too_small),
        };
        let from = if measure.is_shape() { String::new() } else { format!(", starting at {wrong_from}") };
        writeln!(
            f,
            "It goes wrong only {region}: on {failures} of those {above} cases{from}, and on none of the other {below}."
        )?;
        write!(f, "  {advice}")
    }
}
