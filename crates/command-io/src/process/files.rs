//! The inputs and outputs of one command, checked against one another.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::bail;

use super::output::Output;
use crate::file::identity::Identity;
use crate::text::one_line;

/// Opens a command's outputs, and refuses one that would destroy an input or another output, by any path or link.
///
/// Once it has opened an output other than stdout, a reader who leaves stdout no longer ends the command: the rest of
/// stdout is dropped, so that the other output is completed.
#[derive(Debug, Default)]
pub struct Files {
    /// Each with its name.
    inputs: Vec<(String, Identity)>,
    /// Each with its role.
    outputs: Vec<(String, Identity)>,
    on_stdout: Option<String>,
    has_other_outputs: Arc<AtomicBool>,
}

impl Files {
    /// No files yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file that the command reads. No path, or `-`, is stdin.
    #[must_use]
    pub fn input(mut self, path: Option<&Path>) -> Self {
        let (name, identity) = match path.filter(|path| *path != "-") {
            Some(path) => (one_line(&path.to_string_lossy()), Identity::of(path).filter(|_| path.exists())),
            None => ("on stdin".to_owned(), Identity::of_stream(io::stdin())),
        };
        self.inputs.extend(identity.map(|identity| (name, identity)));
        self
    }

    /// Adds many. A word that names no file is passed over, so a program's command line can be given whole.
    #[must_use]
    pub fn inputs(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, |files, path| files.input(Some(path.as_ref())))
    }

    /// The name of the input that an output to `path` would replace.
    pub fn input_at(&self, path: Option<&Path>) -> Option<&str> {
        let output = identity_of(path)?;
        self.inputs.iter().find(|(_, input)| *input == output).map(|(name, _)| name.as_str())
    }

    /// Opens an output as [`Output::create`] does. Errors call it by its `role`, such as `--plot` or `the table`.
    pub fn create(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<Output> {
        if let Some(name) = self.input_at(path) {
            bail!("{role} would overwrite the input {name}; name another file");
        }
        self.create_over_input(role, path)
    }

    /// Opens an output of the input's own kind, which may replace it.
    pub fn create_over_input(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<Output> {
        let identity = identity_of(path);
        if let Some((other, _)) = self.outputs.iter().find(|(_, output)| Some(output) == identity.as_ref()) {
            bail!("{other} and {role} name the same file, so one would be lost");
        }
        self.outputs.extend(identity.map(|identity| (role.to_owned(), identity)));
        if !Output::means_stdout(path) {
            self.has_other_outputs.store(true, Ordering::Relaxed);
            return Ok(Output::create(path)?);
        }
        if let Some(other) = self.on_stdout.replace(role.to_owned()) {
            bail!("{other} and {role} cannot both go to stdout");
        }
        Ok(Output::stdout_until(Arc::clone(&self.has_other_outputs)))
    }

    /// [`create`](Self::create) for an option, which gives no output when it is left out.
    pub fn create_if_given(&mut self, role: &str, path: Option<&Path>) -> anyhow::Result<Option<Output>> {
        path.map(|path| self.create(role, Some(path))).transpose()
    }
}

fn identity_of(output: Option<&Path>) -> Option<Identity> {
    if Output::means_stdout(output) { Identity::of_stream(io::stdout()) } else { output.and_then(Identity::of) }
}
