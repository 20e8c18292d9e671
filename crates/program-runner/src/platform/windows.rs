//! On Windows a program runs in a job object, and a thread reads each of its pipes.

use std::io::{self, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

use crate::capture::{CHUNK, Capture, Stream};
use crate::clock;

/// The exit and a channel cannot be awaited together, so the exit is checked this often.
const EXIT_DELAY: Duration = Duration::from_millis(1);
/// How long the pipes may take to close once the job is ended.
const CLOSE_DELAY: Duration = Duration::from_secs(1);

type Chunk = (Stream, Vec<u8>);

pub(crate) struct Process {
    job: Box<dyn ChildWrapper>,
    chunks: Receiver<Chunk>,
}

impl Process {
    pub(crate) fn start(command: Command, _stack: Option<u64>) -> io::Result<(Self, Instant)> {
        let start = clock::now();
        let job = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let (sender, chunks) = mpsc::sync_channel(4);
        let mut process = Self { job, chunks };
        forward(process.job.stdout().take(), Stream::Stdout, sender.clone())?;
        forward(process.job.stderr().take(), Stream::Stderr, sender)?;
        Ok((process, start))
    }

    pub(crate) fn watch(&mut self, timeout: Duration, capture: &mut Capture) -> io::Result<Option<Instant>> {
        let timeout = timeout.min(EXIT_DELAY);
        match self.chunks.recv_timeout(timeout) {
            Ok((stream, bytes)) => capture.push(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(timeout),
        }
        Ok(self.job.inner_mut().try_wait()?.map(|_| clock::now()))
    }

    pub(crate) fn peak_memory(&self) -> Option<u64> {
        None
    }

    pub(crate) fn finish(mut self, capture: &mut Capture) -> io::Result<(ExitStatus, Option<u64>)> {
        self.job.start_kill()?;
        let status = self.job.inner_mut().wait()?;
        while let Ok((stream, bytes)) = self.chunks.recv_timeout(CLOSE_DELAY) {
            capture.push(stream, &bytes);
        }
        Ok((status, None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.job.start_kill();
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, stream: Stream, chunks: SyncSender<Chunk>) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; CHUNK];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && chunks.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    })?;
    Ok(())
}

/// Returns `None`, because memory is not measured on Windows.
pub fn own_peak_memory() -> Option<u64> {
    None
}
