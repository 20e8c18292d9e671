//! Keeps the plan of each of this user's games in a file between moves.
//!
//! The protocol does not say which game a position belongs to, so every stored plan is checked for whether it fits.
//! Games share the folder without a lock: a plan that is still being written fails its checksum, and is skipped.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use nuts_core::{Board, Plan, Position};
use tempfile::NamedTempFile;

use crate::private_folder;

/// A finished game removes its plan. These two limits clear away those of abandoned games.
const MAX_FILES: usize = 32;
const MAX_AGE: Duration = Duration::from_secs(60 * 60);
/// A larger file is not read. The plan for the fullest board is smaller.
const MAX_BYTES: u64 = 32 << 20;

pub(crate) struct Plans {
    folder: PathBuf,
    /// A file's name starts with its board's size, so that the plans for other sizes need not be read.
    prefix: String,
    found: Option<(PathBuf, Plan)>,
}

impl Plans {
    pub(crate) fn open(board: &Board) -> io::Result<Self> {
        let folder = private_folder::open()?;
        // This checks that files can be removed, because a plan that stayed after use would be followed again and
        // again.
        NamedTempFile::new_in(&folder)?.close()?;
        Ok(Self { folder, prefix: format!("{}x{}-", board.width(), board.height()), found: None })
    }

    /// Returns the plan that was made for `position`, if there is one.
    pub(crate) fn find(&mut self, position: &Position) -> Option<Plan> {
        let plans = fs::read_dir(&self.folder).ok()?.flatten().filter_map(|entry| self.read(&entry));
        let fitting = plans.filter_map(|(path, plan)| Some((plan.moves_left(position)?, path, plan)));
        // The name breaks a tie, so that the choice does not depend on the order of the folder.
        let (_, path, plan) = fitting.min_by_key(|(moves_left, path, _)| (*moves_left, path.clone()))?;
        self.found = Some((path, plan.clone()));
        Some(plan)
    }

    fn read(&self, entry: &DirEntry) -> Option<(PathBuf, Plan)> {
        entry.file_name().to_str().filter(|name| name.starts_with(&self.prefix))?;
        entry.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
        Some((entry.path(), Plan::from_bytes(&fs::read(entry.path()).ok()?)?))
    }

    /// Saves `plan`, and removes the plan that [`find`](Self::find) returned.
    pub(crate) fn save(self, plan: Option<&Plan>) -> io::Result<()> {
        if let Some((path, found)) = &self.found {
            // A solo plan stays the same for a whole game. Its time is renewed, so that it is not cleared away as
            // abandoned.
            if plan == Some(found) {
                return File::options().write(true).open(path)?.set_modified(SystemTime::now());
            }
            let _ = fs::remove_file(path);
        }
        let Some(plan) = plan else { return Ok(()) };
        self.make_room()?;
        // The file is named after its content, so starting the same game again does not add another file.
        let name = format!("{}{:016x}", self.prefix, BuildHasherDefault::<DefaultHasher>::new().hash_one(plan));
        let _ = fs::remove_file(self.folder.join(&name));
        // The file is made as a temporary one, because that is private and is removed if the write fails.
        let mut file = tempfile::Builder::new().prefix(&name).rand_bytes(0).tempfile_in(&self.folder)?;
        file.write_all(&plan.to_bytes())?;
        file.keep()?;
        Ok(())
    }

    fn make_room(&self) -> io::Result<()> {
        let dated = |entry: DirEntry| Some((Reverse(entry.metadata().ok()?.modified().ok()?), entry.path()));
        let mut files: Vec<_> = fs::read_dir(&self.folder)?.flatten().filter_map(dated).collect();
        files.sort();
        for ((Reverse(used), path), newer) in files.into_iter().zip(1..) {
            if newer >= MAX_FILES || used.elapsed().is_ok_and(|age| age > MAX_AGE) {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}
