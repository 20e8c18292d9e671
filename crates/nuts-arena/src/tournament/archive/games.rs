//! A game's file, which is its record with one more key, and its log.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use command_io::Output;
use serde::{Deserialize, Serialize};

use super::{Archive, GAMES, LOGS, failed};
use crate::referee::Transcript;
use crate::text::to_json;
use crate::tournament::{Pairing, Played, Times};
use crate::{Log, Record, RecordError, Results, Tournament};

/// What a record alone does not say.
#[derive(Serialize, Deserialize)]
struct Entry {
    game: usize,
    mode: String,
    board: String,
    seed: u64,
    moves: u64,
    finished: bool,
    times: Vec<Times>,
}

#[derive(Deserialize)]
struct GameFile {
    tournament: Entry,
}

impl Archive {
    /// The game's file comes last and in one step, so a game that has one has its log too.
    pub(in crate::tournament) fn save(
        &self,
        tournament: &Tournament,
        Played { pairing, summary, times, .. }: &Played,
        record: &Record,
        transcript: Transcript,
    ) -> io::Result<()> {
        let log = self.folder.join(LOGS).join(name(pairing.number));
        // An earlier try at this game may have left one.
        let _ = fs::remove_dir_all(&log);
        if summary.players.iter().any(|player| player.out.is_some()) {
            transcript.write_log(record, &mut Log::create(&log)?)?;
        }
        let entry = Entry {
            game: pairing.number,
            mode: pairing.mode().to_owned(),
            board: tournament.boards.name(pairing.board),
            seed: pairing.seed,
            moves: summary.moves,
            finished: summary.finished(),
            times: times.clone(),
        };
        let mut file = Output::create(Some(&self.game_file(pairing.number)))?;
        record.write_with(&mut file, Some(("tournament", &to_json(&entry)?)))?;
        file.finish()
    }

    pub(super) fn load(&self, results: &mut Results, mut warn: impl FnMut(String)) -> io::Result<()> {
        let mut numbers: Vec<_> = numbers(&self.folder)?.collect();
        numbers.sort_unstable();
        for pairing in numbers.into_iter().filter_map(|number| results.tournament.pairing(number)) {
            let path = self.game_file(pairing.number);
            match read(&path, pairing, results) {
                Ok(game) => results.games.push(game),
                Err(RecordError::Io(error)) => return Err(failed("read", &path)(error)),
                Err(fault) => warn(format!("{} is damaged, so its game is played again: {fault}", path.display())),
            }
        }
        Ok(())
    }

    fn game_file(&self, number: usize) -> PathBuf {
        self.folder.join(GAMES).join(name(number) + ".json")
    }
}

/// The numbers of the games that have a file, in no order.
pub(super) fn numbers(folder: &Path) -> io::Result<impl Iterator<Item = usize>> {
    let games = folder.join(GAMES);
    let entries = match fs::read_dir(&games).and_then(Iterator::collect) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(failed("read", &games))?,
    };
    Ok(entries.into_iter().filter_map(|entry| {
        let file = entry.file_name().into_string().ok()?;
        let stem = file.strip_suffix(".json")?;
        stem.strip_prefix("game-")?.parse().ok().filter(|&number| stem == name(number))
    }))
}

fn name(number: usize) -> String {
    format!("game-{number:06}")
}

/// The moves are checked against the rules and never against the bots, which may play otherwise by now.
fn read(path: &Path, pairing: Pairing, results: &Results) -> Result<Played, RecordError> {
    let open = || File::open(path).map(BufReader::new);
    let record = Record::read(open()?)?;
    let GameFile { tournament: entry } =
        serde_json::from_reader(open()?).map_err(|error| RecordError::Shape(error.to_string()))?;
    let is_this_game = (entry.game, entry.seed, entry.times.len())
        == (pairing.number, pairing.seed, pairing.bots.len())
        && record.names() == pairing.seated(&results.names)
        && results.tournament.boards.get(pairing.board).is_ok_and(|board| board == *record.first().board());
    if !is_this_game {
        return Err(RecordError::Shape("it is the record of another game".to_owned()));
    }
    Ok(Played::new(pairing, &record, entry.times))
}
