//! A folder with what each bot read and wrote at each move.

use std::path::{Path, PathBuf};
use std::{fs, io};

use command_io::Output;
use nuts_core::Game;

use super::Reply;
use crate::paths::resolved;

/// How much of the end of stderr a log keeps for a move.
const STDERR_LOGGED: usize = 1 << 16;
const EXTENSIONS: [&str; 3] = ["position", "stdout", "stderr"];

/// A folder of files such as `move-0001-seat-1.position`, `.stdout` and `.stderr`.
#[derive(Debug)]
pub struct Log {
    folder: PathBuf,
    /// The files of an earlier game, which would pass for this one's.
    stale: Vec<PathBuf>,
}

impl Log {
    /// Makes the folder if need be. An earlier log in it stays until the first move has been kept.
    pub fn create(folder: &Path) -> io::Result<Self> {
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot make the folder {}: {error}", folder.display()))
        })?;
        let stale = entries.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_log_file));
        Ok(Self { folder: folder.to_owned(), stale: stale.map(|entry| entry.path()).collect() })
    }

    /// Whether a new log in `folder` could replace or remove `file`.
    pub fn would_replace(folder: &Path, file: &Path) -> bool {
        let (folder, file) = (resolved(folder), resolved(file));
        let is_logged = |file: &Path| file.file_name().and_then(|name| name.to_str()).is_some_and(is_log_file);
        let mut links = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()));
        is_logged(&file) && file.parent() == Some(&folder)
            || folder.starts_with(&file) && !file.exists()
            || links.any(|link| is_logged(&link.path()) && resolved(&link.path()) == file)
    }

    /// Writes the files of the move that `game` is about to make.
    pub fn keep(&mut self, game: &Game, replies: &[Option<Reply>]) -> io::Result<()> {
        self.keep_output(game, replies.iter().flatten().map(Reply::logged))
    }

    /// `outputs` has the stdout and stderr of each seat that is in the game.
    pub(super) fn keep_output(
        &mut self,
        game: &Game,
        outputs: impl IntoIterator<Item = [impl AsRef<[u8]>; 2]>,
    ) -> io::Result<()> {
        let positions = (0..game.seats().len()).filter_map(|seat| Some((seat + 1, game.position(seat)?.to_string())));
        for ((seat, position), [stdout, stderr]) in positions.zip(outputs) {
            let contents = [position.as_bytes(), stdout.as_ref(), stderr.as_ref()];
            for (extension, content) in EXTENSIONS.into_iter().zip(contents) {
                let file = self.folder.join(file_name(game.moves() + 1, seat, extension));
                write(&file, content)?;
                self.stale.retain(|stale| *stale != file);
            }
        }
        for file in self.stale.drain(..) {
            let _ = fs::remove_file(file);
        }
        Ok(())
    }
}

impl Reply {
    /// Its stdout and the end of its stderr.
    pub(super) fn logged(&self) -> [&[u8]; 2] {
        [&self.stdout, &self.stderr[self.stderr.len().saturating_sub(STDERR_LOGGED)..]]
    }
}

/// Only a file that is there already is worth the wait for the disk that [`Output`] has.
fn write(file: &Path, content: &[u8]) -> io::Result<()> {
    if file.exists() {
        return Output::save(Some(file), content);
    }
    fs::write(file, content)
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", file.display())))
}

fn file_name(move_number: u64, seat: usize, extension: &str) -> String {
    format!("move-{move_number:04}-seat-{seat}.{extension}")
}

fn is_log_file(name: &str) -> bool {
    let ["move", move_number, "seat", seat, extension] = name.split(['-', '.']).collect::<Vec<_>>()[..] else {
        return false;
    };
    let (Ok(move_number), Ok(seat)) = (move_number.parse(), seat.parse()) else { return false };
    EXTENSIONS.contains(&extension) && name == file_name(move_number, seat, extension)
}
