//! The inputs and outputs of one command, checked against one another.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::bail;

use super::output::Output;
use crate::file::identity::Identity;
use crate::text::one_line;

/// Opens a command's outputs, and refuses one that would overwrite an input or another output, by any path or link.
///
/// A closed stdout normally ends a command. Once an output other than stdout is open, further writes to a closed
/// stdout are discarded instead, so that the command can complete the other output.
#[derive(Debug, Default)]
pub struct Files {
    /// The name of each input.
    inputs: HashMap<Identity, String>,
    /// The role of each output.
    outputs: HashMap<Identity, String>,
    /// The role of the output that goes to stdout.
    on_stdout: Option<String>,
    has_other_outputs: Arc<AtomicBool>,
}

impl Files {
    /// Returns an empty set of files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file that the command reads. `None` and `-` mean stdin.
    #[must_use]
    pub fn input(mut self, path: Option<&Path>) -> Self {
        let (name, identity) = match path.filter(|path| *path != "-") {
            Some(path) => (one_line(&path.to_string_lossy()), Identity::of(path)),
            None => ("on stdin".to_owned(), Identity::of_open(io::stdin())),
        };
        if let Some(identity @ Identity::Existing(..)) = identity {
            self.inputs.entry(identity).or_insert(name);
        }
        self
    }

    /// Adds several inputs. Words that name no file are ignored, so a program's whole command line can be given.
    #[must_use]
    pub fn inputs(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, |files, path| files.input(Some(path.as_ref())))
    }

    /// Returns whether an output to `path` would overwrite an input.
    pub fn is_input(&self, path: Option<&Path>) -> bool {
        identity_of(path).is_some_and(|output| self.inputs.contains_key(&output))
    }

    /// Checks and records an output without opening it. Errors call it by its `role`, such as `--plot` or `the table`.
    pub fn reserve(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<()> {
        let Some(identity) = identity_of(path) else { return Ok(()) };
        if let Some(name) = self.inputs.get(&identity) {
            bail!("{role} would overwrite the input {name}; name another file");
        }
        if let Some(other) = self.outputs.insert(identity, role.to_owned()) {
            bail!("{other} and {role} name the same file, so one would be lost");
        }
        Ok(())
    }

    /// [Reserves](Self::reserve) an output, and opens it as [`Output::create`] does.
    pub fn create(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<Output> {
        self.reserve(role, path)?;
        if !Output::means_stdout(path) {
            self.has_other_outputs.store(true, Ordering::Relaxed);
            return Ok(Output::create(path)?);
        }
        if let Some(other) = self.on_stdout.replace(role.to_owned()) {
            bail!("{other} and {role} cannot both go to stdout");
        }
        Ok(Output::stdout(Arc::clone(&self.has_other_outputs))?)
    }

    /// Calls [`create`](Self::create) for an option such as `--plot`, and returns `None` if the option was left out.
    pub fn create_if_given(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<Option<Output>> {
        path.map(|path| self.create(role, Some(path))).transpose()
    }

    /// Like [`create`](Self::create), for a later version of an input, which may replace that input.
    pub fn update(&mut self, role: &str, path: &Path) -> anyhow::Result<Output> {
        let input = identity_of(Some(path)).and_then(|identity| self.inputs.remove_entry(&identity));
        let output = self.create(role, Some(path))?;
        if let Some((identity, name)) = input {
            // Writing through a descriptor would append to the input, and so damage it.
            if !output.is_draft() {
                bail!("{role} would be appended to the input {name}; give the file's name instead of a redirection");
            }
            self.inputs.insert(identity, name);
        }
        Ok(output)
    }
}

fn identity_of(output: Option<&Path>) -> Option<Identity> {
    output.filter(|path| *path != "-").map_or_else(|| Identity::of_open(io::stdout()), Identity::of)
}
