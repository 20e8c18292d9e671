//! The folder in which a tournament keeps each game as it ends.

mod games;
mod manifest;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use command_io::resolve_links;
pub(super) use games::save;
use games::{GAMES, LOGS};
use manifest::{MANIFEST, Manifest};

use super::builds::MISSING;
use super::results::Results;
use crate::bot::is_source;
use crate::paths::{failed, make_folder};

const LOCK: &str = ".lock";

/// A tournament's folder, locked so that no other tournament can use it at the same time.
#[derive(Debug)]
pub struct Archive {
    pub(super) folder: PathBuf,
    /// The system releases the lock however the process ends.
    _lock: File,
}

impl Archive {
    /// Returns whether a tournament has begun in `folder`.
    pub fn exists(folder: &Path) -> bool {
        folder.join(MANIFEST).exists()
    }

    /// Returns whether `file` is `folder`, or is among what a tournament keeps there. `-` is stdin.
    pub fn would_replace(folder: &Path, file: &Path) -> bool {
        let file = resolve_links(if file == "-" { Path::new("/dev/stdin") } else { file });
        file == resolve_links(folder)
            || [MANIFEST, GAMES, LOGS, LOCK].iter().any(|name| file.starts_with(resolve_links(&folder.join(name))))
    }

    /// Begins a tournament in a folder that holds no games, and creates the folder if it is missing.
    pub fn create(folder: &Path, results: &Results) -> anyhow::Result<Self> {
        // The folder is checked before it is locked, so that a refused folder is not left with a lock file. It is
        // checked again afterwards, because another tournament may have begun in between.
        check_unused(folder)?;
        let archive = Self::lock(folder)?;
        check_unused(folder)?;
        Manifest::of(results).write(folder)?;
        make_folder(&folder.join(GAMES))?;
        Ok(archive)
    }

    /// Opens the folder of a tournament with the same settings or fewer boards, and adds its games to `results`.
    ///
    /// `warn` is called for each game that is damaged and so counts as missing, and if `nuts` itself has changed.
    pub fn resume(folder: &Path, results: &mut Results, warn: impl Fn(String)) -> anyhow::Result<Self> {
        let archive = Self::lock(folder)?;
        let mut stored = Manifest::read(folder)?;
        let now = Manifest::of(results);
        let has_grown = stored.add_boards_of(&now);
        if let Some(difference) = stored.difference(&now) {
            bail!("{} holds a tournament with other settings: {difference}", folder.display());
        }
        // A source file that was added since the tournament began, such as a module that was missing, is a change too.
        // The lock file is never written to, so its time is that of the beginning.
        let modified = |file: &Path| fs::metadata(file).and_then(|file| file.modified()).ok();
        let is_added = |file: &Path| is_source(file) && modified(file) >= modified(&folder.join(LOCK));
        for (index, (bot, first_build)) in results.tournament.bots.iter().zip(&stored.programs).enumerate() {
            if !bot.is_built_in() {
                let added = now.programs[index].keys().filter(|file| is_added(Path::new(file)));
                results.first_builds[index] =
                    added.map(|file| (file.clone(), MISSING.to_owned())).chain(first_build.clone()).collect();
            } else if *first_build != now.programs[index] {
                let name = &results.names[index];
                warn(format!(
                    "the program of {name} has changed since the tournament began (nuts); its old games still count"
                ));
            }
        }
        make_folder(&folder.join(GAMES))?;
        games::load(folder, results, warn)?;
        if has_grown {
            stored.write(folder)?;
        }
        Ok(archive)
    }

    fn lock(folder: &Path) -> anyhow::Result<Self> {
        make_folder(folder)?;
        let path = folder.join(LOCK);
        let lock =
            File::options().write(true).create(true).truncate(false).open(&path).map_err(failed("write", &path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("{} is in use by another tournament", folder.display()),
            // On a file system without locks, the tournament goes ahead unprotected.
            _ => Ok(Self { folder: folder.to_owned(), _lock: lock }),
        }
    }
}

fn check_unused(folder: &Path) -> anyhow::Result<()> {
    let has_files = |name| fs::read_dir(folder.join(name)).is_ok_and(|mut entries| entries.next().is_some());
    if Archive::exists(folder) {
        Manifest::read(folder)?;
        let advice = "add --resume to go on with it, or name another folder";
        ensure!(games::numbers(folder)?.is_empty(), "{} already holds a tournament: {advice}", folder.display());
    } else if has_files(GAMES) || has_files(LOGS) {
        bail!("{} holds games or logs but no tournament.json: name another folder", folder.display());
    }
    Ok(())
}
