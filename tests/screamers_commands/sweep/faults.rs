use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Output, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Folder, text, wait_until};

/// Crowded columns are played for as long as a wolf lives, which in a tall world like this takes seconds.
const SLOW: &str = "--columns 8 --sheep 99.9% --wolves 0.001% --sheep-starvation 255";

fn start(folder: &Folder, arguments: &str) -> Child {
    folder.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Interrupts the child once a draft in the folder has that many lines.
fn interrupt_at(lines: usize, folder: &Folder, child: Child) -> Output {
    let is_ready = |draft| fs::read_to_string(draft).is_ok_and(|table| table.lines().count() >= lines);
    wait_until("the rows are written", || folder.drafts(&child).into_iter().any(is_ready));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::TERM.as_raw()));
    output
}

#[test]
fn an_interrupt_stops_a_slow_run_and_keeps_the_finished_rows_and_their_chart() {
    let folder = Folder::with("");
    let child = start(&folder, &format!("sweep --rows 3,4,2e5 {SLOW} --seeds 2 -o runs.csv --plot chart.svg"));
    let Output { stderr, .. } = interrupt_at(5, &folder, child);
    assert_eq!(text(stderr), "note: stopped after 4 of 6 runs; the finished rows are kept\n");
    assert_eq!(folder.names(), ["chart.svg", "runs.csv", "world.in"]);
    assert_eq!(text(folder.read("runs.csv")), folder.run(&format!("sweep --rows 3,4 {SLOW} --seeds 2")));
    assert!(text(folder.read("chart.svg")).contains("Stopped after 4 of 6 runs"));
}

#[test]
fn partial_results_go_beside_older_files_and_are_as_private_as_those() {
    let folder = Folder::with("");
    folder.script("echo old >runs.csv; echo old >chart.svg; chmod 600 runs.csv");
    let finished = folder.run(&format!("sweep --rows 3,4 {SLOW}"));
    for mark in ["partial", "partial-2"] {
        let child = start(&folder, &format!("sweep --rows 3,4,2e5 {SLOW} -o runs.csv --plot chart.svg"));
        let notes = text(interrupt_at(3, &folder, child).stderr);
        let [table, chart] = [format!("runs.{mark}.csv"), format!("chart.{mark}.svg")];
        assert!(notes.contains(&table) && notes.contains(&chart), "{notes}");
        assert_eq!(text(folder.read(&table)), finished);
        assert_eq!(fs::metadata(folder.path(&table)).unwrap().permissions().mode() & 0o777, 0o600);
        assert!(text(folder.read(&chart)).contains("Stopped after 2 of 3 runs"));
    }
    assert_eq!([folder.read("runs.csv"), folder.read("chart.svg")], [b"old\n"; 2]);
}

#[test]
fn an_interrupt_before_the_first_row_keeps_the_old_file() {
    let folder = Folder::with("old");
    let child = start(&folder, &format!("sweep --rows 2e5 {SLOW} -o world.in"));
    interrupt_at(1, &folder, child);
    assert_eq!((folder.names(), text(folder.read("world.in"))), (vec!["world.in".to_owned()], "old".to_owned()));
}

#[test]
fn an_endless_sweep_streams_and_ends_quietly_when_its_reader_leaves() {
    let mut child = start(&Folder::with(""), "sweep --rows 1:1000 --columns 1:1000 --seeds 1e12");
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(100).unwrap().unwrap();
    assert!(row.starts_with("1,1,0.15,0.02,3,5,10,99,"), "{row}");
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert_eq!((status.code(), text(stderr)), (Some(0), String::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_that_memory_cannot_hold_is_an_error_and_the_earlier_rows_are_kept() {
    let folder = Folder::with("");
    let (status, error) = folder
        .script("ulimit -v 400000; exec \"$0\" sweep --threads 1 --rows 1,1e6 --columns 1000 --turns 1 -o runs.csv");
    assert!(status == Some(2) && error.contains("error: cannot finish run 2: ") && error.contains("memory"), "{error}");
    assert_eq!(text(folder.read("runs.csv")), folder.run("sweep --rows 1 --columns 1000 --turns 1"));
}
