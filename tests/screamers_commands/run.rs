//! `screamers [run]`

use std::fs;

use assert_cmd::Command;

use crate::support::{Folder, HUNT, PASTURE, SCREAMERS, text};

const SAMPLE: &str = include_str!("../../examples/grids/sample-1.in");
const ANSWER: &str = include_str!("../../examples/grids/sample-1.ans");

#[test]
fn it_is_a_contest_solution_for_a_file_or_stdin() {
    let folder = Folder::with(SAMPLE);
    assert_eq!([folder.run("world.in"), folder.run("run world.in")], [ANSWER; 2]);
    for arguments in [&[][..], &["-"], &["run"], &["-o", "-"]] {
        Command::new(SCREAMERS).args(arguments).write_stdin(SAMPLE).assert().success().stdout(ANSWER).stderr("");
    }
}

#[test]
fn neither_the_answer_nor_a_snapshot_replaces_a_problem() {
    let folder = Folder::with(SAMPLE);
    for output in ["-o world.in", "-o ./world.in", "--save world.in"] {
        assert!(folder.refused(&format!("world.in {output}")).contains("would overwrite the input world.in"));
        let stdin = fs::File::open(folder.path("world.in")).unwrap();
        assert_eq!(folder.command(output).stdin(stdin).output().unwrap().status.code(), Some(2), "{output}");
    }
    assert_eq!(text(folder.read("world.in")), SAMPLE);
}

#[test]
fn outputs_can_be_discarded() {
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let folder = Folder::with(SAMPLE);
    assert_eq!(folder.run(&format!("world.in -o {null} --save {null}")), "");
    assert_eq!(folder.names(), ["world.in"]);
}

#[test]
fn turns_override_the_header_and_are_required_without_one() {
    assert_eq!(Folder::with(HUNT).run("world.in --turns 0"), ".S.\nW..\n");
    assert_eq!(Folder::with(HUNT).run(&format!("world.in --turns {}", u64::MAX)).matches('*').count(), 2);
    let headerless = Folder::with("S.\n.W\n");
    assert_eq!(headerless.run("world.in --turns 1"), "..\nW.\n");
    assert!(headerless.refused("world.in").contains("--turns N"));
    for turns in ["-1", "18446744073709551616", "1.5"] {
        assert!(headerless.refused(&format!("world.in --turns {turns}")).contains("from 0 to 18446744073709551615"));
    }
}

#[test]
fn every_prints_the_starting_turn_every_kth_and_the_last_under_their_numbers() {
    let folder = Folder::with(SAMPLE);
    let grids = |turns: &[u64]| -> String {
        turns.iter().map(|turn| format!("turn {turn}\n{}", folder.run(&format!("world.in --turns {turn}")))).collect()
    };
    assert_eq!(folder.run("world.in --every 4"), grids(&[0, 4, 6]));
    assert_eq!(folder.run("run world.in --every 3"), grids(&[0, 3, 6]));
    assert_eq!(folder.run("world.in --every 3 --turns 0"), grids(&[0]));
    assert_eq!(folder.run("world.in --every 1e12 --turns 1e12"), grids(&[0, 10_u64.pow(12)]));

    folder.run("world.in --every 4 -o grids --save game");
    assert_eq!(text(folder.read("grids")), grids(&[0, 4, 6]));
    assert_eq!(folder.run("game --every 2 --turns 3"), grids(&[6, 8, 9]));

    assert!(folder.refused("world.in --every 0").contains("--every"));
    assert!(folder.refused("world.in --every 1 -o world.in").contains("would overwrite the input"));
    assert!(folder.refused("world.in --every 1 --save -").contains("cannot both go to stdout"));
}

#[test]
fn a_printed_grid_that_is_run_again_gets_a_note_on_how_to_resume_a_game() {
    let note = Folder::with("S#\n*W\n").run_with_notes("world.in --turns 1").1;
    assert_eq!(note.matches("--save -").count(), 1, "{note}");
}

#[test]
fn each_rule_flag_changes_its_rule() {
    let folder = Folder::with("2 3 3\nS..\n...\n.W.\n");
    assert_eq!(folder.run("world.in"), "...\n...\nW..\n");
    assert_eq!(folder.run("world.in --regrowth 2"), "###\n###\nW##\n");
    assert_eq!(folder.run("world.in --sheep-starvation 1"), "...\n*..\nW..\n");
    assert_eq!(folder.run("world.in --wolf-starvation 1"), "...\n...\nS.*\n");
    for flag in ["--regrowth 0", "--sheep-starvation 256", "--wolf-starvation 0", "--threads 0"] {
        assert!(folder.refused(&format!("world.in {flag}")).contains("invalid value"));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let folder = Folder::with("");
    folder.run("gen --rows 400 --columns 400 --turns 1000000007 --seed 1 -o world.in");
    assert!(
        ["1", "3"].iter().all(|threads| folder.run(&format!("world.in --threads {threads}")) == folder.run("world.in"))
    );
}

#[test]
fn notes_go_to_stderr() {
    let note = "note: <stdin>, line 1: skipped the title `Sample \\u{1b}[2J`\n";
    Command::new(SCREAMERS)
        .write_stdin(format!("Sample \x1b[2J\n{SAMPLE}"))
        .assert()
        .success()
        .stdout(ANSWER)
        .stderr(note);
}

#[test]
fn bad_input_is_shown_with_its_file_place_cause_and_text() {
    assert_eq!(
        Folder::with("6 2 3\n...\n.S\n").refused("world.in -o out"),
        "error: world.in, line 3, column 3: this row has 2 tiles, but the header says 3\n  |\n3 | .S\n  |   ^\n"
    );
    assert!(Folder::with("").refused("missing.in").starts_with("error: cannot read missing.in: "));
}

#[test]
fn a_saved_game_goes_on_with_its_own_rules_and_can_be_saved_over_itself() {
    let folder = Folder::with(PASTURE);
    let rules = "--regrowth 4 --sheep-starvation 20";
    let after = |turns| folder.run(&format!("world.in {rules} --turns {turns}"));
    assert_eq!(folder.run(&format!("world.in {rules} --save game")), after(14));
    assert_eq!(folder.run("game"), after(14));
    assert_eq!(folder.run("game --turns 3 --regrowth 4 --save game"), after(17));
    assert_eq!(folder.run("game --save -"), text(folder.read("game")));
    assert!(folder.run("stats game --turns 1").contains("\n18,3,0,"));

    assert!(folder.refused(&format!("game --turns {}", u64::MAX - 16)).contains("overflow"));
    assert!(folder.refused("game --save out -o ./out").contains("the same file"));
    fs::write(folder.path("cut"), &folder.read("game")[..110]).unwrap();
    assert!(folder.refused("cut").contains("truncated"));
}

#[test]
fn a_rule_flag_changes_a_snapshot_s_rules_from_its_turn_on_and_keeps_the_others() {
    let folder = Folder::with("4 1 3\nW..\n");
    folder.run("world.in --regrowth 9 --save game");
    assert_eq!(folder.run("game --turns 1"), "..W\n");
    // The wolf's hunger of 4 is cut to 1, so it has one more turn.
    let (grid, note) = folder.run_with_notes("game --turns 1 --wolf-starvation 2 --save game");
    assert_eq!((&*grid, note.lines().count()), ("..*\n", 1));
    assert!(
        note.starts_with("note: game, the snapshot has the rules (regrowth 9,") && note.contains("from turn 4 on"),
        "{note}"
    );
    assert!(text(folder.read("game")).contains("turn 5\nregrowth 9\nsheep-starvation 5\nwolf-starvation 2\n"));
}

#[test]
fn misplaced_arguments_are_explained() {
    let folder = Folder::with(HUNT);
    fs::create_dir(folder.path("it's")).unwrap();
    for (arguments, hint) in [
        ("world.in world.in", "`screamers world.in world.in --out-dir answers`"),
        ("world.in world.out", "`screamers world.in -o world.out`"),
        ("it's/", "`screamers \"it's\"/*.in --out-dir answers`"),
        ("--turns 3 stats world.in", "`screamers stats FILE ...`"),
        ("--threads 1 stats", "`screamers stats FILE ...`"),
        ("world.in fate", "`screamers fate FILE ...`"),
        ("wach world.in", "did you mean `screamers watch`?"),
        ("wach world.in --fps 2", "did you mean `screamers watch`?"),
        ("generate", "did you mean `screamers gen`?"),
        ("watch world.in --fsp 2", "unexpected argument '--fsp'"),
        ("wach.in", "cannot read wach.in"),
    ] {
        let error = folder.refused(arguments);
        assert!(error.contains(hint), "{arguments}: {error}");
    }
    fs::write(folder.path("wach"), HUNT).unwrap();
    assert_eq!(folder.run("wach"), folder.run("world.in"));
    assert!(Folder::with(HUNT).refused("judge --json --save-failure - -- false").contains("cannot share stdout"));
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    let folder = Folder::with("");
    for command in ["--help", "run --help", "gen --help"] {
        assert!(folder.run(command).contains("Examples:"));
    }
    assert!(folder.run("completions bash").contains("--sheep-starvation"));
}

#[test]
fn help_wraps_between_words() {
    let folder = Folder::with("");
    let help = |columns| text(folder.command("run --help").env("COLUMNS", columns).output().unwrap().stdout);
    let (narrow, wide) = (help("60"), help("100"));
    assert!(narrow.lines().all(|line| line.len() <= 60) && wide.lines().any(|line| line.len() > 60), "{narrow}");
    assert!(narrow.split_whitespace().eq(wide.split_whitespace()));
}

#[test]
fn every_count_may_be_a_power_or_have_underscores() {
    let folder = Folder::with(PASTURE);
    for (turns, exactly) in
        [("1e12", 10_u64.pow(12)), ("10^18", 10_u64.pow(18)), ("1_000_001", 1_000_001), ("3^40", 3_u64.pow(40))]
    {
        assert!(folder.run(&format!("world.in --turns {turns} --save -")).contains(&format!("\nturn {exactly}\n")));
    }
    assert_eq!(
        folder.run("stats world.in --turns 1e3 --every 2^7 --regrowth 1e1 --threads 1e3"),
        folder.run("stats world.in --turns 1000 --every 128 --regrowth 10")
    );
    assert!(folder.run("gen --seed 1 --rows 1e1 --columns 2^3 --turns 1_000").starts_with("1000 10 8\n"));
}

#[cfg(unix)]
#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    for arguments in ["a\x1b[2J\u{9b}", "--turns \x1b]0;a\x07\u{9b}", "--\x1b[2J\u{9b}", "world.in -o \x1b[2J\u{9b}/a"]
    {
        let output = Folder::with(HUNT).command(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let error = text(output.stderr);
        assert!(error.starts_with("error: ") && !error.contains(['\x1b', '\x07', '\u{9b}']), "{error:?}");
    }
}
