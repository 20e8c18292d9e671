//! A folder with what each bot read and wrote at each move.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use command_io::{Files, resolve_links};
use nuts_core::Game;

use super::reply::Reply;
use crate::paths::{failed, make_folder};

const EXTENSIONS: [&str; 3] = ["position", "stdout", "stderr"];
const PARTIAL: &str = ".partial";

/// A folder of files such as `move-0001-seat-1.position`, `.stdout` and `.stderr`.
///
/// An earlier log in the folder stays whole until [`finish`](Self::finish). Meanwhile the new files stand beside it,
/// with names such as `move-0001-seat-1.partial.position`.
#[derive(Debug)]
pub struct Log {
    folder: PathBuf,
    /// The names of the earlier log's files.
    earlier: BTreeSet<String>,
    /// The names of the partial files written so far.
    partial: Vec<String>,
}

impl Log {
    /// Creates the folder if it is missing, and removes the partial log of an interrupted game from it.
    pub fn create(folder: &Path) -> io::Result<Self> {
        make_folder(folder)?;
        let names = log_files(folder).map_err(failed("read", folder))?;
        let (leftovers, earlier): (BTreeSet<_>, _) = names.into_iter().partition(|name| name.contains(PARTIAL));
        remove(folder, &leftovers)?;
        Ok(Self { folder: folder.to_owned(), earlier, partial: Vec::new() })
    }

    /// Returns whether a new log in `folder` could replace or remove `file`, which need not exist yet. `-` is stdin.
    pub fn would_replace(folder: &Path, file: &Path) -> bool {
        let by_identity = Files::new().input(Some(file));
        let [folder, file] = [folder, file].map(resolve_links);
        log_files(&folder).is_ok_and(|names| names.iter().any(|name| by_identity.is_input(Some(&folder.join(name)))))
            || file.strip_prefix(&folder).is_ok_and(|name| is_log_file(&name.to_string_lossy()))
            // Creating the log would put a folder where the file is to be written.
            || folder.starts_with(&file) && !file.exists()
    }

    /// Writes the files of the move that `game` is about to make.
    pub fn add_move(&mut self, game: &Game, replies: &[Option<Reply>]) -> io::Result<()> {
        self.add_outputs(game, replies.iter().flatten().map(Reply::logged))
    }

    /// Like [`add_move`](Self::add_move), from the stdout and stderr of each seat that is still in the game.
    pub(super) fn add_outputs(
        &mut self,
        game: &Game,
        outputs: impl IntoIterator<Item = [impl AsRef<[u8]>; 2]>,
    ) -> io::Result<()> {
        let mark = if self.earlier.is_empty() { "" } else { PARTIAL };
        let positions = (0..game.seats().len()).filter_map(|seat| Some((seat + 1, game.position(seat)?.to_string())));
        for ((seat, position), [stdout, stderr]) in positions.zip(outputs) {
            let contents = [position.as_bytes(), stdout.as_ref(), stderr.as_ref()];
            for (extension, content) in EXTENSIONS.into_iter().zip(contents) {
                let name = format!("{}{mark}.{extension}", stem(game.moves() + 1, seat));
                write_new(&self.folder.join(&name), content)?;
                self.partial.extend((mark == PARTIAL).then_some(name));
            }
        }
        Ok(())
    }

    /// Returns whether moves have been written under partial names, beside an earlier log.
    pub fn is_partial(&self) -> bool {
        !self.partial.is_empty()
    }

    /// Replaces the earlier log with this one. Call it once the game has ended.
    pub fn finish(mut self) -> io::Result<()> {
        for partial in &self.partial {
            let whole = partial.replace(PARTIAL, "");
            let file = self.folder.join(&whole);
            fs::rename(self.folder.join(partial), &file).map_err(failed("write", &file))?;
            self.earlier.remove(&whole);
        }
        remove(&self.folder, &self.earlier)
    }
}

fn remove(folder: &Path, names: &BTreeSet<String>) -> io::Result<()> {
    names
        .iter()
        .map(|name| folder.join(name))
        .try_for_each(|file| fs::remove_file(&file).map_err(failed("remove", &file)))
}

/// Writes a file that replaces no other, and removes it again if that fails midway.
fn write_new(file: &Path, content: &[u8]) -> io::Result<()> {
    fs::write(file, content).inspect_err(|_| drop(fs::remove_file(file))).map_err(failed("write", file))
}

fn log_files(folder: &Path) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| is_log_file(name)).collect())
}

fn is_log_file(name: &str) -> bool {
    let [_, move_number, _, seat, .., extension] = name.split(['-', '.']).collect::<Vec<_>>()[..] else { return false };
    let (Ok(move_number), Ok(seat)) = (move_number.parse(), seat.parse()) else { return false };
    EXTENSIONS.contains(&extension)
        && name.replacen(PARTIAL, "", 1) == format!("{}.{extension}", stem(move_number, seat))
}

fn stem(move_number: u64, seat: usize) -> String {
    format!("move-{move_number:04}-seat-{seat}")
}
