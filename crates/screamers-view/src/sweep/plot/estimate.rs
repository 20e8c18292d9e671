//! The mean of a measure over the seeds, and how far it can be trusted.

use distrs::StudentsT;

/// A running mean and variance. Welford's method stores no values, and stays accurate when they are large and close.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Estimate {
    pub(super) fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.count += 1;
        self.mean += deviation / self.count as f64;
        self.squares += deviation * (value - self.mean);
    }

    pub(super) fn count(self) -> u64 {
        self.count
    }

    pub(super) fn mean(self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// Returns Student's 95% confidence interval of the mean, clamped to `0..=most`. It needs at least two values.
    pub(super) fn interval(self, most: f64) -> Option<(f64, f64)> {
        let freedom = self.count.checked_sub(1).filter(|&freedom| freedom > 0)? as f64;
        let margin = StudentsT::ppf(0.975, freedom) * (self.squares / freedom / self.count as f64).sqrt();
        Some(((self.mean - margin).max(0.0), (self.mean + margin).min(most)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn over(values: &[f64]) -> Estimate {
        let mut estimate = Estimate::default();
        values.iter().for_each(|&value| estimate.add(value));
        estimate
    }

    #[test]
    fn the_interval_is_students() {
        let (low, high) = over(&[1e9 + 1.0, 1e9 + 3.0, 1e9 + 5.0]).interval(f64::INFINITY).unwrap();
        assert!((high - 1e9 - 7.969).abs() < 0.001 && (low - 1e9 + 1.969).abs() < 0.001, "{low} {high}");
    }

    #[test]
    fn an_interval_needs_two_values_and_stays_among_the_possible_ones() {
        assert_eq!((over(&[]).mean(), over(&[]).interval(1.0)), (None, None));
        assert_eq!((over(&[0.5]).mean(), over(&[0.5]).interval(1.0)), (Some(0.5), None));
        assert_eq!(over(&[0.2, 0.8]).interval(1.0), Some((0.0, 1.0)));
    }
}
