//! What is refused, where, and why.

use std::error::Error;
use std::io::{self, BufReader, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};

use screamers_core::ReadErrorKind::{self, Ambiguous, Encoding, Header, Shape, Tile, TooLarge};
use screamers_core::Reader;

/// Each case is a text and the start of its message.
fn check(kind: ReadErrorKind, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let error = Reader::new().read(text.as_bytes()).expect_err(text);
        assert!(error.to_string().starts_with(expected), "{text:?}: {error}");
        assert_eq!(error.kind(), kind, "{text:?}: {error}");
    }
}

#[test]
fn a_damaged_header_is_never_skipped() {
    check(
        Header,
        &[
            ("-6 1 1\n.", "line 1, column 1: the header's turns cannot be negative, found `-6`"),
            ("6 1 one\n6 1 1\n.", "line 1, column 5: the header's columns must be a whole number, found `one`"),
            ("6  1O 1\n.", "line 1, column 4: the header's rows must be a whole number, found `1O`"),
            ("x 1 1\n1 1 1\n.", "line 1, column 1: the header's turns must be a whole number"),
            ("6.0 1 1\n.", "line 1, column 1: the header's turns must be a whole number"),
            ("6 1 1 1\n.", "line 1, column 7: the header needs three numbers, `turns rows columns`, and nothing after"),
            ("6 1 3 S . . . .", "line 1, column 7: the header needs three numbers"),
            ("18446744073709551616 1 1\n.", "line 1, column 1: too many turns"),
            ("T=6 R=-1 C=1\n.", "line 1, column 7: the header's rows cannot be negative"),
            ("T=6 N=one M=1\n.", "line 1, column 7: the header's rows must be a whole number, found `one`"),
            ("T=6 rows=1 height=1\n.", "line 1, column 19: the header gives its rows twice"),
            ("Turns: 6\n.", "line 1, column 1: the header needs three numbers, `turns rows columns`, but has 1"),
            ("6\n1\nl1\n.", "line 3, column 1: the header's columns must be a whole number"),
            (
                "1\n6 1 1\n.",
                "line 2, column 5: the header needs three numbers, `turns rows columns`, and this is a fourth",
            ),
            ("\u{200E}6 \u{200E}-1 1 // slip\n.", "line 1, column 5: the header's rows cannot be negative"),
            ("# 6 1 2\n..", "line 1, column 1: this is neither the header"),
            ("\nJust words", "line 2, column 1: this is neither the header"),
            ("#\n1 1 1\n.", "line 2, column 1: the header must come before the rows, and line 1 reads as a row"),
        ],
    );
}

#[test]
fn a_line_of_hashes_in_a_comment_is_named_as_the_row_that_it_could_be() {
    let cause = |text: &str| Reader::new().read(text.as_bytes()).unwrap_err().cause().to_owned();
    assert!(cause("# Sample 1\n#\n1 1 1\n.").ends_with("and line 2 reads as a row"));
    assert!(cause("####\n# Sample\n####\n1 1 4\n....").ends_with("and line 1 reads as a row"));
    for text in ["#S\n# x", "##\n#x"] {
        assert!(cause(text).starts_with("unknown tile `x`"));
    }
}

#[test]
fn a_grid_that_fits_neither_header_order_is_told_both_readings() {
    let cause = |text: &str| Reader::new().read(text.as_bytes()).unwrap_err().cause().to_owned();
    assert!(
        cause("2 2 3\nS W\n. .").ends_with("if it gives rows first, each row needs 3 tiles, with soil written `.`")
    );
    assert!(cause("2 2 1\n..\n..").contains("each row needs 1 tile,"));
    assert_eq!(cause("2 1 2\n..\n.."), "one row too many: the header promises 1 row");
}

#[test]
fn a_glued_header_gets_the_split_that_fits_the_grid() {
    let cause =
        |header: &str| Reader::new().read(format!("{header}\nS..\n...").as_bytes()).unwrap_err().cause().to_owned();
    assert!(cause("1023").ends_with("but has 1; did you mean `10 2 3`?"));
    assert!(cause("10 23").ends_with("but has 2; did you mean `10 2 3`?"));
    assert!(cause("10\n23").ends_with("but has 2; did you mean `10 2 3`?"));
    assert!(cause("732").ends_with("did you mean `7 3 2`?"));
    assert!(cause("2 3").ends_with("the turns seem to be missing before `2 3`"));
    assert!(cause("799").ends_with("but has 1"));
    assert!(cause("1 0 2 3").ends_with("nothing after them"));
    assert!(cause("-1 23").ends_with("found `-1`"));
}

#[test]
fn a_damaged_row_is_never_skipped() {
    check(
        Tile,
        &[
            ("1 2 2\nS.\n.X", "line 3, column 2: unknown tile `X`"),
            ("xS\nS.", "line 1, column 1: unknown tile `x`"),
            ("..xX..\n1 1 1\n.", "line 1, column 3: unknown tile `x`"),
            ("…é", "line 1, column 2: unknown tile `é`"),
            ("S.\u{2028}.W", "line 1, column 3: unknown tile `\\u{2028}`"),
            ("\u{C}S\u{C}.", "line 1, column 3: unknown tile `\\u{c}`"),
            ("S.\n\u{1B}.", "line 2, column 1: unknown tile `\\u{1b}`"),
            ("# . . . .\n# a b c .", "line 2, column 3: unknown tile `a`"),
            ("..X.. // top row\n.....", "line 1, column 3: unknown tile `X`"),
            ("1 1 5\n..abc\n.....", "line 2, column 3: unknown tile `a`"),
            ("1 1 5\n..%..", "line 2, column 3: unknown tile `%`"),
            ("1 1 2\n.. /* and */ S", "line 2, column 4: unknown tile `/`"),
            ("```\u{200B}..x", "line 1, column 7: unknown tile `x`"),
            ("\"S.\n..", "line 1, column 1: unknown tile `\"`"),
        ],
    );
    for row in ["ooSoo", "S wolf W", "oxoxo", "o o o", "ooo ooo", "#xox", "..abc", "Row 1: ..S.."] {
        check(Header, &[(&format!("{row}\n....."), "line 1, column 1: this is neither")]);
    }
}

#[test]
fn the_grid_must_have_the_headers_shape() {
    check(
        Shape,
        &[
            ("", "line 1, column 1: the input is empty"),
            (" \n\n", "line 1, column 1: the input is empty"),
            ("1 0 1\n", "line 1, column 3: a world needs at least one row"),
            ("1 1 0\n", "line 1, column 5: a world needs at least one row"),
            ("1 1 1\n", "line 1, column 3: no grid follows the header"),
            (
                "1 3 2\n..\n..\n\n",
                "line 1, column 3: rows are missing: the header promises 3 rows of 2 tiles, but the grid ends at line 3 with 2 rows",
            ),
            (
                "1 2 3\n..\n",
                "line 1, column 5: rows are missing: the header promises 3 rows of 2 tiles, but the grid ends at line 2 with 1 row",
            ),
            ("1 1 2\n..\n..", "line 3, column 1: one row too many: the header promises 1 row"),
            ("1 1 2\n..\nThe end", "line 3, column 1: text follows the grid's last row"),
            ("1 2 3\n.....", "line 2, column 4: this row has 5 tiles, but the header says 3"),
            ("1 2 3\r\n...\r\n.", "line 3, column 2: this row has 1 tile, but the header says 3"),
            ("1 2 3\r..\r...", "line 2, column 1: this row has 2 tiles, but the header says 3"),
            ("1 2 3\n..\n..\n...", "line 4, column 3: this row has 3 tiles, but the first row has 2"),
            ("T=1 rows=2 columns=1\nS.", "line 2, column 2: this row has 2 tiles, but the header says 1"),
            ("1 1 4\n|S|W|", "line 2, column 5: this row has 2 tiles, but the header says 4"),
            ("..\n...", "line 2, column 3: this row has 3 tiles, but the first row has 2"),
        ],
    );
    check(
        Header,
        &[
            ("1 1 1\n.\n1 1 1\n.", "line 3, column 1: a second problem starts here"),
            ("1 2 1\n.\n1 1 1\n.", "line 3, column 1: a second header comes before"),
        ],
    );
    check(
        TooLarge,
        &[
            ("1 1 1048577\n.", "line 1, column 5: the world is too large: the limit is 1048576 tiles a side"),
            ("1 99999999999999999999999 1\n.", "line 1, column 3: the world is too large"),
            ("1 40000 40000\n.", "line 1, column 3: the world is too large: the limit is 1073741824 tiles in all"),
        ],
    );
}

#[test]
fn only_a_short_row_with_gaps_is_told_that_they_are_no_soil() {
    let is_told = |text: &str| Reader::new().read(text.as_bytes()).unwrap_err().cause().contains("is not soil");
    assert_eq!(["1 1 3\nS W", "1 1 3\nSW", "1 1 3\nS W . ."].map(is_told), [true, false, false]);
}

#[test]
fn nothing_that_might_stand_for_soil_is_guessed() {
    check(
        Ambiguous,
        &[
            ("1 1 3\nS,,W", "line 2, column 2: an empty cell might stand for soil"),
            ("1 1 2\nS\t\tW", "line 2, column 2: an empty cell"),
            ("1 1 2\n,S,W", "line 2, column 1: an empty cell"),
            ("  1 1 2\n,S,W", "line 2, column 1: an empty cell"),
            ("1 1 3\nS. W", "line 2, column 3: the tiles are unevenly separated"),
            ("1 1 3\nS,. W", "line 2, column 4: the tiles are unevenly separated"),
            ("1 1 3\nS.\"\"W", "line 2, column 3: the tiles are unevenly separated"),
            ("S,.,\n.,W,", "line 1, column 4: an empty cell"),
            (",S,.\n,.,W", "line 1, column 1: an empty cell"),
            ("S\t.\t\n.\tW\t", "line 1, column 4: an empty cell"),
            ("\tS\t.\n\t.\tW", "line 1, column 1: an empty cell"),
            (",\nS,.", "line 1, column 1: an empty cell"),
            ("S W\nW S", "line 1, column 2: a space might stand for soil"),
            ("SW \nWS ", "line 1, column 3: a space might stand for soil"),
            ("SW\n  \n", "line 2, column 1: a space might stand for soil"),
            (" S.\n.W ", "line 2, column 1: a space might stand for soil"),
            ("S.\n. W", "line 2, column 1: a space might stand for soil"),
            ("|S|W|\n|W|S|", "line 1, column 1: an empty cell might stand for soil"),
            ("1 1 2\n||S|W|", "line 2, column 1: an empty cell"),
            ("S .   W", "line 1, column 6: a space might stand for soil"),
        ],
    );
}

#[test]
fn a_last_column_of_grass_is_not_dropped_as_a_comment() {
    check(
        Ambiguous,
        &[
            ("S . # grass\n. W # grass\n", "line 1, column 5: every row ends in a `#` that may be grass"),
            ("S\t.\t# grass\n.\tW\t#\tgrass\n", "line 1, column 5: every row ends in a `#`"),
            ("  S  .  #  # grass\r\n  .  W  #  # grass\r\n", "line 1, column 12: every row ends in a `#`"),
            ("S # sheep\n. # soil\n", "line 1, column 3: every row ends in a `#`"),
            ("S  #  grass\n.  #  grass\n", "line 1, column 4: every row ends in a `#`"),
        ],
    );
    for text in [
        "0 2 2\nS . # grass\n. W # grass\n",
        "S . # sheep\n. W\n",
        "S .\n. W # wolf\n",
        "S . # sheep\n. W // wolf\n",
        "S. # sheep\n.W # wolf\n",
        "S .  # sheep\n. W  # wolf\n",
        "S\t. # sheep\n.\tW # wolf\n",
        "S,. # sheep\n.,W # wolf\n",
        "|S .| # sheep\n|. W| # wolf\n",
    ] {
        assert_eq!(Reader::new().read(text.as_bytes()).expect(text).world.to_string(), "S.\n.W\n", "{text:?}");
    }
}

#[test]
fn two_grids_without_headers_are_not_joined() {
    check(
        Ambiguous,
        &[
            ("S.\n..\n\n.W\n..", "line 4, column 1: a second grid may start"),
            ("S.\n..\n// the next\n.W\n..", "line 4, column 1: a second grid may start"),
            ("S.\n..\n-----\n.W\n..", "line 4, column 1: a second grid may start"),
            ("```\nS.\n```\nbecomes\n```\n.W\n```", "line 6, column 1: the code fence on line 3 ends the grid"),
            ("S.\n\n.W", "line 3, column 1: a second grid may start"),
            ("S.\n..\n\n.W.\n...", "line 4, column 1: a second grid may start"),
        ],
    );
}

#[test]
fn without_a_header_a_line_that_starts_with_a_whole_row_is_never_skipped() {
    let notes =
        [" top row", "top row", "(top row)", "# top row", ": the top", "-- top row", " = first row", " 1st row"];
    for row in ["..S..", "SSWSS", "#####", "....W", "…S.", ". . S . .", "|.|.|S|.|.|", "#.S.."] {
        for note in notes {
            for text in
                [format!("{row}{note}\n....."), format!(".....\n{row}{note}"), format!("```\n.....\n```\n{row}{note}")]
            {
                assert!(Reader::new().read(text.as_bytes()).is_err(), "{text:?}");
            }
        }
    }
    check(
        Ambiguous,
        &[
            ("..S..top row\n.....", "line 1, column 1: this line starts like a row of the grid"),
            ("..X.. top row\n.....", "line 1, column 1: this line starts like a row"),
            ("-----\n..S..", "line 1, column 1: this line starts like a row"),
            ("...\n### the wall", "line 2, column 1: this line starts like a row"),
        ],
    );
}

#[test]
fn broken_encodings_are_named() {
    check(Encoding, &[("1\0 \x001\0", "line 1, column 2: a NUL shows that this is a binary file")]);
    let broken_utf16 = [&b"\xFF\xFES\0.\0."[..], b"\xFF\xFES\0.\0\0\xD8.\0"];
    for bytes in
        broken_utf16.into_iter().filter(|_| cfg!(feature = "utf16")).chain([&b"S.\x85"[..], b"\xEF\xBB\xBFS.\x85"])
    {
        let error = Reader::new().read(bytes).unwrap_err();
        assert_eq!(error.to_string(), "line 1, column 3: these bytes are not valid text; save the file as UTF-8");
    }
}

#[test]
fn an_encoding_that_is_not_read_is_refused_with_the_cure() {
    let snapshot = "S.".parse::<screamers_core::World>().unwrap().snapshot();
    for text in ["1 1 2\nS.\n", "S.\n", "\n# A title\nS.\n", &snapshot] {
        let marked = format!("\u{FEFF}{text}");
        let mut files: Vec<Vec<u8>> = vec![
            marked.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect(),
            marked.chars().flat_map(|character| u32::from(character).to_be_bytes()).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        if !cfg!(feature = "utf16") {
            files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        for bytes in files {
            let error = Reader::new().read(&bytes[..]).unwrap_err();
            assert_eq!(error.kind(), Encoding, "{text:?}: {error}");
            assert!(error.cause().ends_with("save the file as UTF-8"), "{text:?}: {error}");
        }
    }
}

#[test]
fn a_long_line_is_shown_around_its_fault() {
    let text = format!("{}X{}", ".".repeat(5000), "S".repeat(5000));
    let error = Reader::new().read(text.as_bytes()).unwrap_err();
    let place = error.place().unwrap();
    assert_eq!((place.line, place.column, place.excerpt.len()), (1, 5001, 72));
    assert!(place.excerpt[place.offset - 1..].starts_with(".XS"));
}

#[test]
fn an_error_can_be_cloned_compared_and_sent_and_tells_its_cause_once() {
    fn copy<T: Clone + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(error: &T) -> T {
        error.clone()
    }
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::from_raw_os_error(5))
        }
    }
    let broken = copy(&Reader::new().read(BufReader::new(Broken)).unwrap_err());
    assert_eq!(broken.to_string(), io::Error::from_raw_os_error(5).to_string());

    let refusal = |text: &str| Reader::new().read(text.as_bytes()).unwrap_err();
    assert!([&broken, &refusal("1 40000 40000"), &refusal(".x")].iter().all(|error| error.source().is_none()));
    assert_eq!(copy(&refusal(".x")), refusal(".x"));
    assert!([refusal(".y"), refusal("..x"), broken].iter().all(|other| *other != refusal(".x")));
}
