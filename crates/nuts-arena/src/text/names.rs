//! Shortens long names so that they still differ. Lengths are measured in a terminal's columns.

use command_io::one_line;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The widest name in a table.
pub(crate) const NAME_WIDTH: usize = 40;
const GAP: &str = "...";

/// Returns each name on one line of at most `most` columns. Names that would still look alike get their number, as in
/// `[2]`.
pub(crate) fn short_names(names: impl IntoIterator<Item = impl AsRef<str>>, most: usize) -> Vec<String> {
    let full: Vec<_> = names.into_iter().map(|name| one_line(name.as_ref())).collect();
    let short: Vec<_> = full.iter().map(|name| abridged(name, most)).collect();
    let numbered = |seat: usize| {
        let number = format!(" [{}]", seat + 1);
        abridged(&full[seat], most - number.len()) + &number
    };
    let is_unique = |name: &String| short.iter().filter(|&other| other == name).count() == 1;
    short.iter().enumerate().map(|(seat, name)| if is_unique(name) { name.clone() } else { numbered(seat) }).collect()
}

/// Cuts out the middle of a text that is wider than `most`. More of the end is kept, because that says most about a
/// path or a command.
pub(crate) fn abridged(text: &str, most: usize) -> String {
    if text.width() <= most {
        return text.to_owned();
    }
    let room = most - GAP.len();
    [text.unicode_truncate(room / 3).0, GAP, text.unicode_truncate_start(room - room / 3).0].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_fit_and_differ_wherever_their_differences_lie() {
        for (filler, most) in [("a", 40), ("松", 40), ("e\u{301}", 14), ("\u{1b}", 24)] {
            let name = |bits: usize| (0..6).map(|bit| format!("{}{}", filler.repeat(9), bits >> bit & 1)).collect();
            let names: Vec<String> = (0..64).map(name).collect();
            let short = short_names(&names, most);
            assert_eq!(short.iter().collect::<std::collections::HashSet<_>>().len(), 64);
            assert!(short.iter().all(|name| name.width() <= most), "{short:?}");
        }
    }
}
