//! Notices when a bot's files change, because a mix of games from two builds says nothing about either build.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use itertools::Itertools;

use super::Results;
use crate::Bot;

/// The CRC-32 of each of a bot's files, by the file's name.
pub(super) type Build = BTreeMap<String, String>;

/// The entries of one or more [`Build`]s. A file that changed between them appears once for each of its checksums.
pub(super) type Versions = BTreeSet<(String, String)>;

/// Stands for the checksum of a file that cannot be read, so that removing a file counts as a change.
pub(super) const MISSING: &str = "missing";

impl Results<'_> {
    /// Returns a warning for each bot that changed between its games, or has changed since. In the second case the warning
    /// ends with `consequence`.
    pub fn changes(&self, consequence: &str) -> impl Iterator<Item = String> {
        self.versions_played().into_iter().enumerate().filter_map(move |(bot, mut versions)| {
            let (when, consequence) = if changed_files(&versions).next().is_some() {
                ("between its games", "so it gets no verdict")
            } else {
                versions.extend(self.current_build(bot));
                ("since the tournament began", consequence)
            };
            let (name, files) = (&self.names[bot], changed_files(&versions).join(", "));
            (!files.is_empty()).then(|| format!("the program of {name} has changed {when} ({files}), {consequence}"))
        })
    }

    /// Returns for each bot whether its games come from more than one build.
    pub(crate) fn have_mixed_games(&self) -> Vec<bool> {
        self.versions_played().iter().map(|versions| changed_files(versions).next().is_some()).collect()
    }

    /// Returns the present checksums of the files in the bot's first build. Any other file that it names is left out,
    /// because that is usually the bot's own output.
    pub(super) fn current_build(&self, bot: usize) -> Build {
        self.checksums.build(&self.tournament.bots[bot], self.first_builds[bot].keys().cloned())
    }

    fn versions_played(&self) -> Vec<Versions> {
        let mut by_bot = vec![Versions::new(); self.names.len()];
        for (&bot, versions) in self.games.iter().flat_map(|game| game.pairing.bots.iter().zip(&game.programs)) {
            // A file that the game does not list had not been added yet.
            let listed: BTreeSet<_> = versions.iter().map(|(file, _)| file).collect();
            let absent = self.first_builds[bot].keys().filter(|file| !listed.contains(file));
            by_bot[bot].extend(absent.map(|file| (file.clone(), MISSING.to_owned())).chain(versions.iter().cloned()));
        }
        by_bot
    }
}

fn changed_files(versions: &Versions) -> impl Iterator<Item = &String> {
    versions.iter().map(|(file, _)| file).duplicates()
}

/// A cache of checksums. It reads a file again only when its length or modification time changes, because every game
/// asks for the checksum of an interpreter, which may be large.
#[derive(Debug, Default)]
pub(super) struct Checksums(Mutex<HashMap<(PathBuf, u64, SystemTime), String>>);

impl Checksums {
    /// Returns the present checksums of the bot's files with these `names`.
    pub(super) fn build(&self, bot: &Bot, names: impl IntoIterator<Item = String>) -> Build {
        let entry = |name: String| {
            let checksum = bot.locate(&name).and_then(|file| self.of_file(&file).ok());
            (name, checksum.unwrap_or_else(|| MISSING.to_owned()))
        };
        names.into_iter().map(entry).collect()
    }

    fn of_file(&self, file: &Path) -> io::Result<String> {
        let metadata = fs::metadata(file)?;
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match known.entry((file.to_owned(), metadata.len(), metadata.modified()?)) {
            Entry::Occupied(checksum) => checksum.get().clone(),
            Entry::Vacant(place) => place.insert(crc32(file)?).clone(),
        })
    }
}

fn crc32(file: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(file)?);
    let mut sum = crc32fast::Hasher::new();
    while let chunk @ [_, ..] = file.fill_buf()? {
        sum.update(chunk);
        let length = chunk.len();
        file.consume(length);
    }
    Ok(format!("{:08x}", sum.finalize()))
}
