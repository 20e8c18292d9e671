//! Finds the files that make up a bot, so that a tournament can notice a change and no output overwrites one.
//!
//! The search starts from the words of the command line. In each source file that it finds, it then takes every word
//! for the possible name of another. That needs no parser for each language, but it may include a file that is only
//! mentioned. Such a false match can only withhold a verdict. It cannot cause a wrong one.

use std::collections::{BTreeSet, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Bot;

/// The endings that `java Bot`, `python3 -m bot` and `node bot` leave out.
const IMPLIED_ENDINGS: [&str; 4] = ["", ".class", ".py", ".js"];
/// The extensions of source files, in a group for each language.
const LANGUAGES: [&[&str]; 9] =
    [SHELL, &["py"], &["js", "mjs", "cjs", "ts"], &["class"], &["java"], &["go"], &["rb"], &["pl", "pm"], &["lua"]];
const SHELL: &[&str] = &["sh"];
/// A part of an interpreter's name, as found in a `#!` line, with the extension of its scripts.
const INTERPRETERS: [(&str, &str); 6] =
    [("python", "py"), ("node", "js"), ("ruby", "rb"), ("perl", "pl"), ("lua", "lua"), ("sh", "sh")];

impl Bot {
    /// The bot's program, the files that its arguments name, and the source files that those load.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.file_names().into_iter().filter_map(|name| self.locate(&name))
    }

    /// The names under which a tournament stores the checksums of [`files`](Self::files).
    pub(crate) fn file_names(&self) -> BTreeSet<String> {
        if self.is_built_in() {
            return ["nuts".to_owned()].into();
        }
        files_of(self).iter().map(|file| file.display().to_string()).chain([self.program.clone()]).collect()
    }

    /// Returns the path for one of the [`file_names`](Self::file_names). The program of a built-in bot is this one.
    pub(crate) fn locate(&self, name: &str) -> Option<PathBuf> {
        match name {
            _ if self.is_built_in() => env::current_exe().ok(),
            _ if name == self.program => which::which(name).ok(),
            _ => Some(name.into()),
        }
    }
}

fn files_of(bot: &Bot) -> Vec<PathBuf> {
    // An argument may hold a path among other things: `--weights=a.bin`, a class path, or a script for `sh -c`.
    let parts = bot.arguments.iter().flat_map(|word| word.split([' ', '=', ':', ';']).chain([word.as_str()]));
    let words = parts.map(|word| word.strip_prefix("-m").unwrap_or(word)).filter(|word| !word.is_empty());
    let (folders, names): (Vec<_>, Vec<_>) = words.partition(|word| Path::new(word).is_dir());

    let mut files: Vec<_> = names.iter().flat_map(|name| resolve("", name)).collect();
    for folder in &folders {
        // In `java -cp out Bot` the folder is a search path, and in `node bot` it is the bot itself.
        let inside: Vec<_> = names.iter().flat_map(|name| resolve(folder, name)).collect();
        files.extend(if inside.is_empty() { resolve("", folder) } else { inside });
    }
    // Imports are also looked for in the working folder, unless the command names a script such as `bots/main.py`. Such
    // a script imports only from its own folder, whereas a module, a package or a shell script can load files from the
    // working folder.
    let is_script = |name: &&str| is_source(Path::new(name)) && language(Path::new(name)) != Some(SHELL);
    let working_folder = (!names.iter().chain([&&*bot.program]).any(is_script)).then_some("");
    let search_path: Vec<_> = folders.into_iter().chain(working_folder).map(PathBuf::from).collect();

    let mut unread = [files.clone(), vec![bot.program.clone().into()]].concat();
    let mut seen: HashSet<_> = unread.iter().flat_map(fs::canonicalize).collect();
    while let Some(source) = unread.pop() {
        for import in imports(&source, &search_path) {
            if fs::canonicalize(&import).is_ok_and(|real| seen.insert(real)) {
                files.push(import.clone());
                unread.push(import);
            }
        }
    }
    files
}

/// Returns the files that `word` may stand for in `folder`: as a path, as a module such as `org.Bot`, or as a package.
fn resolve(folder: &str, word: &str) -> Vec<PathBuf> {
    let as_module = (!word.contains('/') && !word.starts_with('.')).then(|| word.replace('.', "/"));
    let stems = [word].into_iter().chain(as_module.as_deref());
    let paths = stems.flat_map(|stem| IMPLIED_ENDINGS.map(|ending| Path::new(folder).join(format!("{stem}{ending}"))));
    let files = |path: PathBuf| match path.is_file() {
        true => vec![path],
        false => entries(&path).filter(|entry| is_source(entry)).collect(),
    };
    paths.flat_map(files).collect()
}

/// Returns the files whose names are words of `source`, if they are in its language or it is a shell script that could
/// run them. It looks beside `source`, in the `search_path`, and below those in every folder whose name is such a word.
fn imports(source: &Path, search_path: &[PathBuf]) -> Vec<PathBuf> {
    let Some(own_language) = language(source) else { return Vec::new() };
    let text = String::from_utf8_lossy(&fs::read(source).unwrap_or_default()).into_owned();
    let is_in_name = |character: char| character.is_alphanumeric() || "_-$".contains(character);
    let words: HashSet<_> = text.split(|next| !is_in_name(next)).chain(["__init__"]).collect();

    // Imports such as `../shared` and Python's `..shared` reach the folders above the source's own.
    let parents = (0..4).map(|levels| "../".repeat(levels)).take_while(|up| text.contains(up));
    let packages = source.ancestors().skip(2).filter(|folder| folder.join("__init__.py").is_file()).map(PathBuf::from);
    let starts = parents.map(|up| source.with_file_name(up)).chain(packages).chain(search_path.iter().cloned());
    let mut folders: Vec<_> = starts.map(|folder| (folder, false)).collect();
    let mut imports = Vec::new();
    while let Some((folder, is_package)) = folders.pop() {
        for path in entries(&folder) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if !(words.contains(&*stem) || is_package && ["index", "__main__"].contains(&&*stem)) {
                continue;
            } else if path.is_dir() && !path.is_symlink() {
                folders.push((path, true));
            } else if language(&path) == Some(own_language) || own_language == SHELL && is_runnable(&path) {
                imports.push(path);
            }
        }
    }
    imports
}

/// Lists a folder in a fixed order. The empty path is the working folder.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.map(|entry| folder.join(entry.file_name())).collect::<BTreeSet<_>>().into_iter()
}

fn language(file: &Path) -> Option<&'static [&'static str]> {
    let extension = match file.extension() {
        // Node finds a folder's main script through its `package.json`.
        _ if file.ends_with("package.json") => "js",
        Some(extension) => extension.to_str()?,
        None => extension_by_interpreter(file)?,
    };
    LANGUAGES.into_iter().find(|extensions| extensions.contains(&extension))
}

fn extension_by_interpreter(script: &Path) -> Option<&'static str> {
    let mut start = Vec::new();
    // Opening anything but a regular file, such as a named pipe, could block.
    script.is_file().then(|| fs::File::open(script)?.take(256).read_to_end(&mut start))?.ok()?;
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!")?).lines().next()?.to_owned();
    INTERPRETERS.into_iter().find(|(name, _)| line.contains(name)).map(|(_, extension)| extension)
}

pub(crate) fn is_source(path: &Path) -> bool {
    language(path).is_some() && path.is_file()
}

/// Returns whether `path` is a source file or a compiled program. The latter must be named like one, because on some
/// file systems every file is executable, even a log that the bot writes.
fn is_runnable(path: &Path) -> bool {
    is_source(path)
        || (path.extension().is_none() || path.ends_with("a.out")) && which::which(Path::new(".").join(path)).is_ok()
}
