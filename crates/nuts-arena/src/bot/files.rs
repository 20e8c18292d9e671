//! The files that make up a bot, as far as its command line and its scripts name them.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Bot;

/// What `java Bot`, `python3 -m bot` and `node bot` leave out.
const IMPLIED_EXTENSIONS: [&str; 3] = ["class", "py", "js"];
/// The kinds of file that load others of their kind when they run.
const SCRIPT_EXTENSIONS: [&str; 9] = ["class", "py", "js", "mjs", "ts", "sh", "rb", "pl", "lua"];

impl Bot {
    /// Its program, each file that its arguments name, and their modules, each under the word for it. A built-in bot's
    /// program is this one.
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
        let named = |file: PathBuf| (file.display().to_string(), file);
        let mut files: BTreeMap<_, _> = files.map(named).chain(program).collect();
        let mut unread: Vec<_> = files.values().cloned().collect();
        let mut seen: HashSet<_> = unread.iter().flat_map(fs::canonicalize).collect();
        // A program's path is absolute, and a module's word must not change when the folder moves.
        let here = env::current_dir().unwrap_or_default();
        while let Some(script) = unread.pop() {
            for module in modules_of(script.strip_prefix(&here).unwrap_or(&script)) {
                if fs::canonicalize(&module).is_ok_and(|real| seen.insert(real)) {
                    files.extend([named(module.clone())]);
                    unread.push(module);
                }
            }
        }
        files
    }
}

/// The files of a script's own kind whose names are words of it, beside it or in a folder that it names too.
///
/// This needs no parser for each language. A name that is only mentioned costs a call at worst, and never gives a wrong one.
fn modules_of(script: &Path) -> Vec<PathBuf> {
    let Some(kind) = script.extension().filter(|kind| SCRIPT_EXTENSIONS.iter().any(|known| kind == known)) else {
        return Vec::new();
    };
    let text = String::from_utf8_lossy(&fs::read(script).unwrap_or_default()).into_owned();
    let in_name = |character: char| character.is_alphanumeric() || "_-$".contains(character);
    let words: HashSet<_> = text.split(|next| !in_name(next)).chain(["__init__"]).collect();
    let mut folders = vec![script.with_file_name("")];
    let mut modules = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten() {
            let path = folder.join(entry.file_name());
            if !path.file_stem().is_some_and(|stem| words.contains(&*stem.to_string_lossy())) {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if path.extension() == Some(kind) {
                modules.push(path);
            }
        }
    }
    modules
}
