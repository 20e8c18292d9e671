//! Where a command reads from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Context;

use crate::text::one_line;

/// A file or stdin, with the name that messages call it by.
#[expect(missing_debug_implementations, reason = "a reader has nothing to show")]
pub struct Input {
    /// The path as the user gave it, with control characters spelled out, or `<stdin>`.
    pub name: String,
    /// The content.
    pub bytes: Box<dyn BufRead>,
}

impl Input {
    /// Opens `path`. No path, or `-`, is stdin.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let name = Self::name_of(path);
        let source: Box<dyn Read> = match path.filter(|path| *path != "-") {
            Some(path) => Box::new(File::open(path).with_context(|| format!("cannot read {name}"))?),
            None => Box::new(io::stdin().lock()),
        };
        Ok(Self { name, bytes: Box::new(BufReader::with_capacity(1 << 16, source)) })
    }

    /// The [`name`](Self::name) of the input at `path`.
    pub fn name_of(path: Option<&Path>) -> String {
        path.filter(|path| *path != "-").map_or("<stdin>".to_owned(), |path| one_line(&path.to_string_lossy()))
    }
}
