//! Text for people to read: plurals, and escaping for untrusted text such as a file name.

use std::fmt::Display;

/// Returns a count with its noun, such as `1 move` or `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Escapes all control characters except the line feed, so that untrusted text cannot send commands to a terminal.
pub fn printable(text: &str) -> String {
    escape_controls(text, |control| if control == '\n' { control.into() } else { control.escape_default().collect() })
}

/// Like [`printable`], but also escapes line feeds, so that a name stays on one line.
pub fn one_line(text: &str) -> String {
    escape_controls(text, |control| control.escape_default().collect())
}

/// Prepares a name for a CSV cell. It is put on one line, after a `'` if a spreadsheet would read it as a formula.
///
/// Quoting is left to the CSV writer. Numbers must not pass through here, since a negative one would become text.
pub fn csv_text(text: &str) -> String {
    let text = one_line(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

/// Returns equivalent JSON that is safe to print. JSON allows some control characters in a string that a terminal obeys.
pub fn printable_json(json: &str) -> String {
    escape_controls(
        json,
        |control| if control < ' ' { control.into() } else { format!("\\u{:04x}", u32::from(control)) },
    )
}

fn escape_controls(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        // The two ranges are the bidirectional controls, which can make a terminal show text in a different order.
        if character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown += &escape(character);
        } else {
            shown.push(character);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_character_reaches_a_terminal() {
        let name = "é\x1b[2J\u{9b}\u{202e}\n";
        assert_eq!(printable(name), "é\\u{1b}[2J\\u{9b}\\u{202e}\n");
        assert_eq!([one_line(name), csv_text(name)], ["é\\u{1b}[2J\\u{9b}\\u{202e}\\n"; 2]);
        assert_eq!(printable_json("[\n\t\"é\u{9b}\x7f\"]"), "[\n\t\"é\\u009b\\u007f\"]");
    }

    #[test]
    fn only_what_could_be_a_formula_is_marked_as_text() {
        for formula in ["=1+1", "+1", "-a1", "@SUM(A1)", " =1", "＝1"] {
            assert_eq!(csv_text(formula), format!("'{formula}"));
        }
        for name in ["gen-1", "./bot --depth=2", "a@b", ""] {
            assert_eq!(csv_text(name), name);
        }
        assert_eq!(csv_text("\t=1"), "\\t=1");
    }
}
