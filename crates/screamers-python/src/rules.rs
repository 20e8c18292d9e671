//! `screamers.Rules`

use std::cmp::Ordering;

use pyo3::prelude::*;

use crate::arguments::Number::Integer;
use crate::arguments::{Number, duration};
use crate::errors::value_error;

/// How long grass takes to grow and animals take to starve, each from 1 to 255 turns. The defaults are the contest's.
#[pyclass(module = "screamers", frozen, eq, ord, hash, from_py_object)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rules(pub(crate) screamers_core::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(
        signature = (regrowth = Integer(3), sheep_starvation = Integer(5), wolf_starvation = Integer(10)),
        text_signature = "(regrowth=3, sheep_starvation=5, wolf_starvation=10)"
    )]
    fn new(regrowth: Number, sheep_starvation: Number, wolf_starvation: Number) -> PyResult<Self> {
        let rules = screamers_core::Rules::new(
            duration("regrowth", regrowth)?,
            duration("sheep_starvation", sheep_starvation)?,
            duration("wolf_starvation", wolf_starvation)?,
        );
        rules.map(Self).map_err(value_error)
    }

    /// The whole turns that a tile is soil before grass grows.
    #[getter]
    fn regrowth(&self) -> u8 {
        self.0.regrowth()
    }

    /// A sheep dies this many turns after its last meal, unless it eats in that turn.
    #[getter]
    fn sheep_starvation(&self) -> u8 {
        self.0.sheep_starvation()
    }

    /// A wolf dies this many turns after its last meal, unless it eats in that turn.
    #[getter]
    fn wolf_starvation(&self) -> u8 {
        self.0.wolf_starvation()
    }

    fn __repr__(&self) -> String {
        let (regrowth, sheep, wolf) = self.durations();
        format!("Rules(regrowth={regrowth}, sheep_starvation={sheep}, wolf_starvation={wolf})")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyAny>, (u8, u8, u8)) {
        (py.get_type::<Self>().into_any(), self.durations())
    }
}

/// pandas can only group by values that it can sort.
impl PartialOrd for Rules {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.durations().partial_cmp(&other.durations())
    }
}

impl Rules {
    fn durations(self) -> (u8, u8, u8) {
        (self.regrowth(), self.sheep_starvation(), self.wolf_starvation())
    }
}
