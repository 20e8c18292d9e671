//! A mistake or a fault that the judge has found in a program.

use crate::fault::Fault;
use crate::mistake::Mistake;

#[derive(Clone, Debug)]
pub(crate) struct Bug {
    pub(crate) name: &'static str,
    pub(crate) description: String,
    pub(crate) right_rule: &'static str,
    /// Whether it is a misreading of the statement, rather than a slip in reading input or printing.
    pub(crate) is_misreading: bool,
    /// Whether it is at work on the input that the report shows.
    pub(crate) shows: bool,
}

impl Bug {
    pub(super) fn mistake(mistake: Mistake, shows: bool) -> Self {
        let description = mistake.description().to_owned();
        Self { name: mistake.name(), description, right_rule: mistake.right_rule(), is_misreading: true, shows }
    }

    pub(super) fn fault(fault: &Fault, shows: bool) -> Self {
        Self {
            name: fault.name(),
            description: fault.description(),
            right_rule: fault.right_rule(),
            is_misreading: *fault == Fault::ColumnsFirst,
            shows,
        }
    }
}
