//! The result of reading a text.

use super::error::Place;
use super::note::Note;
use crate::{Rules, SizeError, World};

/// What a [`Reader`](crate::Reader) found. Two are equal when their public fields are.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The world.
    pub world: World,
    /// The turns that the header asks for, if there is one.
    pub turns: Option<u64>,
    /// Whether it was a snapshot, which has its own rules and turn, and no header.
    pub is_snapshot: bool,
    /// What the user should be told.
    pub notes: Vec<Note>,
    pub(super) header_places: [Place; 3],
    pub(super) first_ground: Option<Place>,
}

impl Reading {
    /// Where the header gives its turns, rows and columns, so that a program with limits of its own can point there.
    ///
    /// With no header, all three are the start of the grid or snapshot.
    ///
    /// ```
    /// let reading = screamers_core::Reader::new().read("Columns first\n500 2 1\nSW".as_bytes())?;
    /// let [_, rows, _] = reading.header_places();
    /// assert_eq!(rows.to_string(), "line 2, column 7");
    /// # Ok::<(), screamers_core::ReadError>(())
    /// ```
    pub fn header_places(&self) -> &[Place; 3] {
        &self.header_places
    }

    /// Where a grid has its first `#` or `*`, for a program that takes neither.
    pub fn first_grass_or_carcass(&self) -> Option<&Place> {
        self.first_ground.as_ref()
    }

    /// Gives the world these rules, as [`World::set_rules`] does, and brings the notes up to date.
    ///
    /// A snapshot that had other rules gets [`Note::RulesChanged`], and none keeps [`Note::SnapshotRules`].
    ///
    /// # Errors
    ///
    /// [`SizeError::OutOfMemory`]. Nothing is changed then.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), SizeError> {
        let old = self.world.rules();
        self.world.set_rules(rules)?;
        self.notes.retain(|note| !matches!(note, Note::SnapshotRules { .. }));
        if self.is_snapshot && rules != old {
            self.notes.push(Note::RulesChanged { turn: self.world.turn(), old, new: rules });
        }
        Ok(())
    }
}

impl PartialEq for Reading {
    fn eq(&self, other: &Self) -> bool {
        (self.turns, self.is_snapshot, &self.notes, &self.world)
            == (other.turns, other.is_snapshot, &other.notes, &other.world)
    }
}
