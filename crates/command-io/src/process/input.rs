//! A command's input, which is stdin or a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Context;

use crate::text::one_line;

/// A file or stdin, with the name that messages use for it.
#[expect(missing_debug_implementations, reason = "`dyn BufRead` does not implement `Debug`")]
pub struct Input {
    /// The path as the user gave it, with control characters escaped, or `<stdin>`.
    pub name: String,
    /// A buffered reader of the content.
    pub bytes: Box<dyn BufRead>,
}

impl Input {
    /// Opens `path`. `None` and `-` mean stdin.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let name = Self::name_of(path);
        let source: Box<dyn Read> = match path.filter(|path| *path != "-") {
            Some(path) => Box::new(File::open(path).with_context(|| format!("cannot read {name}"))?),
            None => Box::new(io::stdin().lock()),
        };
        Ok(Self { name, bytes: Box::new(BufReader::with_capacity(1 << 16, source)) })
    }

    /// Returns the [`name`](Self::name) of the input at `path`.
    pub fn name_of(path: Option<&Path>) -> String {
        path.filter(|path| *path != "-").map_or("<stdin>".to_owned(), |path| one_line(&path.to_string_lossy()))
    }
}
