//! Numbers along an axis.

use crate::svg::round_step;

/// The top and bottom edges of the drawing on the page.
pub(super) const TOP: f64 = 80.0;
pub(super) const BOTTOM: f64 = 480.0;

/// What an axis measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Share,
    Count,
}

impl Unit {
    /// Formats a setting as the user would type it.
    pub(super) fn exact(self, value: f64) -> String {
        self.label(value, 9)
    }

    /// Formats a result to three significant digits, or from 100 up to the nearest whole number.
    pub(super) fn rough(self, value: f64) -> String {
        self.label(value, 3)
    }

    /// Rounds to this many significant `digits`, but keeps every digit of a whole number from 100 to 10 million.
    fn label(self, value: f64, digits: usize) -> String {
        let (value, sign) = if self == Self::Share { (value * 100.0, "%") } else { (value, "") };
        let rounded: f64 = format!("{value:.*e}", digits - 1).parse().unwrap_or(value);
        match value {
            1e7.. => format!("{rounded:e}"),
            100.0.. => format!("{value:.0}{sign}"),
            _ => format!("{rounded}{sign}"),
        }
    }

    /// Returns the greatest possible value.
    pub(super) fn most(self) -> f64 {
        if self == Self::Share { 1.0 } else { f64::INFINITY }
    }

    /// Returns evenly spaced round values, about `steps` steps in all, from at or below `low` to at or above `high`.
    pub(super) fn marks(self, (low, high): (f64, f64), steps: u64) -> Vec<f64> {
        // A share is counted in billionths, which is about one tile of the largest world.
        let parts = if self == Self::Share { 1e9 } else { 1.0 };
        // Rounding removes the error of the multiplication, which could put a value just past a mark that it lies on.
        let [low, high] = [low, high].map(|value| (value * parts * 1e3).round() / 1e3);
        let step = round_step((high - low).ceil() as u64, steps) as f64;
        let first = (low / step).floor() as u64;
        let last = ((high / step).ceil() as u64).max(first + 1);
        (first..=last).map(|mark| mark as f64 * step / parts).collect()
    }
}

/// Returns how far `value` lies from the first mark to the last, from 0 to 1.
pub(super) fn fraction(marks: &[f64], value: f64) -> f64 {
    (value - marks[0]) / (marks[marks.len() - 1] - marks[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_round_and_enclose_the_values() {
        assert_eq!(Unit::Share.marks((0.07, 0.29), 5), [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]);
        assert_eq!(Unit::Count.marks((2.0, 4.0), 10), [2.0, 3.0, 4.0]);
        assert_eq!(Unit::Count.marks((0.0, 0.0), 5), [0.0, 1.0]);
        assert_eq!(Unit::Count.marks((0.0, u64::MAX as f64), 5), [0.0, 5e18, 10e18, 15e18, 20e18]);
    }

    #[test]
    fn labels_are_short_and_free_of_rounding_noise() {
        assert_eq!([0.07, 0.00125, 1.0].map(|share| Unit::Share.exact(share)), ["7%", "0.125%", "100%"]);
        assert_eq!([0.0, 2.0 / 3.0, 1234.6, 1.234e18].map(|x| Unit::Count.rough(x)), ["0", "0.667", "1235", "1.23e18"]);
    }
}
