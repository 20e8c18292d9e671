//! The stack, time and memory.

use super::support::{SOLUTION, judge, judge_json, summary};

#[test]
fn a_right_program_with_24_mb_of_locals_is_accepted_and_measured() {
    let options = ["--case", "world.in"];
    let command = [&SOLUTION, "24-mb-of-locals"];
    let report = judge_json(&options, &command);
    assert_eq!(summary(&report), "AC");
    assert!(report["memory_bytes"].as_u64().unwrap() >= 24_000_000, "{report}");
    let report = judge(&options, &command).stdout;
    assert!(
        report.contains(" s. Peak memory: ") && !report.contains("at most") && report.ends_with(" MB.\n"),
        "{report}"
    );

    assert_eq!(summary(&judge_json(&[&options[..], &["--memory-limit", "512"]].concat(), &command)), "AC");
    let ran = judge(&[&options[..], &["--memory-limit", "20"]].concat(), &command);
    assert!(ran.status == Some(1) && ran.stdout.starts_with("MLE: memory limit exceeded"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_follows_the_memory_limit_up_to_a_size_that_every_thread_can_reserve() {
    let megabytes = |limit: &str, flag: &str| {
        let options = ["--case", "world.in", "--memory-limit", limit];
        let report = judge_json(&options, &["sh", "-c", &format!("ulimit {flag}")]);
        report["actual"].as_str().unwrap().trim().parse::<u64>().ok().map(|kilobytes| kilobytes >> 10)
    };
    let hard_limit = megabytes("64", "-Hs");
    for (limit, stack) in [("64", 256), ("512", 512), ("64G", 1024)] {
        assert_eq!(megabytes(limit, "-s"), Some(hard_limit.map_or(stack, |most| most.min(stack))), "{limit}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_program_is_not_taken_at_its_size_when_it_was_last_seen() {
    let report = judge(&["--case", "world.in"], &["sleep", "0.2"]).stdout;
    assert!(report.contains("Peak memory: at most "), "{report}");
}
