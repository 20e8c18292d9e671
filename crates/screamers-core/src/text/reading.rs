//! The result of reading a text.

use super::error::Place;
use super::note::Note;
use crate::{Rules, SizeError, World};

/// The result of [`Reader::read`](crate::Reader::read). Two readings are equal when their public fields are.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The world.
    pub world: World,
    /// The turns that the header asks for, or `None` if the text has no header.
    pub turns: Option<u64>,
    /// Whether the text was a snapshot, which has its own rules and turn, and no header.
    pub is_snapshot: bool,
    /// Warnings to show to the user, such as that a title was skipped.
    pub notes: Vec<Note>,
    pub(super) header_places: [Place; 3],
    pub(super) first_ground: Option<Place>,
}

impl Reading {
    /// Returns the places of the header's turns, rows and columns. A program with limits of its own can show them in
    /// its errors.
    ///
    /// If there is no header, all three places are the start of the grid or snapshot.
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

    /// Returns the place of a grid's first `#` or `*`, for a program that accepts only the contest's symbols.
    pub fn first_grass_or_carcass(&self) -> Option<&Place> {
        self.first_ground.as_ref()
    }

    /// Gives the world these rules, as [`World::set_rules`] does, and brings the notes up to date.
    ///
    /// This removes [`Note::SnapshotRules`], and adds [`Note::RulesChanged`] if a snapshot had other rules.
    ///
    /// # Errors
    ///
    /// Returns [`SizeError::OutOfMemory`], and changes nothing, if the system refuses the memory.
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
