//! Means with Student's confidence intervals.

use distrs::StudentsT;
use itertools::Itertools;

use crate::tournament::BoardId;

/// The chance that a 95% confidence interval misses the true mean.
pub(super) const ALPHA: f64 = 0.05;

/// The mean of some samples, one for each board, with its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean of the samples.
    pub mean: f64,
    /// Half the width of the interval. A single board gives none.
    pub margin: Option<f64>,
    /// The number of samples.
    pub boards: usize,
}

impl Estimate {
    /// Returns the interval that misses the true mean with the chance `alpha`, or `None` if there are no samples.
    pub fn new(samples: &[f64], alpha: f64) -> Option<Self> {
        let (count, mean) = (samples.len() as f64, mean(samples));
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = (count > 1.0).then(|| StudentsT::ppf(1.0 - alpha / 2.0, count - 1.0) * (variance / count).sqrt());
        (count > 0.0).then_some(Self { mean, margin, boards: samples.len() })
    }

    /// Takes each game's board and value. Games on the same board are not independent, so their mean is one sample.
    pub(super) fn over_boards(games: impl IntoIterator<Item = (BoardId, f64)>, alpha: f64) -> Option<Self> {
        let by_board = games.into_iter().into_group_map().into_iter().sorted_by_key(|&(board, _)| board);
        Self::new(&by_board.map(|(_, values)| mean(&values)).collect_vec(), alpha)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(games: &[(BoardId, f64)]) -> Option<Estimate> {
        Estimate::over_boards(games.iter().copied(), ALPHA)
    }

    #[test]
    fn more_games_on_one_board_neither_narrow_the_interval_nor_move_the_mean() {
        let once = [(0, 10.0), (1, 12.0), (2, 14.0)];
        let Estimate { mean, margin, boards } = estimate(&once).unwrap();
        assert_eq!((mean, boards), (12.0, 3));
        assert!((margin.unwrap() - 4.303 * 2.0 / 3f64.sqrt()).abs() < 1e-3);
        assert_eq!(estimate(&[&once[..], &[(0, 10.0); 50]].concat()), estimate(&once));
    }

    #[test]
    fn no_games_one_board_and_all_ties_give_no_nan() {
        assert_eq!(estimate(&[]), None);
        assert_eq!(estimate(&[(4, 1.0), (4, 2.0)]), Some(Estimate { mean: 1.5, margin: None, boards: 1 }));
        assert_eq!(estimate(&[(0, 0.5), (1, 0.5)]), Some(Estimate { mean: 0.5, margin: Some(0.0), boards: 2 }));
    }
}
