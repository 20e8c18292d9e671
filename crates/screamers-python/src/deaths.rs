//! Converting a world's deaths to columns.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use screamers_core::{Death, EventKinds};
use screamers_view::DEATH_COLUMNS;

use crate::table::Table;

pub(crate) fn to_columns(py: Python<'_>, deaths: Vec<Death>) -> PyResult<Bound<'_, PyDict>> {
    let mut table = Table::new(&DEATH_COLUMNS, deaths.len())?;
    // A table holds only numbers, so each event is stored as its index among these names, and replaced at the end.
    let names: Vec<_> = EventKinds::DEATHS.names().collect();
    py.detach(|| {
        for Death { turn, cause, position, start, .. } in deaths {
            let event =
                names.iter().position(|name| *name == cause.name()).expect("each cause has the name of an event");
            let after_turn = [event, position.row, position.column, start.row, start.column];
            table.push([turn].into_iter().chain(after_turn.map(|number| number as u64)));
        }
    });
    let columns = table.into_dict(py)?;
    let names = py.import("numpy")?.call_method1("array", (names,))?;
    columns.set_item("event", names.get_item(columns.get_item("event")?)?)?;
    Ok(columns)
}
