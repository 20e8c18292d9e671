//! Where a command reads from.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Context;

use crate::text::one_line;

/// A file or stdin, with the name that messages call it by.
pub struct Input {
    /// The path as the user gave it, with control characters spelled out, or `<stdin>`.
    pub name: String,
    /// The content.
    pub bytes: Box<dyn BufRead>,
}

impl Input {
    /// Opens `path`. No path, or `-`, is stdin.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::new("<stdin>".to_owned(), io::stdin().lock()));
        };
        let name = one_line(&path.to_string_lossy());
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Self::new(name, file))
    }

    fn new(name: String, source: impl Read + 'static) -> Self {
        let bytes = Box::new(BufReader::with_capacity(1 << 16, source));
        Self { name, bytes }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Input({})", self.name)
    }
}
