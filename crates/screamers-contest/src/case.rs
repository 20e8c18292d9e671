//! One input of the contest.

use std::fmt;

use screamers_core::{Event, Position, World};

pub(super) const SOIL: char = '.';
pub(super) const SHEEP: char = 'S';
pub(super) const WOLF: char = 'W';
pub(super) const GRASS: char = '#';
pub(super) const CARCASS: char = '*';
/// Every character that a row of an answer can contain.
pub(super) const TILES: &str = "SW*#.";

pub(super) type Grid = Vec<Vec<char>>;

/// An input within the contest's limits. `Display` writes it in the contest's format, and [`Case::validate`] reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub(super) turns: u64,
    pub(super) grid: Grid,
}

impl Case {
    /// The most turns that the contest allows.
    pub const MAX_TURNS: u64 = 100;
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 20;

    /// Returns the right output.
    pub fn answer(&self) -> String {
        self.world_after(self.turns).to_string()
    }

    /// Returns the world after `turns` turns under the right rules.
    pub(super) fn world_after(&self, turns: u64) -> World {
        let mut world: World = text_of(&self.grid).parse().expect("a case is a rectangle of soil, sheep and wolves");
        world.advance(turns);
        world
    }

    /// Returns every event of the case under the right rules, each with its turn.
    pub(super) fn events(&self) -> Vec<(u64, Event)> {
        let mut world = self.world_after(0);
        let mut events = Vec::new();
        (1..=self.turns).for_each(|turn| world.tick_with(|event| events.push((turn, event))));
        events
    }

    /// Returns how many tiles the grid has.
    pub fn tiles(&self) -> usize {
        self.rows() * self.columns()
    }

    pub(super) fn rows(&self) -> usize {
        self.grid.len()
    }

    pub(super) fn columns(&self) -> usize {
        self.grid[0].len()
    }

    /// Returns the positions at which the grid has the symbol `animal`, in reading order.
    pub(super) fn positions_of(&self, animal: char) -> impl Iterator<Item = Position> {
        positions(self.rows(), self.columns()).filter(move |at| self.grid[at.row][at.column] == animal)
    }

    pub(super) fn with_turns(&self, turns: u64) -> Self {
        Self { turns, grid: self.grid.clone() }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.turns, self.rows(), self.columns(), text_of(&self.grid))
    }
}

/// Returns every position of a grid, in reading order.
pub(super) fn positions(rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Position { row, column }))
}

pub(super) fn text_of(grid: &[Vec<char>]) -> String {
    grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

pub(super) fn transposed(grid: &[Vec<char>]) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}
