//! Writes a tournament's games as CSV.

use std::io;

use command_io::csv_text;

use super::game_result::GameResult;
use super::results::Results;

impl Results<'_> {
    /// Returns a row for each game, with three columns for each seat.
    pub fn to_csv(&self) -> io::Result<Vec<u8>> {
        let seats = self.tournament.seats.unwrap_or(1);
        let mut header = ["mode", "board", "seed", "nuts", "moves", "finished"].map(String::from).to_vec();
        header.extend((1..=seats).flat_map(|seat| ["bot", "score", "out"].map(|column| format!("{column}_{seat}"))));
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(&header)?;
        for game in &self.games {
            let mut row = self.row(game);
            row.resize(header.len(), String::new());
            csv.write_record(row)?;
        }
        csv.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    fn row(&self, GameResult { pairing, nuts, summary, .. }: &GameResult) -> Vec<String> {
        let mut row = vec![
            pairing.mode().to_owned(),
            csv_text(&self.tournament.boards.name(pairing.board)),
            pairing.seed.to_string(),
            nuts.to_string(),
            summary.moves.to_string(),
            summary.finished.to_string(),
        ];
        for player in &summary.players {
            let out = player.out.as_ref().map(|out| csv_text(&out.to_string()));
            row.extend([csv_text(&player.name), player.score.to_f64().to_string(), out.unwrap_or_default()]);
        }
        row
    }
}
