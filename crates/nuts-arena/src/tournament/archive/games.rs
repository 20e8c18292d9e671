//! Saves and loads a tournament's games. A game's file is its record with one more key, `tournament`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use command_io::Output;
use serde::{Deserialize, Serialize};

use crate::paths::failed;
use crate::referee::Transcript;
use crate::text::to_json;
use crate::tournament::builds::Versions;
use crate::tournament::{GameResult, Pairing, Times};
use crate::{Log, Record, Results, Tournament};

pub(super) const GAMES: &str = "games";
pub(super) const LOGS: &str = "logs";

/// The value of the key `tournament`.
#[derive(Serialize, Deserialize)]
struct Entry {
    game: usize,
    mode: String,
    board: String,
    seed: u64,
    moves: u64,
    finished: bool,
    times: Vec<Times>,
    /// A game without this key was played by the programs that the tournament began with.
    programs: Option<Vec<Versions>>,
}

/// Saves a game, with its log if a bot went out. The game's file is written last and atomically, so a game that has a
/// file has its log too.
pub(in crate::tournament) fn save(
    folder: &Path,
    tournament: &Tournament,
    GameResult { pairing, summary, times, programs, .. }: &GameResult,
    record: &Record,
    transcript: Transcript,
) -> io::Result<()> {
    let log = folder.join(LOGS).join(name(pairing.number));
    // An interrupted run of this game may have left a log.
    let _ = fs::remove_dir_all(&log);
    if summary.players.iter().any(|player| player.out.is_some()) {
        transcript.write_log(record, Log::create(&log)?)?;
    }
    let entry = Entry {
        game: pairing.number,
        mode: pairing.mode().to_owned(),
        board: tournament.boards.name(pairing.board),
        seed: pairing.seed,
        moves: summary.moves,
        finished: summary.finished,
        times: times.clone(),
        programs: Some(programs.clone()),
    };
    let mut file = Output::create(Some(&game_file(folder, pairing.number)))?;
    record.write_with(&mut file, Some(to_json(&entry)?))?;
    file.finish()
}

/// Adds each saved game to `results`, unless it is damaged.
pub(super) fn load(folder: &Path, results: &mut Results, warn: impl Fn(String)) -> anyhow::Result<()> {
    let numbers = numbers(folder)?;
    let up_to_last = results.tournament.pairings().take_while(|pairing| Some(&pairing.number) <= numbers.last());
    for pairing in up_to_last.filter(|pairing| numbers.contains(&pairing.number)) {
        let path = game_file(folder, pairing.number);
        match read(&path, pairing, results) {
            Ok(game) => results.games.push(game),
            Err(error) if error.is::<io::Error>() => {
                return Err(error.context(format!("cannot read {}", path.display())));
            }
            Err(cause) => warn(format!("{} is damaged, so its game is played again: {cause}", path.display())),
        }
    }
    Ok(())
}

/// Returns the numbers of the games that have a file.
pub(super) fn numbers(folder: &Path) -> io::Result<BTreeSet<usize>> {
    let games = folder.join(GAMES);
    let entries = match fs::read_dir(&games).and_then(Iterator::collect) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(failed("read", &games))?,
    };
    Ok(entries.into_iter().filter_map(|entry| number(entry.file_name().to_str()?)).collect())
}

fn name(number: usize) -> String {
    format!("game-{number:06}")
}

fn number(file_name: &str) -> Option<usize> {
    let stem = file_name.strip_suffix(".json")?;
    stem.strip_prefix("game-")?.parse().ok().filter(|&number| stem == name(number))
}

fn game_file(folder: &Path, number: usize) -> PathBuf {
    folder.join(GAMES).join(name(number) + ".json")
}

/// Reads one game, and checks that it is the scheduled one. Its moves are checked against the rules but not against the
/// bots, which may play differently by now.
fn read(path: &Path, pairing: Pairing, results: &Results) -> anyhow::Result<GameResult> {
    let (record, entry) = Record::read_with_tournament(File::open(path)?)?;
    let entry = entry.and_then(|entry| serde_json::from_str::<Entry>(entry.get()).ok());
    let entry = entry.context("it has no valid key `tournament`")?;
    let first_builds = pairing.seated(&results.first_builds).into_iter();
    let programs = entry.programs.unwrap_or_else(|| first_builds.map(Versions::from_iter).collect());
    let is_this_game = entry.game == pairing.number
        && entry.seed == pairing.seed
        && entry.times.len() == pairing.bots.len()
        && programs.len() == pairing.bots.len()
        && record.names == pairing.seated(&results.names)
        && results.tournament.boards.get(pairing.board).is_ok_and(|board| board == *record.first.board());
    ensure!(is_this_game, "it is the record of another game");
    Ok(GameResult::new(pairing, &record, entry.times, programs))
}
