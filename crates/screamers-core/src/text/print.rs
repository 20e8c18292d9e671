//! Prints a world as its grid, as its snapshot, and for `Debug`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::{fmt, io, str};

use super::snapshot;
use crate::World;
use crate::engine::storage::to_bytes::Content;

/// The `Debug` text of a larger world is a summary.
const MAX_DEBUG_TILES: usize = 4096;

impl World {
    /// Returns the whole state as text, which [`str::parse`] and [`Reader`](crate::Reader) read back in every later
    /// release. They also accept it trimmed, indented or in a code fence.
    ///
    /// ```
    /// use screamers_core::World;
    ///
    /// let mut world: World = "S.W\n...".parse()?;
    /// world.advance(4);
    /// assert_eq!(world.snapshot().parse::<World>()?, world);
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    #[must_use]
    pub fn snapshot(&self) -> String {
        let mut bytes = Vec::new();
        self.write_snapshot(&mut bytes).expect("writing to a vector cannot fail");
        String::from_utf8(bytes).expect("a snapshot is ASCII")
    }

    /// Writes the [`snapshot`](Self::snapshot) a few rows at a time, so that a large one is never held in memory.
    ///
    /// ```
    /// use screamers_core::{Reader, World};
    ///
    /// let mut world: World = "S.W\n...".parse()?;
    /// world.advance(4);
    /// let mut saved = Vec::new();
    /// world.write_snapshot(&mut saved)?;
    /// assert_eq!(Reader::new().read(saved.as_slice())?.world, world);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the error of `writer` if it fails.
    pub fn write_snapshot(&self, mut writer: impl io::Write) -> io::Result<()> {
        snapshot::write(self, &mut writer)
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Text of this size stays in the cache until the writer has taken it.
        const CHUNK_BYTES: usize = 1 << 16;
        let chunk_rows = CHUNK_BYTES.div_ceil(self.columns() + 1).min(self.rows());
        let mut text = Vec::with_capacity(chunk_rows * (self.columns() + 1));
        for first in (0..self.rows()).step_by(chunk_rows) {
            text.clear();
            self.planes.write_rows(first..self.rows().min(first + chunk_rows), Content::Printed, &mut text);
            f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl fmt::Debug for World {
    /// A world of up to 4,096 tiles shows its snapshot, on lines of its own, which [`str::parse`] reads back.
    ///
    /// A larger world shows a summary with a hash of its whole state, so that the two sides of a failed `assert_eq!`
    /// look different. [`World::first_difference`] finds the tile at which they differ.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows() * self.columns() <= MAX_DEBUG_TILES {
            return write!(f, "\n{}", self.snapshot());
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(self);
        f.debug_struct("World")
            .field("rows", &self.rows())
            .field("columns", &self.columns())
            .field("turn", &self.turn)
            .field("rules", &self.rules())
            .field("census", &self.census())
            .field("hash", &format_args!("{hash:016x}"))
            .finish_non_exhaustive()
    }
}
