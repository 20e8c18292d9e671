//! Notices when a bot's files change, because games of two builds say nothing about either.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use crate::Bot;

/// The CRC-32 of each of a bot's files, under the word that names the file.
pub(super) type Build = BTreeMap<String, String>;

/// The entries of several builds, so a file that has changed is in it twice.
pub(super) type Versions = BTreeSet<(String, String)>;

/// Reads a file again only when its length or its time has changed: an interpreter is large, and is asked for each
/// game.
#[derive(Debug, Default)]
pub(super) struct Checksums(Mutex<HashMap<(PathBuf, u64, SystemTime), String>>);

impl Checksums {
    /// The bot's files as they are now, if they are wanted and can be read.
    pub(super) fn build(&self, bot: &Bot, is_wanted: impl Fn(&str) -> bool) -> Build {
        let files = bot.files().into_iter().filter(|(word, _)| is_wanted(word));
        files.filter_map(|(word, file)| Some((word, self.of_file(&file).ok()?))).collect()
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
