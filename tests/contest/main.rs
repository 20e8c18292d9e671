//! `screamers judge`, `tests` and `validate`.

mod build_solution;
mod diagnosis;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod misbehaving;
mod report;
mod solution;
mod support;
mod test_set;
mod validate;
