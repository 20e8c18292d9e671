//! The mean of a measure over the seeds, and how far it can be trusted.

use distrs::StudentsT;

/// A running mean and variance. Welford's method stores no values, and stays accurate when they are large and close.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub(super) count: u64,
    /// The mean, which is meaningless while `count` is 0.
    pub(super) mean: f64,
    /// The sum of the squared deviations from the mean.
    squares: f64,
}

impl Estimate {
    pub(super) fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.count += 1;
        self.mean += deviation / self.count as f64;
        self.squares += deviation * (value - self.mean);
    }

    /// Returns Student's 95% confidence interval of the mean, clamped to `0..=most`. For one value, both ends are that
    /// value.
    pub(super) fn interval(self, most: f64) -> [f64; 2] {
        let freedom = (self.count as f64 - 1.0).max(1.0);
        let margin = StudentsT::ppf(0.975, freedom) * (self.squares / freedom / self.count as f64).sqrt();
        [(self.mean - margin).max(0.0), (self.mean + margin).min(most)]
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
        let [low, high] = over(&[1e9 + 1.0, 1e9 + 3.0, 1e9 + 5.0]).interval(f64::INFINITY);
        assert!((high - 1e9 - 7.969).abs() < 0.001 && (low - 1e9 + 1.969).abs() < 0.001, "{low} {high}");
    }

    #[test]
    fn an_interval_needs_two_values_and_stays_among_the_possible_ones() {
        assert_eq!(over(&[0.5]).interval(1.0), [0.5, 0.5]);
        assert_eq!(over(&[0.2, 0.8]).interval(1.0), [0.0, 1.0]);
    }
}
