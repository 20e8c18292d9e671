//! Writes the judge's cases as files, for other judging systems.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, ensure};
use command_io::one_line;

use crate::package;
use crate::small_cases::samples;
use crate::suite::{Suite, neutral_name};

/// The most random cases in a test set. That many take under a gigabyte of disk.
pub const MOST_RANDOM_CASES: u64 = 100_000;
/// Kattis's default checker would accept `s` for `S`. A whole package sets this flag in its `problem.yaml` instead.
const CHECKER_FLAGS: &str = "output_validator_flags: case_sensitive\n";

/// How a judging system wants its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// NAME.in and NAME.out
    Oj,
    /// NAME.in and NAME.ans in data/sample and data/secret
    Kattis,
    /// A whole problem for Kattis or DOMjudge, with a statement, a validator and solutions
    KattisPackage,
}

/// Writes a test set into a new or empty folder, and returns the number of cases. After an error, it removes all that
/// it has written. It does the same and returns `None` if `cancel` is raised.
pub fn write_test_set(
    folder: &Path,
    layout: Layout,
    suite: Suite,
    cancel: &AtomicBool,
) -> anyhow::Result<Option<usize>> {
    let mut draft = Draft { made: Vec::new() };
    draft.create_folder(folder)?;
    let is_empty = fs::read_dir(folder).with_context(cannot_write(folder))?.next().is_none();
    ensure!(is_empty, "{} is not empty; give a new or an empty folder", one_line(&folder.to_string_lossy()));
    let is_package = layout == Layout::KattisPackage;
    if is_package {
        package::files().iter().try_for_each(|(path, text)| draft.create_file(&folder.join(path), text))?;
    }
    let mut seen = HashSet::new();
    let cases = suite.named_cases().filter(|(_, case)| !is_package || seen.insert(case.to_string()));
    // Judging systems sort file names as text, so the numbers are padded with zeros.
    let width = suite.count().to_string().len();
    let sample_count = samples().len();
    let mut number = 0;
    for (name, case) in cases {
        if cancel.load(Ordering::Relaxed) {
            return Ok(None);
        }
        number += 1;
        let (subfolder, extension) = match layout {
            Layout::Oj => ("", "out"),
            _ if number <= sample_count => ("data/sample", "ans"),
            _ => ("data/secret", "ans"),
        };
        let name = if is_package { neutral_name(name) } else { name };
        let stem = folder.join(subfolder).join(format!("{number:0width$}-{name}"));
        draft.create_file(&stem.with_extension("in"), &case.to_string())?;
        draft.create_file(&stem.with_extension(extension), &case.answer())?;
    }
    if layout == Layout::Kattis {
        draft.create_file(&folder.join("data/testdata.yaml"), CHECKER_FLAGS)?;
    }
    draft.made.clear();
    Ok(Some(number))
}

/// An unfinished test set. Dropping it removes its files and folders, because half a set would accept wrong programs.
struct Draft {
    made: Vec<PathBuf>,
}

impl Draft {
    fn create_folder(&mut self, folder: &Path) -> anyhow::Result<()> {
        let missing: Vec<_> = folder.ancestors().take_while(|path| *path != Path::new("") && !path.exists()).collect();
        for path in missing.into_iter().rev() {
            // A path such as `new/..` was missing at first, but exists once `new` has been created.
            if !path.is_dir() {
                fs::create_dir(path).with_context(cannot_write(path))?;
                self.made.push(path.to_owned());
            }
        }
        Ok(())
    }

    fn create_file(&mut self, path: &Path, text: &str) -> anyhow::Result<()> {
        path.parent().map_or(Ok(()), |folder| self.create_folder(folder))?;
        let mut file = File::create_new(path).with_context(cannot_write(path))?;
        self.made.push(path.to_owned());
        file.write_all(text.as_bytes()).with_context(cannot_write(path))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

fn cannot_write(path: &Path) -> impl FnOnce() -> String {
    || format!("cannot write {}", one_line(&path.to_string_lossy()))
}
