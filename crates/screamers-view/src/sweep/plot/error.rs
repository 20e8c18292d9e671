//! Why a sweep has no chart.

/// Enough for every value of two rules. A screen has no room for many more.
pub(super) const MOST_POINTS: usize = 1 << 16;

/// A sweep that cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlotError {
    /// The measure is not among those of this sweep.
    #[error("cannot draw `{0}`: the measures of this sweep are {1}")]
    Measure(String, String),
    /// Every setting has one value.
    #[error("a chart needs a setting that varies: give one or two of them a list or a range")]
    NothingVaries,
    /// There are more axes than a page has.
    #[error("a chart can show one or two settings that vary, but these all do: {0}")]
    TooManyAxes(String),
    /// There are too many combinations.
    #[error("a chart can show at most {MOST_POINTS} combinations: take larger steps")]
    TooManyPoints,
}
