//! The plans of this user's games, one file each.
//!
//! The protocol does not say which game a position belongs to, so a plan is found by asking each whether it fits.
//! Files appear whole and are never edited, so any number of games can share the folder without a lock.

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
/// More than the plan for the fullest board.
const MAX_BYTES: u64 = 32 << 20;

pub(crate) struct Plans {
    folder: PathBuf,
    /// Names start with the board's size, which spares reading the others.
    prefix: String,
    found: Option<(PathBuf, Plan)>,
}

impl Plans {
    pub(crate) fn open(board: &Board) -> io::Result<Self> {
        let folder = private_folder::open()?;
        // A plan that could not be removed after use would be trusted again and again.
        NamedTempFile::new_in(&folder)?.close()?;
        Ok(Self { folder, prefix: format!("{}x{}-", board.width(), board.height()), found: None })
    }

    /// The plan that was made for `position`, if there is one.
    pub(crate) fn find(&mut self, position: &Position) -> Option<Plan> {
        let read = |entry: DirEntry| {
            entry.file_name().to_str().filter(|name| name.starts_with(&self.prefix))?;
            entry.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_BYTES)?;
            let bytes = fs::read(entry.path()).ok()?;
            let plan = Plan::from_bytes(&bytes)?;
            Some(((plan.moves_left(position)?, bytes), entry.path(), plan))
        };
        let fitting = fs::read_dir(&self.folder).ok()?.flatten().filter_map(read);
        let (_, path, plan) = fitting.min_by(|a, b| a.0.cmp(&b.0))?;
        self.found = Some((path, plan.clone()));
        Some(plan)
    }

    /// Puts `plan` in the place of the one that was found.
    pub(crate) fn keep(self, plan: Option<&Plan>) -> io::Result<()> {
        if let Some((path, found)) = &self.found {
            if plan == Some(found) {
                return File::options().write(true).open(path)?.set_modified(SystemTime::now());
            }
            let _ = fs::remove_file(path);
        }
        let Some(plan) = plan else { return Ok(()) };
        self.make_room()?;
        let mut draft = NamedTempFile::with_prefix_in("draft-", &self.folder)?;
        draft.write_all(&plan.to_bytes())?;
        // Named by content, so that the same game started again adds no file.
        let name = format!("{}{:016x}", self.prefix, BuildHasherDefault::<DefaultHasher>::new().hash_one(plan));
        draft.persist(self.folder.join(name))?;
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
