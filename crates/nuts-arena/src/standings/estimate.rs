//! A mean, and how far it can be trusted.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Estimate {
    pub(super) mean: f64,
    /// Half the 95% confidence interval. One board says nothing about others, and has none.
    pub(super) margin: Option<f64>,
    pub(super) boards: usize,
}

impl Estimate {
    /// From each game's board and value, sorted by board.
    ///
    /// Games on one board are alike, so only boards count as independent. With as many games on each, this is
    /// Student's interval for the boards' means.
    pub(super) fn over_boards(games: &[(usize, f64)]) -> Option<Self> {
        if games.is_empty() {
            return None;
        }
        let count = games.len() as f64;
        let mean = games.iter().map(|&(_, value)| value).sum::<f64>() / count;
        let excess = |board: &[(usize, f64)]| board.iter().map(|&(_, value)| value - mean).sum::<f64>();
        let squares: Vec<_> = games.chunk_by(|a, b| a.0 == b.0).map(|board| excess(board).powi(2)).collect();
        let boards = squares.len();
        let error = || (squares.iter().sum::<f64>() * boards as f64 / (boards - 1) as f64).sqrt() / count;
        Some(Self { mean, margin: (boards > 1).then(|| student_95(boards - 1) * error()), boards })
    }
}

/// The two-sided 95% point of Student's t, to within 0.002.
fn student_95(freedom: usize) -> f64 {
    let table = [12.706, 4.303, 3.182, 2.776, 2.571];
    // Past the table, the Cornish-Fisher series in 1 / freedom.
    let series = || [1.59, 2.556, 2.822, 2.372, 1.96].into_iter().fold(0.0, |sum, term| sum / freedom as f64 + term);
    table.get(freedom - 1).copied().unwrap_or_else(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_matches_its_tables() {
        for (freedom, t) in [(1, 12.706), (5, 2.571), (6, 2.447), (11, 2.201), (30, 2.042), (1000, 1.962)] {
            assert!((student_95(freedom) - t).abs() < 0.002, "{freedom}");
        }
    }

    #[test]
    fn more_games_on_the_same_boards_do_not_narrow_the_interval() {
        let once = [(0, 10.0), (1, 12.0), (2, 14.0)];
        for repeats in [1, 50] {
            let games: Vec<_> = once.iter().flat_map(|&game| vec![game; repeats]).collect();
            let Estimate { mean, margin, .. } = Estimate::over_boards(&games).unwrap();
            assert_eq!(mean, 12.0);
            assert!((margin.unwrap() - 4.303 * 2.0 / 3f64.sqrt()).abs() < 1e-9);
        }
    }

    #[test]
    fn no_games_one_board_and_all_ties_give_no_nan() {
        assert_eq!(Estimate::over_boards(&[]), None);
        assert_eq!(Estimate::over_boards(&[(4, 1.0), (4, 2.0)]), Some(Estimate { mean: 1.5, margin: None, boards: 1 }));
        assert_eq!(
            Estimate::over_boards(&[(0, 0.5), (1, 0.5)]),
            Some(Estimate { mean: 0.5, margin: Some(0.0), boards: 2 })
        );
    }
}
