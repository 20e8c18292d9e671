//! Finds *strays*: the processes that have left their program's process group, as `setsid` and `timeout` do.
//!
//! On Linux this process is a subreaper, so it adopts a stray whose parent has ended, and finds it among its own
//! children. On other Unix systems no strays are found.
//!
//! A subreaper also adopts orphans that it must not kill, such as those of a shell's `>(tee log)`. To tell them apart,
//! we mark our descendants with a unique value for the limit on file locks, which Linux has not enforced since 2.4.
//! Every descendant of a program inherits that limit, even if it changes its session or clears its environment.

use std::sync::LazyLock;

use rustix::process::{Pid, getpgid, getpgrp, getpid};

use super::procfs;

static MARK: LazyLock<Option<u64>> = LazyLock::new(mark_and_adopt);

/// Makes this process adopt orphans, and marks its descendants. Call it before a program is started.
pub(super) fn adopt() {
    LazyLock::force(&MARK);
}

#[cfg(target_os = "linux")]
fn mark_and_adopt() -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, set_child_subreaper, setrlimit};

    let maximum = getrlimit(Resource::Locks).maximum;
    let mark = maximum.unwrap_or(i32::MAX as u64).checked_sub(std::process::id().into())?;
    setrlimit(Resource::Locks, Rlimit { current: Some(mark), maximum }).ok()?;
    set_child_subreaper(Some(getpid())).ok()?;
    Some(mark)
}

#[cfg(not(target_os = "linux"))]
fn mark_and_adopt() -> Option<u64> {
    None
}

/// Returns the adopted children that have our mark and are not in the process group of one of the running `programs`.
pub(super) fn all(programs: &[Pid]) -> Vec<Pid> {
    let mut strays = procfs::children(getpid(), getpid());
    strays.retain(|&child| {
        !programs.contains(&child)
            && getpgid(Some(child)).is_ok_and(|group| group != getpgrp() && !programs.contains(&group))
            && procfs::file_lock_limit(child).is_some_and(|limit| Some(limit) == *MARK)
    });
    strays
}

/// Returns the strays that are older than all the running `programs`. A younger stray may belong to one of those.
pub(super) fn abandoned(programs: &[Pid]) -> Vec<Pid> {
    let mut strays = all(programs);
    strays.retain(|&stray| {
        let start = procfs::start_time(stray);
        programs.iter().filter_map(|&program| procfs::start_time(program)).all(|program| start < Some(program))
    });
    strays
}
