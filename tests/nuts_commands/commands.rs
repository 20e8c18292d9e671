//! `nuts solve`, `nuts gen` and `nuts completions`.

use assert_cmd::Command;
use nuts_core::{Family, Generator, Position, Solver};

const NUTS: &str = env!("CARGO_BIN_EXE_nuts");

/// The exit status, stdout and stderr.
fn nuts(arguments: &str, stdin: &str) -> (i32, String, String) {
    let output = Command::new(NUTS).args(arguments.split(' ')).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn solve_prints_the_length_and_then_each_move() {
    let solo = "SIZE=3,0\nNUT=0,0\nNUT=3,0\nSQUIRREL=1,0\nYOU=1,0\n";
    let route = "4\n0,0\n1,0\n2,0\n3,0\n".to_owned();
    assert_eq!(nuts("solve", solo), (0, route.clone(), String::new()));
    let note = "note: rivals are ignored: this is the solo route from YOU\n".to_owned();
    assert_eq!(nuts("solve -", &format!("{solo}SQUIRREL=2,0")), (0, route, note));
}

#[test]
fn solve_hands_effort_and_seed_to_the_solver() {
    let board = nuts("gen --seed 1", "").1;
    let route = Solver::new().effort(1).seed(5).solve(&board.parse().unwrap());
    let printed = nuts("solve --effort 1 --seed 5", &board).1;
    assert!(printed.lines().skip(1).eq(route.iter().map(ToString::to_string)));
}

#[test]
fn gen_prints_the_generators_board_with_the_squirrels_on_the_centre() {
    let board = Generator::new().side(11).family(Family::Rings).nuts(20).generate(3).unwrap();
    let centre = board.centre();
    let expected = Position::new(board, centre, [centre; 2]).unwrap().to_string();
    assert_eq!(nuts("gen --side 11 --family rings --nuts 20 --squirrels 3 --seed 3", ""), (0, expected, String::new()));
}

#[test]
fn gen_names_the_seed_that_it_picked() {
    let (_, board, note) = nuts("gen", "");
    let option = note.strip_prefix("note: using ").unwrap().trim_end();
    assert_eq!(nuts(&format!("gen {option}"), "").1, board);
}

#[test]
fn bad_options_and_bad_input_get_status_2_and_the_cause() {
    for (arguments, cause) in [
        ("gen --side 8", "odd number"),
        ("gen --nuts 313", "1 to 312 nuts"),
        ("gen --squirrels 0", "from 1 to 256"),
        ("gen -o board.png", "nuts render"),
        ("solve -o route.GIF", "nuts render"),
        ("gen --family forest", "possible values: uniform"),
        ("gen -o missing/board.txt", "cannot write missing/board.txt"),
        ("solve", "<stdin>, line 1, column 1: SIZE is missing"),
    ] {
        let (status, stdout, stderr) = nuts(arguments, "");
        assert!(status == 2 && stdout.is_empty() && stderr.contains(cause), "{arguments}: {stderr}");
    }
}

#[test]
fn completions_know_the_options_and_help_has_examples() {
    assert!(nuts("completions bash", "").1.contains("--effort"));
    for arguments in ["--help", "solve --help", "gen --help", "completions --help"] {
        assert!(nuts(arguments, "").1.contains("Examples:\n  nuts "), "{arguments}");
    }
}

#[test]
fn the_command_carries_the_notice_and_the_licence_of_its_font() {
    let notice = nuts("licenses", "").1;
    for part in ["GNU Unifont", "Copyright (C) 1998-2021 Roman Czyborra", "SIL OPEN FONT LICENSE Version 1.1"] {
        assert!(notice.contains(part), "{part}");
    }
}
