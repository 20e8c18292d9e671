//! A folder with what each bot read and wrote at each move.

use std::path::{Path, PathBuf};
use std::{fs, io};

use command_io::Output;

use super::Reply;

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

    /// Writes the files of one move.
    pub fn keep(&mut self, move_number: u64, replies: &[Option<Reply>]) -> io::Result<()> {
        for (seat, reply) in (1..).zip(replies) {
            let Some(Reply { position, stdout, stderr, .. }) = reply else { continue };
            for (extension, content) in EXTENSIONS.into_iter().zip([position.to_string().as_bytes(), stdout, stderr]) {
                let file = self.folder.join(file_name(move_number, seat, extension));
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

/// Only a file that is there already is worth the wait for the disk that [`Output`] has.
fn write(file: &Path, content: &[u8]) -> io::Result<()> {
    if file.exists() {
        return Output::save(Some(file), content);
    }
    fs::write(file, content)
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", file.display())))
}

fn file_name(move_number: u64, seat: u16, extension: &str) -> String {
    format!("move-{move_number:04}-seat-{seat}.{extension}")
}

fn is_log_file(name: &str) -> bool {
    let ["move", move_number, "seat", seat, extension] = name.split(['-', '.']).collect::<Vec<_>>()[..] else {
        return false;
    };
    let (Ok(move_number), Ok(seat)) = (move_number.parse(), seat.parse()) else { return false };
    EXTENSIONS.contains(&extension) && name == file_name(move_number, seat, extension)
}
