//! The folder in which a tournament keeps each game as it ends.

mod games;
mod manifest;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use manifest::Manifest;

use super::{Results, Tournament};
use crate::paths::resolved;

const MANIFEST: &str = "tournament.json";
const GAMES: &str = "games";
const LOGS: &str = "logs";
const LOCK: &str = ".lock";

/// A tournament's folder, which no other process can open meanwhile.
#[derive(Debug)]
pub struct Archive {
    folder: PathBuf,
    /// The system releases it however the process ends.
    _lock: File,
}

/// Why a folder cannot be used. Nothing in it has been changed.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    /// A file or folder could not be read or made.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The folder is not for this tournament.
    #[error("{} {cause}", folder.display())]
    Refused {
        /// The folder.
        folder: PathBuf,
        /// What it holds, and what to do.
        cause: String,
    },
}

impl Archive {
    /// Whether a tournament has begun in `folder`.
    pub fn exists(folder: &Path) -> bool {
        folder.join(MANIFEST).exists()
    }

    /// Whether `file` is `folder`, or is among what a tournament keeps there.
    pub fn would_replace(folder: &Path, file: &Path) -> bool {
        let file = resolved(file);
        file == resolved(folder)
            || [MANIFEST, GAMES, LOGS, LOCK].iter().any(|name| file.starts_with(resolved(&folder.join(name))))
    }

    /// Begins a tournament in a folder that holds no games, and makes the folder if need be.
    pub fn create(folder: &Path, tournament: &Tournament) -> Result<Self, ArchiveError> {
        let check = || {
            let has_files = |name| fs::read_dir(folder.join(name)).is_ok_and(|mut entries| entries.next().is_some());
            let cause = if Self::exists(folder) {
                Manifest::read(folder)?;
                let has_games = games::numbers(folder)?.next().is_some();
                has_games.then_some("already holds a tournament: add --resume to go on with it, or name another folder")
            } else {
                (has_files(GAMES) || has_files(LOGS))
                    .then_some("holds games or logs but no tournament.json: name another folder")
            };
            cause.map_or(Ok(()), |cause| Err(refused(folder, cause)))
        };
        // Once so that a refusal leaves no lock file, and again since another process may have come first.
        check()?;
        let archive = Self::lock(folder)?;
        check()?;
        Manifest::of(tournament).write(folder)?;
        archive.tidy()?;
        Ok(archive)
    }

    /// Opens the folder of a tournament with the same settings, and reads the games that have ended.
    ///
    /// `warn` is told of each bot that has changed, and of each game that is damaged and so counts as missing.
    pub fn resume<'a>(
        folder: &Path,
        tournament: &'a Tournament,
        mut warn: impl FnMut(String),
    ) -> Result<(Self, Results<'a>), ArchiveError> {
        let archive = Self::lock(folder)?;
        let (then, now) = (Manifest::read(folder)?, Manifest::of(tournament));
        if let Some(difference) = then.difference(&now) {
            return Err(refused(folder, format!("holds a tournament with other settings: {difference}")));
        }
        let mut results = Results::new(tournament);
        for (name, files) in results.names.iter().zip(then.changed_files(&now)).filter(|(_, files)| !files.is_empty()) {
            let files = files.join(", ");
            warn(format!(
                "the program of {name} has changed since the tournament began ({files}); its old games still count"
            ));
        }
        archive.tidy()?;
        archive.load(&mut results, warn)?;
        Ok((archive, results))
    }

    fn lock(folder: &Path) -> Result<Self, ArchiveError> {
        fs::create_dir_all(folder).map_err(failed("make the folder", folder))?;
        let path = folder.join(LOCK);
        let lock =
            File::options().write(true).create(true).truncate(false).open(&path).map_err(failed("write", &path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(refused(folder, "is in use by another tournament")),
            // A file system without locks is no reason not to play.
            _ => Ok(Self { folder: folder.to_owned(), _lock: lock }),
        }
    }

    /// Makes the folder of games, and clears it of the drafts of a process that was killed.
    fn tidy(&self) -> io::Result<()> {
        let games = self.folder.join(GAMES);
        let entries = fs::create_dir_all(&games).and_then(|()| fs::read_dir(&games));
        for entry in entries.map_err(failed("make the folder", &games))?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(".draft-") {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }
}

fn refused(folder: &Path, cause: impl Into<String>) -> ArchiveError {
    ArchiveError::Refused { folder: folder.to_owned(), cause: cause.into() }
}

fn failed(action: &str, path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot {action} {}: {error}", path.display()))
}
