//! Files as people really save them.

use std::fs;
use std::io::{self, BufReader, Read};

use screamers_core::{Note, Position, Problem, ReadErrorKind, Reader, Reading, Rules, Tile, World};

use crate::SAMPLE;

fn read(text: &str) -> Reading {
    Reader::new().read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn notes(text: &str) -> Vec<String> {
    read(text).notes.iter().map(Note::to_string).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{FEFF}{text}");
    let mut encodings = vec![text.into(), marked.clone().into()];
    if cfg!(feature = "utf16") {
        encodings.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        encodings.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    encodings
}

/// Sample 1 with its header and its tiles set apart by `separator`.
fn separated(header: [&str; 3], separator: &str) -> Vec<String> {
    let header = header.join(if separator.is_empty() { " " } else { separator });
    let rows = SAMPLE.lines().skip(1).map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(separator));
    [header].into_iter().chain(rows).collect()
}

#[test]
fn every_combination_of_habits_gives_the_same_problem() {
    let expected: Problem = SAMPLE.parse().unwrap();
    let spellings: [fn(&str) -> String; 6] = [
        str::to_owned,
        str::to_lowercase,
        |line| line.replace("...", "…"),
        |line| format!(" \t{line}\u{A0} "),
        |line| format!("{line},,"),
        |line| format!("\"{line}\""),
    ];
    for header in [["6", "6", "5"], ["06", "5", "6"]] {
        for separator in ["", " ", "  ", "\t", ",", ";", " | ", "\",\""] {
            for (index, spell) in spellings.iter().enumerate() {
                for ending in ["\n", "\r\n", "\r", "\r\r\n", "\n \n", "\n,,\n"] {
                    for (title, end) in [("", ""), ("\n\n", "\n\n"), ("Sample 🐑 Input 1\n# 6 6 5\n", "\u{1A}")] {
                        let mut lines = separated(header, separator);
                        if separator.contains('"') && index != 5 {
                            lines.iter_mut().for_each(|line| *line = format!("\"{line}\""));
                        }
                        let lines: Vec<_> = lines.iter().map(|line| spell(line)).collect();
                        let text = format!("{title}{}{end}", lines.join(ending));
                        for bytes in encodings(&text) {
                            // A tiny buffer splits every mark, character and line end.
                            let reading = Reader::new().read(BufReader::with_capacity(1, &bytes[..]));
                            let Reading { turns, world, .. } =
                                reading.unwrap_or_else(|error| panic!("{text:?}: {error}"));
                            assert_eq!((turns, &world), (Some(6), &expected.world), "{text:?}");
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn every_saved_form_of_the_first_sample_is_read_as_it_or_refused() {
    let Problem { turns, world } = SAMPLE.parse().unwrap();
    let folders = [("same", Some((Some(turns), world.clone()))), ("no-header", Some((None, world))), ("refused", None)];
    for (folder, expected) in folders {
        let folder = format!("{}/../../tests/data/forms/screamers/{folder}", env!("CARGO_MANIFEST_DIR"));
        let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!files.is_empty());
        for file in files.iter().filter(|file| cfg!(feature = "utf16") || !file.ends_with("utf16-powershell.in")) {
            let reading = Reader::new().read(&fs::read(file).unwrap()[..]);
            assert_eq!(reading.ok().map(|reading| (reading.turns, reading.world)), expected, "{file:?}");
        }
    }
}

#[test]
fn a_comment_may_follow_any_line_and_never_takes_a_tile_with_it() {
    let comments =
        ["// S..", " // note", "\t# Sheep 1", " ## note", " #note", " # 12", " ; note", " % note", " -- note"];
    for comment in comments.into_iter().chain([" <- note", " /* note */", " <!-- note -->", " # see http://a.b"]) {
        for rows in [["#S#", ".#W"], ["# S #", ". # W"], ["#;S;#", ".;#;W"], ["# ; S ; #", ". ; # ; W"]] {
            for header in ["", "7 2 3", "T=7 N=2 M=3"] {
                let text = format!("{header}{comment}\n{}{comment}\n{}{comment}\n{comment}", rows[0], rows[1]);
                if header.is_empty() && rows[0] == "# S #" && comment.starts_with(" # ") {
                    let error = Reader::new().read(text.as_bytes()).unwrap_err();
                    assert!(error.cause().contains("may be grass"), "{text:?}: {error}");
                    continue;
                }
                let Reading { turns, world, .. } = read(&text);
                assert_eq!((turns, &*world.to_string()), ((!header.is_empty()).then_some(7), "#S#\n.#W\n"), "{text:?}");
            }
        }
    }
    assert_eq!(read("1 2 2\n# north\nS.\n# south\n.W").world.to_string(), "S.\n.W\n");
    let many = read(&"S. // one of many\n".repeat(1200));
    assert_eq!((many.world.rows(), many.notes), (1200, vec![]));
}

#[test]
fn a_comment_after_a_headers_numbers_may_say_anything() {
    for comment in ["# T R C", "#T,N,M", "; t r c", "% T H W", "-- n x m", "# W", "<- T", "# S . .", "#"] {
        for header in ["7 1 2", "T=7 N=1 M=2", "7;1;2", "7 ; 1 ; 2", "t=7 ; rows=1 ; cols=2"] {
            let expected = read("7 1 2\nS.");
            assert_eq!(read(&format!("{header} {comment}\nS.")), expected, "{header} {comment}");
            assert_eq!(read(&format!("7 {comment}\n1 2 {comment}\nS.")), expected, "{comment}");
        }
    }
}

#[test]
fn a_comment_of_single_letters_may_stand_anywhere() {
    for text in ["# T R C\n7 1 2\nS.", "7 1 2\n# T R C\nS.", "7 1 2\nS. # a b c", "7 1 2\nS.\n; E O F"] {
        let Reading { turns, world, .. } = read(text);
        assert_eq!((turns, &*world.to_string()), (Some(7), "S.\n"), "{text:?}");
    }
}

#[test]
fn a_form_feed_or_its_like_at_either_end_of_a_line_is_ignored() {
    for mark in ["\u{C}", "\u{B}", "\u{85}", "\u{2028}", "\u{2029}", "\u{C}\u{1A}"] {
        for text in ["7 2 2\nS.\n.W\n", "S.\n.W\n", "S .\n. W\n"] {
            let forms = [
                format!("{text}{mark}"),
                format!("{mark}{text}"),
                format!("{mark}\n{text}{mark}\n"),
                text.replace('\n', &format!("{mark}\n")),
                text.replace('\n', &format!("\n{mark}")),
            ];
            forms.iter().for_each(|form| assert_eq!(read(form), read(text), "{form:?}"));
        }
    }
}

#[test]
fn a_header_may_have_labels_and_several_lines() {
    for header in [
        "7\n1 2",
        "7 1\n\n2",
        "7 // turns\n1 // rows\n2 // columns",
        "A title\n７\n２\n１",
        "t = 7, n = 2, m = 1",
        "M=2 N=1 T=7",
        "Width: 2\nHeight: 1\nTurns: 7\nGrid:",
        "7 turns, 1 rows, 2 columns",
        "turns,7\nrows,1\ncolumns,2",
        "1 2\nturns 7",
        "Turns: 9\n7 1 2",
        "####\n# A banner\n####\nT=7 N=1 M=2",
        "\u{202A}7\u{202C} 0\u{200D}1 2\u{FE0F}",
    ] {
        let Reading { turns, world, .. } = read(&format!("{header}\nS."));
        assert_eq!((turns, &*world.to_string()), (Some(7), "S.\n"), "{header:?}");
    }
}

#[test]
fn fences_borders_and_rules_are_no_part_of_the_grid() {
    for grid in [
        "```text\nS.\n.W\n```",
        "  ~~~~\n  S.\n  .W\n  ~~~~\n\nWhat happens in turn 3?",
        "```S.\n.W```",
        "|S.|\n|.W|",
        "+--+\n|S.|\n|.W|\n+--+",
        "┌─────┐\n│ S . │\n│ . W │\n└─────┘",
        "| S | . |\n| --- | :-: |\n| . | W |",
        "Ｓ．\n\u{200F}。Ｗ",
    ] {
        for header in ["", "1 2 2\n", "| 1 | 2 | 2 |\n"] {
            assert_eq!(read(&format!("{header}{grid}")).world.to_string(), "S.\n.W\n", "{header}{grid}");
        }
    }
    assert_eq!(read("```1 1 2\nS.```").turns, Some(1));
    assert_eq!(read("+-+\n|S|\n+-+\n|.|\n+-+\n|W|\n+-+").world.to_string(), "S\n.\nW\n");
}

#[test]
fn a_title_that_can_be_no_row_is_skipped_without_a_header_too() {
    for title in [
        "Test 3, 2026-12-25",
        "2026-12-25",
        "Input:",
        "Sample",
        "sep=;",
        "pasture.txt",
        "## Map 2",
        "#comment",
        "# --- Map ---",
        "＊ My grid",
    ] {
        for grid in ["..S..\n....W\n", "S.W\n"] {
            let reading = read(&format!("{title}\n{grid}"));
            assert_eq!((reading.turns, &*reading.world.to_string(), reading.notes.len()), (None, grid, 1), "{title}");
        }
    }
    assert_eq!(read("Sweet sheep\nS\n.").world.rows(), 2);
}

#[test]
fn the_size_of_the_sources_buffer_changes_nothing() {
    let rows = "S..\n...\n.W.\r\n...\r...\n..#\n*..\n";
    for (header, end) in [("", ""), ("1 7 3\n", ""), ("1 6 3\n", ""), ("1 8 3\n", ""), ("", ".\n.\n"), ("", "\n...\n")]
    {
        let text = format!("{header}{rows}{end}");
        let read = |capacity| Reader::new().read(BufReader::with_capacity(capacity, text.as_bytes()));
        (2..40).for_each(|capacity| assert_eq!(read(capacity), read(1), "{text:?}"));
    }
}

#[test]
fn a_header_settles_what_would_be_ambiguous_without_it() {
    for text in ["1 2 2\nS W\nW   S", "1 2 2\n SW\nWS ", "1,2,2\nS,W,\nW,S,", ",1,2,2\n,S,W\n,W,S", "1 2 2\nSW\n\nWS"] {
        assert_eq!(read(text).world.to_string(), "SW\nWS\n");
    }
}

#[test]
fn a_grid_needs_no_header() {
    for text in [
        "S.\n.W",
        "\n  s .\r\n  . w \r\n\r\n",
        "S,.\n., W",
        "S\t.\n.\tW\n",
        "\tS.\t\n\t.W",
        "# my grid\nS.\n.W",
        "My grid\nS.\n.W",
    ] {
        let reading = read(text);
        assert_eq!((reading.turns, reading.is_snapshot, reading.world.to_string().as_str()), (None, false, "S.\n.W\n"));
    }
    assert_eq!(read("S, W, S\nW,  S, W").world.to_string(), "SWS\nWSW\n");
    assert_eq!(read("\nSW\nWS\n\n").world.to_string(), "SW\nWS\n");
    assert_eq!(read("s,#,*").world.to_string(), "S#*\n");
    assert_eq!(read("S . .\n. W .").world.to_string(), "S..\n.W.\n");
    assert_eq!(notes("S.\n\n..\n\n.W\n"), ["line 3: blank lines stand between all rows; they were read as one grid"]);
}

#[test]
fn every_skipped_title_is_noted() {
    for title in [
        "Sample Input 1",
        "Test 1",
        "Wolves",
        "# sheep",
        "#comment",
        "// 20 by 20",
        "; 1 2",
        "% 1 2",
        "T R C",
        "turns,rows,columns",
        "-----",
        "sep=;",
        "2019 CTU Open",
        "Exported 2026-12-25 10:30",
        "### Title ###",
        "Case #1:",
        "S // sheep",
        "50% sheep",
        "2019 -- CTU Open",
        "T=9 N=9 M=9",
        "#9 9 9",
        "**********",
    ] {
        assert_eq!(notes(&format!("\n{title}\n{SAMPLE}")), [format!("line 2: skipped the title `{title}`")]);
    }
    for bytes in encodings(&format!("Baa 🐑\n{SAMPLE}")) {
        assert_eq!(Reader::new().read(&bytes[..]).unwrap().notes[0].to_string(), "line 1: skipped the title `Baa 🐑`");
    }
    assert_eq!(notes("1 1 2\nGrid:\nS."), ["line 2: skipped the title `Grid:`"]);
    let latin_1 = [b"Pr\xE9 vert\n", SAMPLE.as_bytes()].concat();
    assert_eq!(Reader::new().read(&latin_1[..]).unwrap().notes.len(), 1);
    assert_eq!(notes(&format!("{}{SAMPLE}", "title\n".repeat(1000))).len(), 1000);
}

#[test]
fn only_a_header_with_columns_first_is_noted() {
    assert_eq!(notes("1 2 1\nS.\n"), ["line 1: the header gives columns first, then rows; the grid's shape was used"]);
    assert!(notes("1 1 2\nS.\n").is_empty() && notes("1 1 1\nS\n").is_empty());
}

#[test]
fn grass_and_carcasses_start_a_fresh_world_with_one_note_unless_there_is_a_header() {
    let Reading { world, notes, .. } = read("S..\n.#*\n***");
    assert_eq!(world.tile(Position { row: 1, column: 1 }), Some(Tile::Grass));
    assert_eq!(world.tile(Position { row: 1, column: 2 }), Some(Tile::Carcass));
    assert_eq!(world.tile(Position { row: 0, column: 0 }), Some(Tile::Soil { grass_in: 3 }));
    assert!(matches!(&notes[..], [Note::FreshWorld { place }] if (place.line, place.column) == (2, 2)));
    assert!(notes[0].to_string().contains("fresh world"));

    let reading = read("1 3 3\nS..\n.#*\n***");
    assert_eq!(reading.first_grass_or_carcass().unwrap().to_string(), "line 3, column 2");
    assert_eq!((reading.world, reading.notes), (world, vec![]));
}

#[test]
fn a_grid_gets_the_readers_rules() {
    let rules = Rules::new(9, 20, 30).unwrap();
    let reading = Reader::new().rules(rules).read(SAMPLE.as_bytes()).unwrap();
    assert_eq!((reading.world.rules(), reading.notes), (rules, vec![]));
}

#[test]
fn parse_takes_either_header_order_and_refuses_what_needs_a_warning() {
    assert_eq!("3 2 1\nS.".parse::<Problem>().unwrap(), "3 1 2\r\nS.\r\n".parse().unwrap());
    for text in ["A title\nS.", "S\n\n.\n\n."] {
        assert_eq!(text.parse::<World>().unwrap_err().kind(), ReadErrorKind::Untidy, "{text}");
    }
    assert!("\nS.".parse::<Problem>().unwrap_err().to_string().starts_with("line 2, column 1: the header"));
    assert!(SAMPLE.parse::<World>().unwrap_err().cause().ends_with("parse a `Problem`"));
}

#[test]
fn parse_takes_a_printed_grid_also_indented_or_fenced() {
    for text in ["S#\n*W", "\n    S#\n    *.\n    ", "```text\nS#\n*W\n```"] {
        let rows: Vec<_> = text.split_whitespace().filter(|row| !row.starts_with('`')).collect();
        assert_eq!(text.parse::<World>().unwrap().to_string(), rows.join("\n") + "\n");
    }
    assert_eq!("1 2 2\nS#\n*W".parse::<Problem>().unwrap().world, "S#\n*W".parse().unwrap());
}

/// Yields its results in turn, and must not be asked again.
struct Scripted(std::vec::IntoIter<io::Result<&'static str>>);

impl Read for Scripted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().expect("a terminal would wait here")?.as_bytes().read(buffer)
    }
}

#[test]
fn a_source_may_be_interrupted_or_fail_and_is_not_read_past_its_end() {
    let read = |script: Vec<_>| Reader::new().read(BufReader::new(Scripted(script.into_iter())));
    let interrupted = Err(io::ErrorKind::Interrupted.into());
    assert_eq!(read(vec![Ok("S.\n."), interrupted, Ok("W"), Ok("")]).unwrap().world.to_string(), "S.\n.W\n");
    assert_eq!(read(vec![Ok("S"), Ok("")]).unwrap().world.to_string(), "S\n");
    let error = read(vec![Ok("S.\n."), Err(io::Error::other("unplugged"))]).unwrap_err();
    assert_eq!((error.kind(), error.to_string().as_str()), (ReadErrorKind::Io(io::ErrorKind::Other), "unplugged"));
}
