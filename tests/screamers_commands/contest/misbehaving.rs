//! Programs that print oddly, crash, hang or flood.

use serde_json::{Value, json};

use super::support::{SOLUTION, judge, judge_json, summary};

/// A shell script in which `$0` is a right solution.
fn script(text: &str) -> [&str; 4] {
    ["sh", "-c", text, &SOLUTION]
}

/// The report on the smallest case alone, which spares the hundreds of runs of a diagnosis.
fn report_on_one_tile(options: &[&str], command: &[&str]) -> String {
    let ran = judge(&[options, &["--case", "world.in"]].concat(), command);
    assert_eq!(ran.status, Some(1), "{ran:?}");
    ran.stdout
}

#[test]
fn untidy_line_ends_are_forgiven_unless_exact_and_are_then_made_visible() {
    for (text, shown) in [
        (
            r#""$0" | while read -r row; do printf '%s \r\n' "$row"; done"#,
            "  0  .\\n       .␣\\r\\n\n      ^^        ^^^^^\n",
        ),
        (r#""$0"; echo"#, "  1  (no line)  \\n\n"),
        (r#"printf %s "$("$0")""#, "  0  .\\n       .\n      ^^\n"),
    ] {
        assert_eq!(judge_json(&["--cases", "0"], &script(text))["verdict"], "AC");
        let report = report_on_one_tile(&["--exact"], &script(text));
        assert!(report.contains(shown) && report.contains("Only the white space after the rows differs"), "{report}");
    }
}

#[test]
fn an_empty_line_after_the_last_row_is_a_fault_only_when_exact() {
    let command = script(r#""$0" no-wrap; echo"#);
    assert_eq!(summary(&judge_json(&["--cases", "0"], &command)), "WA no-wrap");
    assert_eq!(summary(&judge_json(&["--cases", "0", "--exact"], &command)), "WA no-wrap empty-lines");
}

#[test]
fn a_fault_of_form_is_put_in_words() {
    for (text, words) in [
        (r#""$0" | tr SW sw"#, "Letter case counts."),
        (r#"echo; "$0""#, "  1  (no line)  .\n\nThe output must be 1 line of 1 tile.\n"),
        ("true", "The program printed nothing on stdout."),
    ] {
        let report = judge(&["--cases", "0"], &script(text)).stdout;
        assert!(report.starts_with("WA") && report.contains(words), "{report}");
    }
}

#[test]
fn escapes_and_bytes_that_are_not_utf8_are_shown_as_text() {
    let command = script(r"printf '\033[2J\377\302\233\000'; printf '\033]0;\007\377\r!' >&2; exit 1");
    let (report, json) = (report_on_one_tile(&[], &command), report_on_one_tile(&["--json"], &command));
    assert!(report.contains(r"\x1b[2J\xff\xc2\x9b\x00") && report.contains(r"\u{1b}]0;\u{7}\xff\r!"), "{report}");
    for printed in [&report, &json] {
        assert!(printed.chars().all(|c| c == '\n' || !c.is_control()), "{printed:?}");
    }
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["actual"], "\u{1b}[2J\\xff\u{9b}\0");
}

#[test]
fn a_crash_shows_its_status_and_the_end_of_stderr_even_after_the_right_answer() {
    let command = script(r#""$0"; yes | head -n 50000 >&2; echo last words >&2; exit 3"#);
    let report = report_on_one_tile(&[], &command);
    assert!(report.starts_with("RE") && report.contains("exit status: 3") && report.contains("  y\n  last words\n"));
    assert!(report.len() < 1000);
    let report = judge_json(&[], &script("echo oops >&2; kill -KILL $$"));
    let found = json!([report["verdict"], report["status"], report["stderr"], report["diagnosis"]]);
    assert_eq!(found, json!(["RE", "signal: 9 (SIGKILL)", "oops\n", []]));
}

#[test]
fn a_wrong_answer_shows_the_end_of_stderr_too() {
    let command = script(r#"echo hunger is 6 >&2; "$0" no-wrap"#);
    assert!(judge(&["--cases", "0"], &command).stdout.contains("The end of its stderr:\n  hunger is 6\n"));
}

#[test]
fn an_endless_program_exceeds_the_time_limit() {
    let ran = judge(&["--time-limit", "0.05"], &["sleep", "600"]);
    assert!(ran.status == Some(1) && ran.stdout.starts_with("TLE: time limit exceeded"), "{ran:?}");
}

#[test]
fn a_flood_exceeds_the_output_limit_and_the_report_stays_short() {
    for report in [judge(&[], &["cat", "/dev/zero"]).stdout, report_on_one_tile(&[], &["yes"])] {
        assert!(report.starts_with("OLE") && report.len() < 1000, "{report}");
    }
}

#[test]
fn a_right_program_may_chatter_on_stderr_and_leave_a_child_holding_the_pipe() {
    let command = script(r#"sleep 600 & head -c 2000000 /dev/zero >&2; "$0""#);
    assert_eq!(judge_json(&["--cases", "0"], &command)["verdict"], "AC");
}

#[test]
fn arguments_are_passed_as_given() {
    let report = judge_json(&[], &["printf", "%s|", "a b", "$HOME", "*", "", "--json", "--"]);
    assert_eq!(report["actual"], "a b|$HOME|*||--json|--|");
}
