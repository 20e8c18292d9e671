//! Collecting a program's output in bounded memory.

use std::collections::VecDeque;

use crate::limits::Limits;

/// How many bytes from the end of stderr an [`Outcome`](crate::Outcome) holds. The number is large because a Java
/// stack trace can be long, and names its error at the start.
pub const STDERR_KEPT: usize = 1 << 20;

/// How many bytes are read from a pipe at a time.
pub(crate) const CHUNK: usize = 1 << 14;

#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Stdout,
    Stderr,
}

pub(crate) struct Capture {
    limits: Limits,
    stdout: Vec<u8>,
    stderr: VecDeque<u8>,
    stderr_total: usize,
    /// The first stream that exceeded its limit.
    pub(crate) flooded: Option<Stream>,
}

impl Capture {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, stdout: Vec::new(), stderr: VecDeque::new(), stderr_total: 0, flooded: None }
    }

    pub(crate) fn push(&mut self, stream: Stream, bytes: &[u8]) {
        let over = match stream {
            Stream::Stdout => {
                let room = self.limits.stdout - self.stdout.len();
                self.stdout.extend_from_slice(&bytes[..bytes.len().min(room)]);
                bytes.len() > room
            }
            Stream::Stderr => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
                self.stderr_total = self.stderr_total.saturating_add(bytes.len());
                self.stderr_total > self.limits.stderr
            }
        };
        if over {
            self.flooded.get_or_insert(stream);
        }
    }

    /// Returns the start of stdout and the end of stderr.
    pub(crate) fn finish(self) -> (Vec<u8>, Vec<u8>) {
        (self.stdout, self.stderr.into())
    }
}
