//! Reading Linux's `/proc`. On other systems, and for a process that has ended, the results are empty.

use std::fs;

use rustix::process::Pid;

/// Returns the children of one thread. Adopted orphans belong to the main thread, which has the id of its process.
pub(super) fn children(process: Pid, thread: Pid) -> Vec<Pid> {
    read(process, &format!("task/{}/children", thread.as_raw_pid())).split_whitespace().filter_map(parse_pid).collect()
}

/// Calls `visit` for a process and its descendants. Each is visited before its children are listed, so a process that
/// `visit` stops cannot start another one unseen.
pub(super) fn visit_family(ancestor: Pid, visit: &mut impl FnMut(Pid)) {
    let mut waiting = vec![ancestor];
    while let Some(process) = waiting.pop() {
        visit(process);
        let threads = fs::read_dir(format!("/proc/{}/task", process.as_raw_pid())).into_iter().flatten().flatten();
        let threads = threads.filter_map(|thread| parse_pid(thread.file_name().to_str()?));
        waiting.extend(threads.flat_map(|thread| children(process, thread)));
    }
}

/// Returns the most bytes that the process has held in RAM.
pub(super) fn peak_memory(process: Pid) -> Option<u64> {
    Some(number_after(&read(process, "status"), "\nVmHWM:")? << 10)
}

pub(super) fn file_lock_limit(process: Pid) -> Option<u64> {
    number_after(&read(process, "limits"), "\nMax file locks")
}

/// Returns when the process was started, in hundredths of a second since the system booted.
pub(super) fn start_time(process: Pid) -> Option<u64> {
    // The time is field 22. Counting starts after field 2, the name in parentheses, because a name may contain spaces.
    read(process, "stat").rsplit_once(')')?.1.split_whitespace().nth(19)?.parse().ok()
}

fn read(process: Pid, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{}/{file}", process.as_raw_pid())).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn number_after(text: &str, label: &str) -> Option<u64> {
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}
