//! Finds the grid in a program's output, which may also have prompts, debug text and separators.

use crate::case::{Grid, TILES};
use crate::compare::Comparison;
use crate::fault::Fault;

const SEPARATORS: &str = " \t,'\"[]|";
/// How many characters of *stray* text, which is any text outside the grid, a report quotes.
const QUOTED: usize = 50;
const WORDS_OF_A_PROMPT: [&str; 4] = ["enter ", "please", "how many", "?"];

/// Returns the last grid of this size in the output, and the faults in how it was printed. This function does not know
/// the answer, so it cannot pick lines merely because they happen to be right.
pub(super) fn read(output: &[u8], rows: usize, columns: usize) -> Option<(Grid, Vec<Fault>)> {
    let lines: Vec<_> = Comparison::Lenient.lines(output).into_iter().map(String::from_utf8_lossy).collect();
    let lines: Vec<&str> = lines.iter().map(AsRef::as_ref).collect();
    find(&lines, rows, columns, Spelling::Strict)
        .or_else(|| find(&lines, rows, columns, Spelling::Loose))
        .or_else(|| find_on_one_line(&lines, rows, columns))
}

/// Returns the faults that matter only to an exact comparison.
pub(super) fn white_space_faults(output: &[u8]) -> Vec<Fault> {
    let lines = Comparison::Exact.lines(output);
    let ends_tidily = |line: &&[u8]| line.strip_suffix(b"\n") == Some(line.trim_ascii_end());
    let is_empty = |line: &&[u8]| line.ends_with(b"\n") && line.trim_ascii().is_empty();
    let faults = [
        lines[Comparison::Lenient.lines(output).len()..].iter().any(is_empty).then_some(Fault::EmptyLines),
        (!lines.iter().all(ends_tidily)).then_some(Fault::LineEnds),
    ];
    faults.into_iter().flatten().collect()
}

fn find_on_one_line(lines: &[&str], rows: usize, columns: usize) -> Option<(Grid, Vec<Fault>)> {
    // A C program whose rows lack a terminating zero also prints the whole grid on its first line, but goes on to print
    // more lines of tiles. That is an overrun and not this fault.
    let of_tiles = lines.iter().filter(|line| !line.is_empty() && line.chars().all(|found| TILES.contains(found)));
    if of_tiles.count() > 1 {
        return None;
    }
    let (line, mut faults) = find(lines, 1, rows * columns, Spelling::Loose)?;
    faults.push(Fault::OneLine);
    Some((line[0].chunks(columns).map(<[char]>::to_vec).collect(), faults))
}

/// A line that ends in a row of the grid.
struct Row<'a> {
    number: usize,
    /// The text before the tiles, such as a prompt.
    label: &'a str,
    text: &'a str,
}

/// What a row may hold.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    /// A row has only tiles.
    Strict,
    /// A row may also have separators and lower-case animals.
    Loose,
}

/// Returns the last `rows` lines that are rows of the grid, and the faults that they and the other lines show.
fn find(lines: &[&str], rows: usize, columns: usize, spelling: Spelling) -> Option<(Grid, Vec<Fault>)> {
    let candidates = lines.iter().enumerate().filter_map(|(number, line)| Row::new(number, line, columns, spelling));
    let (mut chosen, mut labelled): (Vec<_>, Vec<_>) = candidates.partition(|row| row.label.is_empty());
    chosen.drain(..chosen.len().saturating_sub(rows));
    // A prompt without a newline shares its line with a row, so labelled lines fill up the missing rows. Those whose
    // label ends in a letter or a tile come last, because their "tiles" are probably the dots that end a sentence.
    labelled.sort_by_key(|row| row.label.ends_with(|last: char| last.is_alphabetic() || TILES.contains(last)));
    chosen.extend(labelled.into_iter().take(rows - chosen.len()));
    chosen.sort_by_key(|row| row.number);
    if chosen.len() < rows {
        return None;
    }

    let mut strays: Vec<_> = lines.iter().map(|line| Some(*line)).collect();
    for row in &chosen {
        strays[row.number] = Some(row.label).filter(|label| !label.is_empty());
    }
    let is_all_above = strays[chosen[0].number + 1..].iter().flatten().all(|text| text.is_empty());
    let mut faults = name_strays(&strays.into_iter().flatten().collect::<Vec<_>>(), is_all_above);
    let holds = |characters: &str| chosen.iter().any(|row| row.text.contains(|found| characters.contains(found)));
    faults.extend(holds(SEPARATORS).then_some(Fault::Separators));
    faults.extend(holds("sw").then_some(Fault::LowerCase));
    let tiles = |row: &Row| row.text.to_uppercase().chars().filter(|tile| TILES.contains(*tile)).collect();
    Some((chosen.iter().map(tiles).collect(), faults))
}

impl<'a> Row<'a> {
    /// Returns the row that ends `line`, or `None` if it does not end in `columns` tiles.
    fn new(number: usize, line: &'a str, columns: usize, spelling: Spelling) -> Option<Self> {
        let is_loose = spelling == Spelling::Loose;
        let is_tile = |found: char| TILES.contains(found) || is_loose && "sw".contains(found);
        let is_foreign = |found: char| !TILES.contains(found.to_ascii_uppercase()) && !SEPARATORS.contains(found);
        let end = line.char_indices().rev().filter(|(_, found)| !(is_loose && SEPARATORS.contains(*found)));
        let (start, _) = end.take_while(|(_, found)| is_tile(*found)).nth(columns - 1)?;
        let (label, text) = line.split_at(start);
        if label.chars().all(|found| is_loose && SEPARATORS.contains(found)) {
            return Some(Self { number, label: "", text: line });
        }
        // If the label is only more tiles, the line is a row of another width.
        label.contains(is_foreign).then_some(Self { number, label, text })
    }
}

/// Returns the faults that the text outside the grid shows. `is_all_above` says whether none of it follows the first
/// row, which is how prompts and headings look.
fn name_strays(strays: &[&str], is_all_above: bool) -> Vec<Fault> {
    let texts: Vec<_> = strays.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).collect();
    let is_label = |text: &&str| text.ends_with([':', '>']) && !text.contains(|found: char| found.is_ascii_digit());
    let are_all_labels = is_all_above && texts.iter().all(is_label);
    let is_prompt = |text: &str| {
        let text = text.to_lowercase();
        let looks_like_one = are_all_labels || is_all_above && text.starts_with("input");
        let shows_values = text.contains("debug") || text.contains('=');
        !shows_values && (looks_like_one || WORDS_OF_A_PROMPT.iter().any(|word| text.contains(word)))
    };
    let quote = |text: &&str| {
        let dots = if text.chars().count() > QUOTED { "..." } else { "" };
        format!("{text:.QUOTED$}{dots}")
    };
    let faults = [
        texts.iter().find(|text| is_prompt(text)).map(quote).map(Fault::Prompt),
        texts.iter().find(|text| !is_prompt(text)).map(quote).map(Fault::DebugText),
        (texts.is_empty() && !strays.is_empty()).then_some(Fault::EmptyLines),
    ];
    faults.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::text_of;

    fn names(output: &str, rows: usize, columns: usize) -> Option<(String, Vec<&'static str>)> {
        let (grid, faults) = read(output.as_bytes(), rows, columns)?;
        Some((text_of(&grid), faults.iter().map(Into::into).collect()))
    }

    #[test]
    fn the_grid_is_found_however_it_is_printed() {
        for (output, faults) in [
            ("S. \r\n#W", &[][..]),
            ("Enter T, N and M: S.\n#W\n", &["prompt"]),
            ("입력: S.\n#W\n", &["prompt"]),
            ("Enter row 1:\nEnter row 2:\nS.\n#W\n", &["prompt"]),
            ("Turns:\nGrid:\nS.\n#W\n", &["prompt"]),
            ("Turn 1:\nS.\n#W\n", &["debug-text"]),
            ("Size? turn 1\n..\n..\n\nS.\n#W\n", &["prompt", "debug-text"]),
            ("..\n..\nS.\n#W\n", &["debug-text"]),
            ("S.\n#W\nDone...\n", &["debug-text"]),
            ("0: S.\n1: #W\n", &["debug-text"]),
            ("S.\n#W\n\n", &[]),
            ("S.\n\n#W\n\n", &["empty-lines"]),
            ("S . \n# W \n", &["separators"]),
            (" S.\n #W\n", &["separators"]),
            ("[['S', '.'], ['#', 'W']]\n", &["separators", "one-line"]),
            ("s.\n#w\n", &["lower-case"]),
        ] {
            assert_eq!(names(output, 2, 2), Some(("S.\n#W\n".to_owned(), faults.to_vec())), "{output:?}");
        }
    }

    #[test]
    fn a_full_stop_is_not_taken_for_a_grid_of_one_tile() {
        assert_eq!(names("Reading...\nResult: #\nDone.\n", 1, 1).unwrap().0, "#\n");
    }

    #[test]
    fn a_grid_of_another_shape_or_with_other_tiles_is_none() {
        for output in ["", "S.\n", "S..\n#W.\n", "S.\nGW\n", "S.#W\n#W\n", "S\n.\n#\nW\n"] {
            assert_eq!(names(output, 2, 2), None, "{output:?}");
        }
    }
}
