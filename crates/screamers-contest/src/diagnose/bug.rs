//! A mistake or a fault that the judge has found in a program.

use crate::fault::Fault;
use crate::mistake::Mistake;

#[derive(Clone, Debug)]
pub(crate) struct Bug {
    pub(crate) name: &'static str,
    pub(crate) description: String,
    pub(crate) right_rule: &'static str,
    pub(crate) kind: Kind,
    /// Whether the bug affects the input that the report shows.
    pub(crate) shows: bool,
}

/// Whether a report lists a bug as a misreading of the statement, or as a fault in reading or printing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Mistake,
    Fault,
}

impl Bug {
    pub(super) fn mistake(mistake: Mistake, shows: bool) -> Self {
        let description = mistake.description().to_owned();
        Self { name: mistake.into(), description, right_rule: mistake.right_rule(), kind: Kind::Mistake, shows }
    }

    pub(super) fn fault(fault: &Fault, shows: bool) -> Self {
        let description = fault.description();
        // The statement's prose gives the columns first, unlike its samples, so that order counts as a misreading.
        let kind = if *fault == Fault::ColumnsFirst { Kind::Mistake } else { Kind::Fault };
        Self { name: fault.into(), description, right_rule: fault.right_rule(), kind, shows }
    }
}
