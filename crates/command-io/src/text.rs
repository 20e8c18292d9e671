//! Text for people: counts in words, and foreign text, such as a name, made safe for where it goes.

use std::fmt::Display;

/// `1 move`, `2 moves`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Spells out control characters other than the line feed, so that foreign text cannot drive the terminal.
pub fn printable(text: &str) -> String {
    spell_out(text, |control| if control == '\n' { control.into() } else { control.escape_default().collect() })
}

/// Spells out every control character, so that a name also stays on its line.
pub fn one_line(text: &str) -> String {
    spell_out(text, |control| control.escape_default().collect())
}

/// A name for a CSV cell: on one line, and behind a `'` if a spreadsheet would take it for a formula.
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

/// The same JSON, with escapes for the control characters that JSON allows in a string but a terminal obeys.
pub fn printable_json(json: &str) -> String {
    spell_out(json, |control| if control < ' ' { control.into() } else { format!("\\u{:04x}", u32::from(control)) })
}

fn spell_out(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        // The ranges reverse the direction of the text that follows.
        if character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown += &spell(character);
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
