//! The judge's cases as files, for other judges.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use command_io::one_line;

use super::{known, package, suite};

/// How a judging system wants its files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// `NAME.in` and `NAME.out`, for `oj test`.
    Oj,
    /// `NAME.in` and `NAME.ans` under `data/sample` and `data/secret`.
    Kattis,
    /// A whole problem in Kattis's legacy format: that data with no input twice, a statement, a validator and solutions.
    KattisPackage,
}

/// Inputs and answers that catch every common mistake.
#[derive(Clone, Copy, Debug)]
pub struct TestSet {
    /// Where the files go and what they are called.
    pub layout: Layout,
    /// The seed of the random cases.
    pub seed: u64,
    /// How many random cases follow the fixed ones.
    pub random_cases: usize,
}

/// Why a test set was not written. Nothing of it is left.
#[derive(Debug, thiserror::Error)]
pub enum TestSetError {
    /// Old tests must not be lost, nor mixed with the new.
    #[error("{} is not empty; give a new or an empty folder", one_line(&.0.to_string_lossy()))]
    NotEmpty(PathBuf),
    /// A file or a folder could not be made.
    #[error("cannot write {}", one_line(&.0.to_string_lossy()))]
    Write(PathBuf, #[source] io::Error),
    /// The `cancel` flag was raised.
    #[error("interrupted")]
    Cancelled,
}

impl TestSet {
    /// Writes all of the set into a new or empty folder, or none of it. Returns the number of cases.
    pub fn write(&self, folder: &Path, cancel: &AtomicBool) -> Result<usize, TestSetError> {
        let mut made = Made(Vec::new());
        made.folder(folder)?;
        if fs::read_dir(folder).map_err(at(folder))?.next().is_some() {
            return Err(TestSetError::NotEmpty(folder.to_owned()));
        }
        let is_package = self.layout == Layout::KattisPackage;
        if is_package {
            package::files().try_for_each(|(path, text)| made.file(&folder.join(path), &text))?;
        }
        let mut seen = HashSet::new();
        let cases = suite::cases(self.seed, self.random_cases);
        let mut count = 0;
        // Judges sort names as text.
        let width = suite::count(self.random_cases).to_string().len();
        let samples = known::samples().len();
        for (name, case) in cases.filter(|(_, case)| !is_package || seen.insert(case.to_string())) {
            if cancel.load(Ordering::Relaxed) {
                return Err(TestSetError::Cancelled);
            }
            count += 1;
            let (place, extension) = match self.layout {
                Layout::Oj => (folder.to_owned(), "out"),
                _ => (folder.join("data").join(if count <= samples { "sample" } else { "secret" }), "ans"),
            };
            let name = if is_package { suite::neutral(name) } else { name };
            made.file(&place.join(format!("{count:0width$}-{name}.in")), &case.to_string())?;
            made.file(&place.join(format!("{count:0width$}-{name}.{extension}")), &case.answer())?;
        }
        made.0.clear();
        Ok(count)
    }
}

/// The files and folders made so far, which a drop removes: half a set would pass wrong programs.
struct Made(Vec<PathBuf>);

impl Made {
    fn folder(&mut self, folder: &Path) -> Result<(), TestSetError> {
        let missing: Vec<_> = folder.ancestors().take_while(|path| *path != Path::new("") && !path.exists()).collect();
        for path in missing.into_iter().rev() {
            // `new/..` comes to exist along with `new`.
            if !path.is_dir() {
                fs::create_dir(path).map_err(at(path))?;
                self.0.push(path.to_owned());
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, text: &str) -> Result<(), TestSetError> {
        path.parent().map_or(Ok(()), |folder| self.folder(folder))?;
        let mut file = File::create_new(path).map_err(at(path))?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes()).map_err(at(path))
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> TestSetError {
    |error| TestSetError::Write(path.to_owned(), error)
}
