//! An outside bot's files: its position, and a temporary folder of its own.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use nuts_core::Position;
use tempfile::TempDir;

use crate::paths::failed;
use crate::platform::make_private;

/// A seat's private folder, which is removed when this is dropped. Nothing that the bot does to it may stop the game.
#[derive(Debug)]
pub(super) struct Folder(TempDir);

impl Folder {
    pub(super) fn new() -> io::Result<Self> {
        let root = TempDir::with_prefix("nuts-").and_then(|root| make_private(root.path()).map(|()| root));
        root.map(Self).map_err(failed("write a bot's files to", &env::temp_dir()))
    }

    pub(super) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(super) fn temporary(&self) -> PathBuf {
        self.root().join("tmp")
    }

    pub(super) fn position_file(&self) -> PathBuf {
        self.root().join("position.txt")
    }

    /// Writes `position` to its file. If the bot has damaged its folder so that this fails, it gets a new, empty one.
    pub(super) fn write_position(&self, position: &Position) -> io::Result<()> {
        let text = position.to_string();
        let written = self.write(&text).or_else(|_| self.renew().and_then(|()| self.write(&text)));
        written.map_err(failed("write a bot's files to", self.root()))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        if !self.temporary().is_dir() {
            fs::create_dir(self.temporary())?;
        }
        // The old file is not written over, because the bot may have made it a link to another file.
        remove(&self.position_file());
        File::create_new(self.position_file())?.write_all(text.as_bytes())
    }

    fn renew(&self) -> io::Result<()> {
        remove(self.root());
        fs::create_dir(self.root())?;
        make_private(self.root())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        remove(self.root());
    }
}

/// Removes a file, a link or a whole folder, even one with read-only folders inside.
fn remove(path: &Path) {
    if fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)).is_ok() {
        return;
    }
    let mut unvisited = vec![path.to_owned()];
    while let Some(path) = unvisited.pop() {
        if path.symlink_metadata().is_ok_and(|found| found.is_dir()) && make_private(&path).is_ok() {
            unvisited.extend(fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()));
        }
    }
    let _ = fs::remove_dir_all(path);
}
