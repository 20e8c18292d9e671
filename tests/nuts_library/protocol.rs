//! Reading and writing the protocol's text.

use std::error::Error;
use std::fs;
use std::io::{self, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};

use nuts_core::ReadErrorKind::{self, *};
use nuts_core::{Mode, Position, Square};
use proptest::prelude::*;

use crate::support::{board, cases, position, positions};

const TIDY: &str = "SIZE=4,5\nNUT=0,0\nNUT=2,3\nSQUIRREL=1,4\nSQUIRREL=2,2\nYOU=2,2\n";

fn tidy() -> Position {
    position(board(5, 6, "0,0 2,3"), "2,2 1,4")
}

fn refusal(text: impl AsRef<[u8]>) -> (usize, usize, ReadErrorKind) {
    let error = Position::read(text.as_ref()).unwrap_err();
    let place = error.place().unwrap();
    (place.line, place.column, error.kind())
}

#[test]
fn a_position_is_written_in_the_contests_order() {
    assert_eq!(tidy().to_string(), TIDY);
    assert_eq!(TIDY.parse(), Ok(tidy()));
}

#[test]
fn a_single_squirrel_means_the_solo_game_even_when_two_share_a_square() {
    let mode = |text: String| text.parse::<Position>().unwrap().mode();
    assert_eq!(mode(TIDY.replace("SQUIRREL=1,4\n", "")), Mode::Solo);
    assert_eq!(mode(TIDY.replace("1,4", "2,2")), Mode::Multi);
}

#[test]
fn untidy_text_is_read_as_the_same_position() {
    let forms = [
        TIDY.replace('\n', "\r\n"),
        TIDY.replace('\n', "\r"),
        TIDY.replace('\n', "\n \t\n\n"),
        TIDY.replace('=', " =\t").replace(',', " , ").replace('\n', " \n\u{a0}"),
        TIDY.replace(",3", ",+03"),
        TIDY.to_lowercase(),
        TIDY.trim_end().to_owned(),
        format!("\u{feff}{TIDY}\u{200b}\u{1a}"),
        TIDY.replace("U", "\u{200e}U\u{ad}").replace('2', "２").replace(',', "，").replace('=', "＝"),
        TIDY.replace('=', ": (").replace('\n', ")\n"),
        TIDY.replace(',', ";").replace('\n', ";;\n"),
        TIDY.replace(',', "\t").replace('\n', "\t\t\n"),
        TIDY.lines().map(|line| format!("\"{}\",,\n", line.replace(',', "\",\""))).collect(),
        TIDY.lines().map(|line| format!("| {line} |\n+-------+\n")).collect(),
        format!("My bot loses here:\n```text\n{TIDY}```\nWhy does it go to 1,1 first?"),
        format!("```{}```", TIDY.trim_end()),
        format!("~~~ text\n{TIDY}~~~\n"),
    ];
    for form in forms {
        assert_eq!(Position::read(form.as_bytes()), Ok(tidy()), "{form:?}");
    }
}

#[test]
fn every_saved_form_reads_as_the_clean_one() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/forms/nuts");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 4);
    for file in files {
        let read = Position::read(fs::File::open(&file).unwrap());
        assert_eq!(read, Ok(position(board(5, 5, "0,0 2,3"), "2,2")), "{file:?}");
    }
}

#[test]
fn a_comment_may_follow_any_line_or_stand_alone() {
    for comment in [
        "# NUT=1,1",
        "#x",
        "// NUT=1,1",
        "; far",
        "; nut 2",
        "; was 1,1",
        "; seed=7",
        "% far",
        "-- far",
        "<- far",
        "/* far */",
        "<!-- far -->",
    ] {
        for text in [TIDY.replace('\n', &format!(" {comment}\n")), TIDY.replace('\n', &format!("\n{comment}\n"))] {
            assert_eq!(format!("{comment}\n{text}").parse(), Ok(tidy()), "{text:?}");
        }
    }
}

#[test]
fn every_comment_mark_at_the_start_of_a_line_leaves_a_nut_out() {
    for mark in ["#", "//", ";", ";;", "%", "--", "<-"] {
        for line in ["{}NUT=1,1", "{} NUT=1,1", " \t{} nut: (1, 1)", "{} NUT=1,1 ; too far", "{}NUT=1,1; far", "{} 1,1"]
        {
            let line = line.replace("{}", mark);
            let text = format!("{line}\n{}", TIDY.replace('\n', &format!("\n{line}\n")));
            assert_eq!(text.parse(), Ok(tidy()), "{line}");
        }
    }
}

#[test]
fn a_title_is_skipped_unless_it_may_be_a_damaged_line() {
    for title in [
        "Nuts",
        "Nuts 2004",
        "Board 7, 2026",
        "Test 3, 2026-12-25",
        "You lose here",
        "seed=7",
        "sep=;",
        "Size: big",
        "Nuts 2026-12-25",
        "Nuts 1.0",
        "Nuts: 20",
        "Nut muncher test 3",
        "Run 3",
        "Nuts 2004, round 3",
        "side=9 nuts=20",
        "Nut muncher test",
        "It skips this nut:",
        "Expected move: 2,3",
        "It goes to 2,2 but 1,1 is nearer",
        "The nut at 1,1 is missed",
    ] {
        assert_eq!(format!("{title}\n{TIDY}").parse(), Ok(tidy()), "{title}");
        assert_eq!(format!("```\n{TIDY}```\n{title}").parse(), Ok(tidy()), "{title}");
    }
    for line in [
        "NTU=1,1",
        "NUT 1,1",
        "NUT",
        "NUT1,1",
        "UT 1,1",
        "1,1",
        "=1,1",
        "NUT=x,y",
        "1. NUT=1,1",
        ";NUT=1;1",
        "A B=1, 1",
        "NUT: O,0",
        "NUT O,l",
        "NUT: one, two",
        "NUT: (1, 1) far one",
        "NUT (1, 1) far one",
        "NUT at 1,1",
        "NTU=(1,1)",
        "NTU=1,1 far",
        "NTU=1 1",
        "NTU 1, 1",
        "NUTS: 1, 1",
        "Acorn: (1, 1)",
        "(1, 1)",
        "1, 1",
        "Also NUT: 1,1",
        "SQUIREL (1, 1) rival",
        "NUT x=1 y=1",
        "NUT1: x=1 y=1",
        "NUT one,one",
        "NUT O O",
        "NTU 1 1",
        "NUTS 1 1",
        "NTU=1,",
        "NTU: 1",
        "\x1b[32mNUT=1\x1b[0m,1",
    ] {
        assert_eq!(refusal(format!("{line}\n{TIDY}")).0, 1, "{line}");
        assert_eq!(refusal(format!("```\n{TIDY}```\n{line}")).0, 9, "{line}");
    }
    assert_eq!(refusal("\nOnly words\nand more"), (2, 1, UnknownLine));
    assert_eq!(refusal(format!("{TIDY}The end")), (7, 1, UnknownLine));
    assert_eq!(refusal(format!("```\n{TIDY}```\nAnd:\n```\n{TIDY}```")), (11, 1, RepeatedSize));
}

#[test]
fn every_saved_file_with_a_damaged_nut_is_refused_at_that_nut() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/forms/nuts-refused");
    for (name, line) in
        [("letter-for-zero", 1), ("misspelt-in-brackets", 1), ("two-nuts-on-a-line", 2), ("words-after-a-nut", 1)]
    {
        assert_eq!(refusal(fs::read(format!("{folder}/{name}.txt")).unwrap()).0, line, "{name}");
    }
}

#[test]
fn no_slip_of_one_key_makes_a_nut_pass_for_prose() {
    // These begin a comment, which is how a nut is left out on purpose.
    let keys = (' '..='~').filter(|key| !"#%;".contains(*key));
    for nut in ["NUT=1,1", "nut: 1,1", "NUT = (1, 1)", "NUT: (1, 1)", "NUT: 1, 1", "NUT=1;1"] {
        for (at, key) in (0..nut.len()).flat_map(|at| keys.clone().map(move |key| (at, key))) {
            let (before, after) = nut.split_at(at);
            let added = format!("{before}{key}{after}");
            let changed = format!("{before}{key}{}", &after[1..]);
            let lost = format!("{before}{}", &after[1..]);
            for line in [added, changed, lost] {
                assert_ne!(format!("{line}\n{TIDY}").parse(), Ok(tidy()), "{line}");
                assert_ne!(format!("```\n{TIDY}```\n{line}").parse(), Ok(tidy()), "{line}");
            }
        }
    }
}

#[test]
fn an_encoding_that_is_not_read_is_refused_with_the_remedy() {
    let utf32 = |order: fn(u32) -> [u8; 4]| format!("\u{feff}{TIDY}").chars().map(u32::from).flat_map(order).collect();
    let unmarked_utf16 = TIDY.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [Vec<u8>; 3] = [utf32(u32::to_le_bytes), utf32(u32::to_be_bytes), unmarked_utf16];
    for bytes in files {
        assert!(Position::read(&bytes[..]).unwrap_err().to_string().ends_with("save the file as UTF-8"));
    }
}

#[test]
#[cfg(feature = "utf16")]
fn utf16_is_read_in_both_byte_orders_unless_it_is_cut_inside_a_character() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let mut bytes: Vec<_> = format!("\u{feff}{TIDY}").encode_utf16().flat_map(order).collect();
        assert_eq!(Position::read(&bytes[..]), Ok(tidy()));
        bytes.push(b'N');
        assert_eq!(refusal(bytes), (7, 1, UnknownLine));
    }
}

#[test]
fn each_fault_is_refused_with_its_place() {
    let nut = Square::new(2, 3);
    let faults = [
        ("NUT=2,3", "NUT=5,3", (3, 5, OffBoard)),
        ("NUT=2,3", "NUT = 2,6", (3, 7, OffBoard)),
        ("NUT=2,3", "NUT=-1,3", (3, 5, OffBoard)),
        ("NUT=2,3", "NUT=2,65539", (3, 5, OffBoard)),
        ("NUT=2,3", "NUT=99999999999999999999,3", (3, 5, OffBoard)),
        ("NUT=2,3", "NUT=2,-99999999999999999999", (3, 5, OffBoard)),
        ("SQUIRREL=1,4", "SQUIRREL=1,6", (4, 10, OffBoard)),
        ("YOU=2,2", "YOU=5,2", (6, 5, OffBoard)),
        ("NUT=0,0", "NUT=2,3", (3, 1, RepeatedNut(nut))),
        ("SQUIRREL=1,4", "SQUIRREL=2,3", (3, 1, NutUnderSquirrel(nut))),
        ("NUT=0,0\nNUT=2,3\n", "", (4, 1, NoNuts)),
        ("SIZE=4,5\n", "", (5, 1, MissingSize)),
        ("YOU=2,2", "", (5, 1, MissingYou)),
        ("NUT=0,0", "SIZE=4,5", (2, 1, RepeatedSize)),
        ("NUT=0,0", "YOU=2,2", (6, 1, RepeatedYou)),
        ("SQUIRREL=2,2\n", "", (5, 1, YouWithoutSquirrel(Square::new(2, 2)))),
        ("SIZE=4,5", "SIZE=4,1001", (1, 6, SizePastLimit)),
        ("SIZE=4,5", "SIZE=-4,5", (1, 6, SizePastLimit)),
        ("NUT=2,3", "\u{a0} ACORN=2,3", (3, 3, UnknownLine)),
        ("NUT=2,3", "NUT 2,3", (3, 1, UnknownLine)),
        ("NUT=2,3", "NUT=2", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=2,3,4", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=2.0,3", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=1 2,3", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=2,3 ; NUT=1,1", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=2,3 ; NUT: 1,1", (3, 5, NotASquare)),
        ("NUT=2,3", "NUT=2,3 ; NTU (1, 1)", (3, 5, NotASquare)),
        ("NUT=2,3", ";NUT=2;3", (3, 1, UnknownLine)),
        ("NUT=2,3", ";NUT=2,3;;", (3, 1, UnknownLine)),
        ("NUT=2,3", "NUT=2,3 # \0", (3, 11, Nul)),
        ("NUT=2,3", "NUT=2,3 /* and */ NUT=1,1", (3, 5, NotASquare)),
        ("NUT=2,3", "| \u{200e}NUT=\u{200e}9,3 | # far", (3, 9, OffBoard)),
        (TIDY, "", (1, 1, MissingSize)),
    ];
    for (good, bad, expected) in faults {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(refusal(TIDY.replace(good, bad).replace('\n', line_end)), expected, "{bad:?}");
        }
    }
}

#[test]
fn an_error_names_the_place_and_the_cause_and_quotes_the_start_of_the_line() {
    let line = format!("NUT=9,9{}", " ".repeat(200));
    let error = format!("\n\n{line}\n{TIDY}").parse::<Position>().unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 5: this square is off the board");
    assert_eq!((error.cause(), &*error.place().unwrap().excerpt), ("this square is off the board", &line[..80]));
}

#[test]
fn the_limits_themselves_are_allowed() {
    let crowd = |squirrels| format!("SIZE=1000,1000\nNUT=1000,1000\n{}YOU=0,0\n", "SQUIRREL=0,0\n".repeat(squirrels));
    assert_eq!(crowd(256).parse::<Position>().unwrap().rivals().len(), 255);
    assert_eq!(refusal(crowd(257)), (259, 1, TooManySquirrels));
}

#[test]
fn endless_input_is_cut_off_and_a_failing_source_has_no_place() {
    assert_eq!(Position::read(io::repeat(0)).unwrap_err().kind(), TooLong);

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let error = Position::read(TIDY.as_bytes().chain(Broken)).unwrap_err();
    assert_eq!((error.kind(), error.place(), &*error.to_string()), (Io(io::ErrorKind::Other), None, "unplugged"));

    fn copy<T: Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(error: &T) -> T {
        error.clone()
    }
    assert_eq!(copy(&error), error);
    assert!(error.source().is_none(), "a chain of causes would say it twice");
    assert_ne!("".parse::<Position>(), Err(error));
}

#[test]
fn an_answer_is_two_plain_numbers_and_a_comma() {
    assert_eq!("12,0".parse(), Ok(Square::new(12, 0)));
    for text in ["", "1", "1,", "1, 2", " 1,2", "1,2\n", "+1,2", "1,+2", "-1,2", "1,2,3", "65536,0"] {
        assert!(text.parse::<Square>().is_err(), "{text:?}");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn text_round_trips_in_any_order_of_lines(
        (position, lines) in positions(12, 20, 5).prop_flat_map(|position| {
            let lines: Vec<_> = position.to_string().lines().map(str::to_owned).collect();
            (Just(position), Just(lines).prop_shuffle())
        }),
    ) {
        prop_assert_eq!(position.to_string().parse(), Ok(position.clone()));
        prop_assert_eq!(lines.join("\n").parse(), Ok(position));
    }

    #[test]
    fn a_damaged_file_is_refused_or_is_a_valid_position(at in 0..TIDY.len(), byte: u8) {
        let mut bytes = TIDY.as_bytes().to_vec();
        bytes[at] = byte;
        match Position::read(&bytes[..]) {
            Ok(read) => prop_assert_eq!(Position::new(read.board().clone(), read.you(), read.rivals().to_vec()), Ok(read)),
            Err(error) => prop_assert!(error.place().is_some_and(|place| (1..=7).contains(&place.line))),
        }
    }
}
