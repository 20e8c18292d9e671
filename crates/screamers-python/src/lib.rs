//! The compiled half of the Python package `screamers`. The other half, in `python/`, holds the plain values and
//! checks arrays.
//!
//! This crate converts arguments, results and errors, and leaves the game to the library, `screamers-core`. The doc
//! comments of the classes and functions that Python sees become their docstrings.

mod arguments;
mod arrays;
mod buffer;
mod deaths;
mod errors;
mod files;
mod generate;
mod gif;
mod interrupt;
mod layers;
mod memory;
mod position_set;
mod sweep;
mod table;
mod values;
mod world;

/// The compiled half of `screamers`. Import its names from there.
#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    use crate::arguments::DIRECTIONS;
    #[pymodule_export]
    use crate::{
        arguments::duration, files::read_problem, generate::generate, gif::gif, position_set::PositionSet,
        sweep::sweep, world::World,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("DIRECTIONS", PyTuple::new(module.py(), DIRECTIONS.map(|(name, _)| name))?)
    }
}
