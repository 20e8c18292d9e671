//! The file of `judge --case`. It may be untidy, since the program gets it in the contest's format.

use std::io::Read;
use std::path::Path;

use anyhow::Context;
use command_io::{BadInput, Input, Place, note};
use screamers_contest::Case;
use screamers_core::{Note, Reader, Reading};

use crate::source_args::bad_input;

/// How much of the file is kept, to find its header in.
const START: u64 = 1 << 20;
/// How many characters of a line are shown on each side of a fault.
const AROUND: usize = 36;

/// The file's name and its case.
pub(crate) fn read(path: &Path) -> anyhow::Result<(String, Case)> {
    let Input { name, mut bytes } = Input::open(Some(path))?;
    let mut start = Vec::new();
    bytes.by_ref().take(START).read_to_end(&mut start).with_context(|| format!("cannot read {name}"))?;
    let reading = Reader::new().read(start.chain(bytes)).map_err(|error| bad_input(&name, &error))?;
    let (cause, place) = match reading.turns.map(|turns| (turns, Case::new(turns, &reading.world))) {
        Some((_, Ok(case))) => {
            reading.notes.iter().for_each(|message| note(format_args!("{name}, {message}")));
            return Ok((name, case));
        }
        // The error's own place is in the tidied text.
        Some((turns, Err(error))) if error.line == 1 => (error.cause, beyond_limits(&start, &reading, turns)),
        Some((_, Err(error))) => (error.cause, first_ground(&reading)),
        None => {
            let place = lines(&start, &reading).find(|line| !line.1.is_empty()).map(|(line, text)| at(line, &text, 0));
            ("it has no header `turns rows columns`".to_owned(), place)
        }
    };
    Err(BadInput { file: name, cause: format!("this is no contest input: {cause}"), place }.into())
}

fn first_ground(reading: &Reading) -> Option<Place> {
    reading.notes.iter().find_map(|note| {
        let Note::FreshWorld { place } = note else { return None };
        Some(Place { line: place.line, column: place.column, excerpt: place.excerpt.clone(), offset: place.offset })
    })
}

/// The first of the header's numbers that is out of range, in whatever order and on however many lines they stand.
fn beyond_limits(start: &[u8], reading: &Reading, turns: u64) -> Option<Place> {
    let (rows, columns) = (reading.world.rows(), reading.world.columns());
    let side = if rows > Case::MAX_SIDE { rows } else { columns } as u64;
    let (wanted, earlier) =
        if (1..=Case::MAX_TURNS).contains(&turns) { (side, usize::from(side == turns)) } else { (turns, 0) };
    let digit = |found: &char| found.to_digit(10).or(('０'..='９').position(|wide| wide == *found).map(|n| n as u32));
    let mut places = lines(start, reading).flat_map(|(line, text)| {
        let (mut index, mut places) = (0, Vec::new());
        for word in text.chunk_by(|left, right| digit(left).is_some() == digit(right).is_some()) {
            let value =
                word.iter().try_fold(0_u64, |sum, found| sum.checked_mul(10)?.checked_add(digit(found)?.into()));
            places.extend((value == Some(wanted)).then(|| at(line, &text, index)));
            index += word.len();
        }
        places
    });
    places.nth(earlier)
}

/// The lines that are no titles, with their numbers.
fn lines(start: &[u8], reading: &Reading) -> impl Iterator<Item = (usize, Vec<char>)> {
    // A header is all but always ASCII, which UTF-16 and UTF-32 only pad with zeros.
    let text = String::from_utf8_lossy(start).replace('\0', "").replace("\r\n", "\n");
    let lines = text.trim_start_matches(['\u{feff}', char::REPLACEMENT_CHARACTER]).split(['\n', '\r']);
    let lines: Vec<_> = lines.map(|line| line.chars().collect()).collect();
    let is_title =
        |line| reading.notes.iter().any(|it| matches!(it, Note::SkippedTitle { place } if place.line == line));
    (1..).zip(lines).filter(move |(line, _)| !is_title(*line))
}

fn at(line: usize, text: &[char], index: usize) -> Place {
    let offset = index.min(AROUND);
    Place { line, column: index + 1, excerpt: text[index - offset..].iter().take(2 * AROUND).collect(), offset }
}
