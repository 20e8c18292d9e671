//! `screamers validate`

use std::fs;

use screamers_contest::Case;

use crate::support::{Folder, run};

#[test]
fn each_departure_from_the_format_is_named_with_its_place() {
    for (text, message) in [
        ("", "line 1, column 1: expected the number of turns, found the end of the file"),
        ("\u{feff}1 1 1\n.\n", "line 1, column 1: expected the number of turns, found a UTF-8 byte order mark"),
        ("+1 1 1\n.\n", "line 1, column 1: expected the number of turns, found `+`"),
        ("01 1 1\n.\n", "line 1, column 1: the number of turns has a leading zero"),
        ("0 1 1\n.\n", "line 1, column 1: the number of turns is 0, but must be from 1 to 100"),
        ("101 1 1\n.\n", "line 1, column 1: the number of turns is 101, but must be from 1 to 100"),
        ("1 21 1\n", "line 1, column 3: the number of rows is 21, but must be from 1 to 20"),
        ("1 1 21\n", "line 1, column 5: the number of columns is 21, but must be from 1 to 20"),
        ("1 1 999999999999999999999999\n", "line 1, column 5: the number of columns is 99999999999999999999..., but"),
        ("1  1 1\n.\n", "line 1, column 3: expected the number of rows, found a space"),
        ("1\t1 1\n.\n", "line 1, column 2: expected a space and the number of rows, found a tab"),
        ("1 1\n.\n", "line 1, column 4: expected a space and the number of columns, found the end of the line"),
        ("1 1 1\r\n.\r\n", "line 1, column 6: expected a newline after the header, found a carriage return"),
        ("10 2 1\nS.\n", "line 1, column 4: the header gives columns before rows; write `10 1 2`"),
        ("1 1 2\nSs\n", "line 2, column 2: expected a tile (`.`, `S` or `W`), found `s`"),
        ("1 1 2\n#.\n", "line 2, column 1: expected a tile (`.`, `S` or `W`), found `#`"),
        ("1 1 3\n…\n", "line 2, column 1: expected a tile (`.`, `S` or `W`), found the byte 0xE2"),
        ("1 2 2\n..\n.\n", "line 3, column 2: the row has 1 tile, but the header says 2"),
        ("1 2 2\n...\n..\n", "line 2, column 3: the row is longer than the header's 2 columns"),
        ("1 2 2\n..\n", "line 3, column 1: the file ends after 1 row, but the header says 2"),
        ("1 1 1\n. \n", "line 2, column 2: expected a newline after the row, found a space"),
        ("1 1 1\n.", "line 2, column 2: expected a newline after the row, found the end of the file"),
        ("1 1 1\n.\n\n", "line 3, column 1: expected the end of the file after 1 row, found an empty line"),
        ("1 1 1\n.\n.\n", "line 3, column 1: expected the end of the file after 1 row, found `.`"),
    ] {
        let error = Case::validate(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn whatever_one_changed_byte_leaves_valid_is_still_in_the_format_exactly() {
    let input = b"100 2 3\nS.W\n...\n";
    let mut valid = 0;
    for (index, byte) in (0..input.len()).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
        let mut changed = *input;
        changed[index] = byte;
        if let Ok(case) = Case::validate(&changed) {
            assert_eq!(case.to_string().as_bytes(), changed);
            valid += 1;
        }
    }
    // Each byte as it was, and two other tiles in each of six places.
    assert_eq!(valid, input.len() + 2 * 6);
}

#[test]
fn every_file_gets_a_line_and_the_worst_decides_the_status() {
    let folder = Folder::empty();
    let largest = format!("100 20 20\n{}", "SW..................\n".repeat(20));
    fs::write(folder.path("good.in"), &largest).unwrap();
    fs::write(folder.path("bad.in"), largest + &"\n".repeat(5000)).unwrap();
    let good = "good.in: valid\n";
    let bad = "bad.in, line 22, column 1: expected the end of the file after 20 rows, found an empty line\n";

    assert_eq!(folder.run("validate good.in"), good);
    let ran = run(&mut folder.command("validate bad.in good.in"));
    assert_eq!((ran.status, ran.stdout), (Some(1), format!("{bad}{good}")));
    let ran = run(&mut folder.command("validate missing.in bad.in"));
    assert_eq!((ran.status, &*ran.stdout), (Some(2), bad));
    assert!(ran.stderr.starts_with("error: cannot read missing.in"), "{ran:?}");
}
