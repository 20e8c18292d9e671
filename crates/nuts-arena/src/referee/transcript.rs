//! Holds what the bots printed during a tournament's game, until it is known whether a bot went out and the game needs
//! a log.

use std::env;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

use super::log::Log;
use super::reply::Reply;
use crate::Record;
use crate::paths::failed;

/// A transcript of more bytes than this moves to an unnamed temporary file.
const IN_MEMORY: usize = 1 << 20;

/// Each reply's stdout and stderr, each preceded by its length. The positions are left out, because the record gives
/// them.
#[derive(Debug)]
pub(crate) struct Transcript(BufWriter<SpooledTempFile>);

impl Transcript {
    pub(crate) fn new() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(IN_MEMORY)))
    }

    pub(crate) fn push(&mut self, replies: &[Option<Reply>]) -> io::Result<()> {
        let mut outputs = replies.iter().flatten().flat_map(Reply::logged);
        let write =
            |output: &[u8]| self.0.write_all(&output.len().to_ne_bytes()).and_then(|()| self.0.write_all(output));
        outputs.try_for_each(write).map_err(cannot_write)
    }

    /// Writes the log that `nuts play` would have kept.
    pub(crate) fn write_log(mut self, record: &Record, mut log: Log) -> io::Result<()> {
        self.0.rewind().map_err(cannot_write)?;
        let mut spool = BufReader::new(self.0.get_mut());
        let mut next = || {
            let mut length = 0usize.to_ne_bytes();
            spool.read_exact(&mut length)?;
            let mut output = vec![0; usize::from_ne_bytes(length)];
            spool.read_exact(&mut output).map(|()| output)
        };
        record.replay(|game| {
            let asked = game.seats().iter().filter(|seat| seat.out().is_none() && game.ending().is_none());
            let outputs = asked.map(|_| Ok([next()?, next()?])).collect::<io::Result<Vec<_>>>()?;
            log.add_outputs(game, outputs)
        })?;
        log.finish()
    }
}

fn cannot_write(error: io::Error) -> io::Error {
    failed("write a game's log to", &env::temp_dir())(error)
}
