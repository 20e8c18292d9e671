//! The boards that the benchmarks play on.

use std::fs;

use nuts_core::{Family, Generator, Position};

use crate::players::data;

/// Each stored board with its best known length, which is proven optimal for all but `large101`.
pub(crate) fn stored() -> Vec<(String, Position, u64)> {
    let board = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let position = fs::read_to_string(data(&format!("boards/{}.txt", cells[0]))).unwrap().parse().unwrap();
        (cells[0].to_owned(), position, cells[3].parse().unwrap())
    };
    fs::read_to_string(data("optima.tsv")).unwrap().lines().skip(1).map(board).collect()
}

/// Returns generated boards in sets of twelve: seven patterns, and five densities of `Uniform`. Nothing was tuned on
/// these seeds.
pub(crate) fn fresh(count: usize) -> Vec<Position> {
    let patterns = Family::ALL.iter().filter(|&&family| family != Family::Uniform);
    let set = patterns.map(|&family| Generator::new().family(family));
    let set = set.chain([31, 62, 125, 218, 312].map(|nuts| Generator::new().nuts(nuts)));
    set.cycle().take(count).zip(500..).map(|(generator, seed)| on_centre(generator, seed, 0)).collect()
}

pub(crate) fn on_centre(generator: Generator, seed: u64, rivals: usize) -> Position {
    let board = generator.generate(seed).unwrap();
    let centre = board.centre();
    Position::new(board, centre, vec![centre; rivals]).unwrap()
}
