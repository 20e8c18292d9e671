//! The programs that are running, on any thread: starting one, cleaning up after one, and pausing them all.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard};
use std::time::Instant;

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitOptions, getrlimit, kill_process, kill_process_group, setrlimit, waitpid,
};

use super::{procfs, strays};
use crate::clock;

static PROGRAMS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Shared while a program is started, since until it is listed it looks like a stray and cannot be paused.
static STARTING: RwLock<()> = RwLock::new(());

/// Starts a program, and says when.
pub(super) fn spawn(command: &mut Command, stack: Option<u64>) -> io::Result<(Child, Instant)> {
    strays::adopt();
    let mut spawn = || {
        let start = clock::now();
        let child = command.spawn()?;
        programs().push(Pid::from_child(&child));
        Ok((child, start))
    };
    let Some(stack) = stack else {
        let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        return spawn();
    };
    // Safe code cannot act between fork and exec, so the program inherits a limit that is ours for the moment.
    let _blocked = block_starts();
    let ours = getrlimit(Resource::Stack);
    let _ = setrlimit(Resource::Stack, Rlimit { current: Some(stack.min(ours.maximum.unwrap_or(stack))), ..ours });
    let started = spawn();
    let _ = setrlimit(Resource::Stack, ours);
    started
}

/// Ends the strays that `program`, now gone, may have left.
pub(super) fn forget(program: Pid) {
    programs().retain(|&running| running != program);
    if strays::abandoned(&listed()).is_empty() {
        return;
    }
    let _blocked = block_starts();
    // Each round orphans the next generation.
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

/// Stops every running program, what it has started and its clock, for as long as `pause` takes.
pub fn while_paused(pause: impl FnOnce()) {
    let _blocked = block_starts();
    clock::stop_during(|| {
        signal_all(Signal::STOP);
        pause();
        signal_all(Signal::CONT);
    });
}

/// Kills every running program and what it has started, for a caller that is about to die.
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
