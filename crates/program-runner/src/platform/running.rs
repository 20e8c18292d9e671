//! The list of the programs that all threads are running. It is needed to pause them, and to clean up after each.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard};
use std::time::Instant;

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

use super::{procfs, strays};
use crate::clock;

static PROGRAMS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// A thread holds this for reading while it starts a program. Until that program is listed, it would be mistaken for a
/// stray and missed by a pause, so the code that kills strays or pauses takes the lock for writing.
static STARTING: RwLock<()> = RwLock::new(());

/// Starts a program and lists it. Returns the child and the time at which it was started.
pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Instant)> {
    strays::adopt();
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    let start = clock::now();
    let child = command.spawn()?;
    programs().push(Pid::from_child(&child));
    Ok((child, start))
}

/// Removes a program that has ended from the list, and kills the strays that it left behind.
pub(super) fn forget(program: Pid) {
    programs().retain(|&running| running != program);
    if strays::abandoned(&listed()).is_empty() {
        return;
    }
    let _blocked = block_starts();
    // Killing a stray makes us adopt its children, so this repeats until none is left.
    loop {
        let mut killed = strays::abandoned(&listed());
        killed.retain(|&stray| kill_process(stray, Signal::KILL).is_ok());
        if killed.is_empty() {
            return;
        }
        for stray in killed {
            let _ = retry_on_intr(|| waitpid(Some(stray), WaitOptions::empty()));
        }
    }
}

/// Stops every running program, its descendants and the clock of its time limit while `pause` runs.
pub fn while_paused(pause: impl FnOnce()) {
    let _blocked = block_starts();
    clock::stop_during(|| {
        signal_all(Signal::STOP);
        pause();
        signal_all(Signal::CONT);
    });
}

/// Kills every running program and its descendants. This is for a caller that is about to exit abruptly.
pub fn kill_all() {
    signal_all(Signal::KILL);
}

fn signal_all(signal: Signal) {
    let programs = listed();
    for &program in &programs {
        let _ = kill_process_group(program, signal);
    }
    for ancestor in strays::all(&programs).into_iter().chain(programs) {
        procfs::visit_family(ancestor, &mut |process| _ = kill_process(process, signal));
    }
}

fn block_starts() -> RwLockWriteGuard<'static, ()> {
    STARTING.write().unwrap_or_else(PoisonError::into_inner)
}

fn listed() -> Vec<Pid> {
    programs().clone()
}

fn programs() -> MutexGuard<'static, Vec<Pid>> {
    PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner)
}
