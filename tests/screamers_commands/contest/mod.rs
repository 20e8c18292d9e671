//! `screamers judge`, `tests` and `validate`.

mod beginners;
mod build_solution;
mod diagnosis;
#[cfg(unix)]
mod faults;
mod flaky;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod misbehaving;
mod outside_the_rules;
mod report;
mod solution;
mod support;
mod test_set;
mod validate;
