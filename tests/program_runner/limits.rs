//! The stack and memory.

use super::*;

/// A shell that holds 32 MiB of text.
const HOG: &str = "text=$(head -c 33554432 /dev/zero | tr '\\0' x)";

#[test]
fn only_the_program_that_asks_gets_another_stack() {
    let stack = |stack| String::from_utf8(outcome("ulimit -s", Limits { stack, ..AMPLE }).stdout).unwrap();
    let usual = stack(None);
    assert_eq!([stack(Some(3 << 20)), stack(None)], ["3072\n".to_owned(), usual]);
    let most = outcome("[ $(ulimit -Hs) = unlimited ] && echo 1073741824 || ulimit -Hs", AMPLE).stdout;
    assert_eq!(stack(Some(1 << 40)).as_bytes(), most);
}

#[test]
#[cfg(target_os = "linux")]
fn an_executable_source_file_does_not_start_whatever_its_stack() {
    let folder = tempfile::tempdir().unwrap();
    let files = "echo 'exit 0' >bare; printf '#!/bin/sh\\nexit 0' >marked; chmod +x bare marked";
    assert!(shell(files).current_dir(&folder).status().unwrap().success());
    for stack in [None, Some(3 << 20)] {
        let start = |name| run(Command::new(folder.path().join(name)), b"", Limits { stack, ..AMPLE }, &NEVER);
        assert!(matches!(start("bare"), Err(RunError::Start { .. })), "{stack:?}");
        assert_eq!(start("marked").unwrap().ending, Ending::Success);
    }
}

#[test]
fn the_peak_memory_is_the_program_s_own() {
    let hog = outcome(HOG, AMPLE);
    assert!(hog.ending == Ending::Success && hog.peak_memory > Some(32 << 20), "{hog:?}");
    let ours = std::hint::black_box(vec![1_u8; 24 << 20]);
    let small = outcome("exit 0", Limits { memory: Some(16 << 20), ..AMPLE });
    assert!(small.ending == Ending::Success && small.peak_memory < Some(16 << 20), "{small:?}");
    drop(ours);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_stopped_when_any_of_its_processes_passes_the_memory_limit() {
    let limits = Limits { memory: Some(16 << 20), ..AMPLE };
    for script in [format!("{HOG}; sleep 600; exit"), format!("({HOG}; sleep 600; exit) & wait")] {
        let hog = outcome(&script, limits);
        assert!(hog.ending == Ending::OverMemory && hog.time < AMPLE.time, "{hog:?}");
    }
}
