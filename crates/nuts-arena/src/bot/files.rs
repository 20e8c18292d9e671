//! The files that make up a bot, as far as its command line shows them.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use super::Bot;

/// What `java Bot`, `python3 -m bot` and `node bot` leave out.
const IMPLIED_EXTENSIONS: [&str; 3] = ["class", "py", "js"];

impl Bot {
    /// Its program and each file that its arguments name, under the word for it. A built-in bot's program is this one.
    pub fn files(&self) -> BTreeMap<String, PathBuf> {
        let Some(line) = self.command_line() else {
            return env::current_exe().into_iter().map(|program| ("nuts".to_owned(), program)).collect();
        };
        // An argument may hold a path among other things: `--weights=a.bin`, a class path, a script for `sh -c`.
        let parts = line.arguments.iter().flat_map(|word| word.split([' ', '=', ':', ';']).chain([word.as_str()]));
        let words: Vec<_> = parts.filter(|word| !word.is_empty()).collect();
        let folders: Vec<_> = words.iter().filter(|word| Path::new(word).is_dir()).chain([&""]).collect();
        let modules =
            words.iter().flat_map(|word| IMPLIED_EXTENSIONS.map(|end| format!("{}.{end}", word.replace('.', "/"))));
        let modules = modules.flat_map(|module| folders.iter().map(move |folder| Path::new(folder).join(&module)));
        let files = words.iter().map(PathBuf::from).chain(modules).filter(|file| file.is_file());
        let program = which::which(&line.program).ok().map(|program| (line.program.clone(), program));
        files.map(|file| (file.display().to_string(), file)).chain(program).collect()
    }
}
