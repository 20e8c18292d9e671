//! Quotes the words of a command that the user can paste into a POSIX shell.

use command_io::one_line;

/// Quotes `word` so that a shell gives it back unchanged. Control characters are written as escapes for `printf`, so
/// that printing the command cannot drive a terminal.
pub(crate) fn shell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-+.,/:=@".contains(c);
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        word.to_owned()
    } else if one_line(word) == word {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        let spelled = |byte: u8| match char::from(byte) {
            plain if is_plain(plain) || plain == ' ' => plain.to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("\"$(printf '{}')\"", word.bytes().map(spelled).collect::<String>())
    }
}
