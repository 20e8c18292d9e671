//! On Unix a program runs in a process group of its own, and `poll` waits for its output and its exit.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process_group, waitid, waitpgid};
use wait4::{ResUse, Wait4};

use super::{procfs, running, stack};
use crate::capture::{CHUNK, Capture, Stream};
use crate::clock;

/// This is more than the two pipes can hold. The last reads stop here, in case a surviving process keeps writing.
const MAX_LEFT_IN_PIPES: usize = 4 << 20;

pub(crate) struct Process {
    pid: Pid,
    /// This is `None` once the program has been reaped.
    child: Option<Child>,
    /// The pipes that are still open.
    pipes: Vec<(Source, File)>,
    /// The thread that waits for the exit, on systems with no pidfd.
    waiter: Option<JoinHandle<()>>,
    exited: Option<Instant>,
}

#[derive(Clone, Copy)]
enum Source {
    Output(Stream),
    Exit,
}

impl Process {
    pub(crate) fn start(mut command: Command, stack: Option<u64>) -> io::Result<(Self, Instant)> {
        if let Some(bytes) = stack {
            stack::limit(&mut command, bytes)?;
        }
        let (mut child, start) = running::spawn(command.process_group(0))?;
        let pipes = [
            (Source::Output(Stream::Stdout), child.stdout.take().map(OwnedFd::from)),
            (Source::Output(Stream::Stderr), child.stderr.take().map(OwnedFd::from)),
        ];
        let pipes = pipes.into_iter().filter_map(|(source, pipe)| Some((source, pipe?.into()))).collect();
        let mut process = Self { pid: Pid::from_child(&child), child: Some(child), pipes, waiter: None, exited: None };
        let exit = process.exit_fd()?;
        process.pipes.push((Source::Exit, exit.into()));
        Ok((process, start))
    }

    /// Returns a descriptor that becomes readable when the program exits. The program is not reaped yet, so that the
    /// system cannot give its id to an unrelated process group before we kill the group.
    fn exit_fd(&mut self) -> io::Result<OwnedFd> {
        let pid = self.pid;
        // Starting a thread is slow compared with a short program, so a pidfd is used where there is one.
        #[cfg(target_os = "linux")]
        if let Ok(pidfd) = rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty()) {
            return Ok(pidfd);
        }
        let (reader, mut writer) = io::pipe()?;
        self.waiter = Some(thread::Builder::new().spawn(move || {
            let _ = retry_on_intr(|| waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT));
            let _ = writer.write(&[0]);
        })?);
        Ok(reader.into())
    }

    pub(crate) fn watch(&mut self, timeout: Duration, capture: &mut Capture) -> io::Result<Option<Instant>> {
        self.read_ready(timeout, capture)?;
        Ok(self.exited)
    }

    pub(crate) fn peak_memory(&self) -> Option<u64> {
        let mut peak = None;
        procfs::visit_family(self.pid, &mut |process| peak = peak.max(procfs::peak_memory(process)));
        peak
    }

    pub(crate) fn finish(mut self, capture: &mut Capture) -> io::Result<(ExitStatus, Option<u64>)> {
        let ResUse { status, rusage } = self.end().expect("`end` is called again only by `drop`")?;
        for _ in 0..MAX_LEFT_IN_PIPES / CHUNK {
            if !self.read_ready(Duration::ZERO, capture)? {
                break;
            }
        }
        // On Linux a child inherits its parent's peak, so only a higher figure can be the program's own.
        Ok((status, Some(rusage.maxrss).filter(|&peak| Some(peak) > own_peak_memory())))
    }

    /// Reads once from each pipe that becomes ready within `timeout`. Returns whether more may be waiting.
    fn read_ready(&mut self, timeout: Duration, capture: &mut Capture) -> io::Result<bool> {
        let mut polled: Vec<_> = self.pipes.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut polled, Some(&Timespec::try_from(timeout).map_err(io::Error::other)?)) {
            Ok(0) => return Ok(false),
            Ok(_) => {}
            Err(Errno::INTR) => return Ok(true),
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<_> = (0..polled.len()).filter(|&index| !polled[index].revents().is_empty()).collect();
        let mut buffer = [0; CHUNK];
        for index in ready.into_iter().rev() {
            let (source, pipe) = &mut self.pipes[index];
            match *source {
                Source::Output(stream) => match pipe.read(&mut buffer)? {
                    0 => drop(self.pipes.remove(index)),
                    length => capture.push(stream, &buffer[..length]),
                },
                Source::Exit => {
                    self.exited = Some(clock::now());
                    self.pipes.remove(index);
                }
            }
        }
        Ok(!self.pipes.is_empty())
    }

    fn end(&mut self) -> Option<io::Result<ResUse>> {
        let mut child = self.child.take()?;
        // Both calls fail when nothing is left to kill. The second is for a program that has changed its group.
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = child.kill();
        if let Some(waiter) = self.waiter.take() {
            let _ = waiter.join();
        }
        let usage = child.wait4();
        // On Linux we have adopted the rest of the group, so this waits until all of it has ended.
        while retry_on_intr(|| waitpgid(self.pid, WaitOptions::empty())).is_ok() {}
        running::forget(self.pid);
        Some(usage)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Returns the most bytes that this process has held in RAM, on Linux. That is an upper bound for a program whose
/// [`peak_memory`](crate::Outcome::peak_memory) is `None`.
pub fn own_peak_memory() -> Option<u64> {
    procfs::peak_memory(getpid())
}
