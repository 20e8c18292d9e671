//! Ends the processes that left their program's group, as `setsid` and `timeout` do.
//!
//! Linux lets us adopt them once their parents are gone, and lists them. Other Unix systems list none.

use std::process::{self, Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Instant;
use std::{fs, io};

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, getpgid, getpgrp, kill_process, waitpid};

/// The programs that are running.
static PROGRAMS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Shared while a program is started, since until it is listed it looks like a stray.
static STARTING: RwLock<()> = RwLock::new(());
/// The children from before the first run, such as a shell's `>(tee log)`. Adoption begins with this list.
static INHERITED: LazyLock<Vec<Pid>> = LazyLock::new(|| {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    children()
});

/// Starts a program, and says when.
pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Instant)> {
    LazyLock::force(&INHERITED);
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    let start = Instant::now();
    let child = command.spawn()?;
    programs().push(Pid::from_child(&child));
    Ok((child, start))
}

/// Ends the strays that `program`, now gone, may have left.
pub(super) fn end_after(program: Pid) {
    programs().retain(|&running| running != program);
    if strays().is_empty() {
        return;
    }
    let _nothing_starts = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    // Each round orphans the next generation.
    loop {
        let mut killed = strays();
        killed.retain(|&stray| kill_process(stray, Signal::KILL).is_ok());
        if killed.is_empty() {
            return;
        }
        for stray in killed {
            let _ = retry_on_intr(|| waitpid(Some(stray), WaitOptions::empty()));
        }
    }
}

fn strays() -> Vec<Pid> {
    let mut strays = children();
    let programs = programs();
    // A process younger than a running program may be working for it, and is left until that one ends.
    let may_be_at_work = |child: Pid| programs.iter().any(|program| program.as_raw_pid() <= child.as_raw_pid());
    strays.retain(|&child| {
        !INHERITED.contains(&child)
            && !may_be_at_work(child)
            && getpgid(Some(child)).is_ok_and(|group| group != getpgrp() && !programs.contains(&group))
    });
    strays
}

/// The children of the main thread, which is the one that adopts.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id())).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

fn programs() -> MutexGuard<'static, Vec<Pid>> {
    PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner)
}
