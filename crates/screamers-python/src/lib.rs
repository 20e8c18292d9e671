//! The compiled half of the Python package `screamers`. The other half, in `python/`, holds the plain values and
//! checks arrays.
//!
//! It converts arguments, results and errors, and has no logic of its own. Doc comments on Python's classes and
//! functions are their docstrings.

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
mod masks;
mod problem;
mod rules;
mod sweep;
mod table;
mod values;
mod world;

/// The compiled half of `screamers`. Import its names from there.
#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{generate::generate, gif::gif, problem::read_problem, rules::Rules, sweep::sweep, world::World};

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
