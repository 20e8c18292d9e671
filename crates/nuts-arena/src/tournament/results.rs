//! The games that a tournament played.

use std::io::{self, Write};

use super::{Fixture, Lineup, Tournament};
use crate::Summary;

/// The games that were played to their end. It prints as the standings.
#[derive(Debug)]
pub struct Results<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) names: Vec<String>,
    /// Sorted, so that nothing depends on which worker was quicker.
    pub(super) games: Vec<(Fixture, Summary)>,
}

impl Results<'_> {
    /// The number of games.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// Writes a row for each game, with three columns for each seat.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        let seats = if self.tournament.together { self.names.len() } else { 1 };
        let mut header = ["mode", "board", "seed", "nuts", "moves", "finished"].map(String::from).to_vec();
        header.extend((1..=seats).flat_map(|seat| ["bot", "score", "out"].map(|column| format!("{column}_{seat}"))));
        // Into memory first: the csv crate's errors would hide a closed pipe.
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(&header)?;
        for (fixture, summary) in &self.games {
            let mut row = self.row(fixture, summary);
            row.resize(header.len(), String::new());
            csv.write_record(row)?;
        }
        csv.flush()?;
        out.write_all(csv.get_ref())
    }

    pub(super) fn nuts(&self, fixture: &Fixture) -> usize {
        self.tournament.boards[fixture.board].board.nuts().len()
    }

    fn row(&self, fixture: &Fixture, summary: &Summary) -> Vec<String> {
        let (mode, first_bot) = match fixture.lineup {
            Lineup::Solo { bot } => ("solo", bot),
            Lineup::Together => ("together", 0),
        };
        let mut row = vec![
            mode.to_owned(),
            self.tournament.boards[fixture.board].name.clone(),
            fixture.seed.to_string(),
            self.nuts(fixture).to_string(),
            summary.moves.to_string(),
            summary.finished().to_string(),
        ];
        for (name, player) in self.names[first_bot..].iter().zip(&summary.players) {
            row.extend([name.clone(), player.score.to_f64().to_string(), player.out.clone().unwrap_or_default()]);
        }
        row
    }
}
