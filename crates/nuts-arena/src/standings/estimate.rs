//! A mean, and how far it can be trusted.

use std::collections::BTreeMap;

use distrs::StudentsT;

use crate::tournament::BoardId;

/// The chance that a 95% confidence interval misses the true mean.
pub(super) const ALPHA: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// Half the confidence interval. One board says nothing about others, and has none.
    pub(super) margin: Option<f64>,
    pub(super) boards: usize,
}

impl Estimate {
    /// Student's interval that misses with the chance `alpha`, from each game's board and value.
    ///
    /// Games on equal boards are alike, so their mean is one sample.
    pub(super) fn over_boards(games: impl IntoIterator<Item = (BoardId, f64)>, alpha: f64) -> Option<Self> {
        let mut by_board = BTreeMap::<_, Vec<_>>::new();
        for (board, value) in games {
            by_board.entry(board).or_default().push(value);
        }
        let samples: Vec<_> = by_board.values().map(|values| mean(values)).collect();
        let margin = (samples.len() > 1).then(|| margin(&samples, alpha));
        (!samples.is_empty()).then(|| Self { mean: mean(&samples), margin, boards: samples.len() })
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn margin(samples: &[f64], alpha: f64) -> f64 {
    let count = samples.len() as f64;
    let mean = mean(samples);
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    StudentsT::ppf(1.0 - alpha / 2.0, count - 1.0) * (variance / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(games: &[(u64, f64)]) -> Option<Estimate> {
        Estimate::over_boards(games.iter().map(|&(board, value)| (BoardId(board), value)), ALPHA)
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
