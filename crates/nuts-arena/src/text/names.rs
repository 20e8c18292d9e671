//! Long names, shortened so that they still differ. Lengths are in a terminal's columns.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::one_line;

/// The widest name in a table.
pub(crate) const NAME_WIDTH: usize = 40;
const GAP: &str = "...";
/// Pieces that are any shorter say nothing.
const SHORTEST_PIECE: usize = 4;

/// Each name on one line of at most `most` columns, and no two alike.
pub(crate) fn short_names(names: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> Vec<String> {
    let full: Vec<_> = names.into_iter().map(|name| one_line(name.as_ref())).collect();
    let ends: Vec<_> = full.iter().map(|name| abridged(name, most)).collect();
    let telling = |(name, short): (&String, &String)| {
        let twins = full.iter().zip(&ends).filter(|&(other, end)| end == short && other != name);
        let forks: BTreeSet<_> = twins.map(|(other, _)| common_start(name, other)).collect();
        if forks.is_empty() { short.clone() } else { around(name, &forks, most) }
    };
    let short: Vec<_> = full.iter().zip(&ends).map(telling).collect();
    let is_unique = |name: &String| short.iter().filter(|&other| other == name).count() == 1;
    let numbered = |seat: usize| {
        let number = format!(" [{}]", seat + 1);
        abridged(&full[seat], most - number.len()) + &number
    };
    short.iter().enumerate().map(|(seat, name)| if is_unique(name) { name.clone() } else { numbered(seat) }).collect()
}

/// The start and the end of a text that is wider than `most`. A path or a command says more at its end.
pub(crate) fn abridged(text: &str, most: usize) -> String {
    let (whole, room) = (width(text.chars()), most - GAP.len());
    if whole <= most { text.to_owned() } else { pieces(text, &[0..room / 3, whole - (room - room / 3)..whole]) }
}

/// The start, the end, and a piece round each of the first columns at which the name forks from others.
fn around(name: &str, forks: &BTreeSet<usize>, most: usize) -> String {
    let whole = width(name.chars());
    if whole <= most {
        return name.to_owned();
    }
    let count = (forks.len() + 2).min((most + GAP.len()) / (SHORTEST_PIECE + GAP.len())).max(2);
    let length = (most + GAP.len()) / count - GAP.len();
    let middles = forks.iter().take(count - 2).map(|fork| fork.saturating_sub(length / 2));
    let starts = middles.chain([0, whole - length]);
    pieces(name, &starts.map(|start| start..start + length).collect::<Vec<_>>())
}

/// The characters that lie within the `kept` columns, with a mark for each gap.
fn pieces(text: &str, kept: &[Range<usize>]) -> String {
    let (mut shown, mut column, mut is_kept) = (String::new(), 0, true);
    for character in text.chars() {
        let (end, was_kept) = (column + width([character]), is_kept);
        // An accent goes with its letter.
        if end > column {
            is_kept = kept.iter().any(|piece| piece.start <= column && end <= piece.end);
        }
        if is_kept {
            shown.push(character);
        } else if was_kept {
            shown += GAP;
        }
        column = end;
    }
    shown
}

fn common_start(a: &str, b: &str) -> usize {
    width(a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a))
}

fn width(characters: impl IntoIterator<Item = char>) -> usize {
    characters.into_iter().map(|character| character.width().unwrap_or(1)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_ends_and_the_places_where_it_differs() {
        let path = |version| format!("/home/someone/contest/bots/{version}/target/x86_64-linux/release/bot");
        assert_eq!(short_names([path("old"), "route".into()], 30), ["/home/som...-linux/release/bot", "route"]);
        assert_eq!(
            short_names([path("old"), path("new")], 30),
            ["/home/so...ots/old/...ease/bot", "/home/so...ots/new/...ease/bot"]
        );
    }

    #[test]
    fn names_fit_and_differ_wherever_their_differences_lie() {
        for (filler, most) in [("a", 40), ("松", 40), ("e\u{301}", 14), ("\u{1b}", 24)] {
            let name = |bits: usize| (0..6).map(|bit| format!("{}{}", filler.repeat(9), bits >> bit & 1)).collect();
            let names: Vec<String> = (0..64).map(name).collect();
            let short = short_names(&names, most);
            assert_eq!(short.iter().collect::<BTreeSet<_>>().len(), 64);
            assert!(short.iter().all(|name| width(name.chars()) <= most), "{short:?}");
        }
    }
}
