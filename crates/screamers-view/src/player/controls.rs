//! What the user has asked to see, and how keys change that.
//!
//! The controls do not borrow the world, so keys still work while the engine is busy with it.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use screamers_core::{Fate, Position, World};

use super::scroll::Scroll;
use crate::frames::Frames;

/// The keys and their actions as the screen lists them. A small screen cuts the list, so the most needed come first.
pub(super) const KEYS: [(&str, &str); 9] = [
    ("q", "quit"),
    ("space", "play/pause"),
    (".", "step"),
    (",", "back"),
    ("+ -", "speed"),
    ("arrows", "cursor"),
    ("shift+arrows", "pan"),
    ("home end", "jump"),
    ("w d", "last wolf/death"),
];

/// The highest speed, in frames a second.
const FASTEST: u32 = 4096;
/// The screen is redrawn at most this often. At a higher speed, the player skips frames.
const MOST_REDRAWS_A_SECOND: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LastDeath {
    OfWolves,
    OfAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Paused,
    Playing,
    /// The user asked for this death, and the player is still searching for its turn.
    Seeking(LastDeath),
    /// The search for a death has ended, and the player is paused with these words in its status line.
    Found(&'static str),
    /// The user interrupted a long jump, so the player will pause at the turn that it has reached.
    Stopping,
}

pub(super) struct Controls {
    pub(super) frames: Frames,
    pub(super) first_turn: u64,
    /// Whether the user gave no length for the run, which then lasts until the turn counter is full.
    pub(super) is_endless: bool,
    /// The turn that the user wants to see, counted from the start of the run. The world may not be there yet.
    pub(super) goal: u64,
    pub(super) state: State,
    /// The speed in frames a second, which is always a power of two.
    pub(super) speed: u32,
    pub(super) rows: Scroll,
    pub(super) columns: Scroll,
}

impl Controls {
    pub(super) fn new(world: &World, frames: Frames, is_endless: bool) -> Self {
        let (rows, columns) = (Scroll::new(world.rows()), Scroll::new(world.columns()));
        Self { frames, first_turn: world.turn(), is_endless, goal: 0, state: State::Paused, speed: 4, rows, columns }
    }

    pub(super) fn cursor(&self) -> Position {
        Position { row: self.rows.cursor, column: self.columns.cursor }
    }

    pub(super) fn press(&mut self, key: KeyEvent) {
        let go = if key.modifiers.contains(KeyModifiers::SHIFT) { Scroll::pan } else { Scroll::step };
        let frame_before = self.goal.saturating_sub(1) / self.frames.every;
        match key.code {
            KeyCode::Char(' ') => self.play_or_pause(),
            KeyCode::Char('.' | '>' | 'n') => self.pause_at(self.goal_after(1)),
            KeyCode::Char(',' | '<' | 'b') => self.pause_at(self.frames.turns_to(frame_before)),
            KeyCode::Home | KeyCode::Char('g') => self.pause_at(0),
            KeyCode::End | KeyCode::Char('G') => self.pause_at(self.frames.turns),
            KeyCode::Char('w' | 'W') => self.state = State::Seeking(LastDeath::OfWolves),
            KeyCode::Char('d' | 'D') => self.state = State::Seeking(LastDeath::OfAll),
            KeyCode::Char('+' | '=') => self.speed = (self.speed * 2).min(FASTEST),
            KeyCode::Char('-') => self.speed = (self.speed / 2).max(1),
            KeyCode::Up | KeyCode::Char('k' | 'K') => go(&mut self.rows, -1),
            KeyCode::Down | KeyCode::Char('j' | 'J') => go(&mut self.rows, 1),
            KeyCode::Left | KeyCode::Char('h' | 'H') => go(&mut self.columns, -1),
            KeyCode::Right | KeyCode::Char('l' | 'L') => go(&mut self.columns, 1),
            KeyCode::PageUp => self.rows.pan(-1),
            KeyCode::PageDown => self.rows.pan(1),
            _ => {}
        }
    }

    /// Returns the goal that lies `count` frames ahead. The present goal may lie between two frames.
    fn goal_after(&self, count: u64) -> u64 {
        self.frames.turns_to((self.goal / self.frames.every).saturating_add(count))
    }

    fn play_or_pause(&mut self) {
        if self.state == State::Playing || self.frames.turns == 0 {
            return self.pause_at(self.goal);
        }
        if self.goal == self.frames.turns {
            self.goal = 0;
        }
        self.state = State::Playing;
    }

    pub(super) fn pause_at(&mut self, goal: u64) {
        self.goal = goal;
        self.state = State::Paused;
    }

    /// Makes the turn of `death` the goal, and lengthens a run that would end sooner. `fate` must be that of the world
    /// at the start of the run, so that it includes the deaths that are already past.
    pub(super) fn go_to(&mut self, death: LastDeath, fate: &Fate) {
        let (turn, present, absent) = match death {
            LastDeath::OfWolves => (fate.last_wolf_death, "the last wolf's death", "this run has no wolves"),
            LastDeath::OfAll => (fate.last_death, "the last death", "no animal ever dies"),
        };
        self.state = State::Found(if turn.is_some() { present } else { absent });
        self.goal = turn.map_or(self.goal, |turn| turn - self.first_turn);
        self.frames.turns = self.frames.turns.max(self.goal);
    }

    /// Returns how long to wait between two calls of [`play_on`](Self::play_on).
    pub(super) fn frame_time(&self) -> Duration {
        Duration::from_secs(1) / self.speed.min(MOST_REDRAWS_A_SECOND)
    }

    /// Moves the goal on for one redraw, and pauses at the end of the run.
    pub(super) fn play_on(&mut self) {
        self.goal = self.goal_after(self.speed.div_ceil(MOST_REDRAWS_A_SECOND).into());
        if self.goal == self.frames.turns {
            self.state = State::Paused;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    fn controls(turns: u64) -> Controls {
        Controls::new(&"S.\nS.\n..".parse().unwrap(), Frames { turns, every: NonZeroU64::MIN }, false)
    }

    #[test]
    fn space_at_the_end_plays_again_unless_there_is_nothing_to_play() {
        for (turns, state) in [(5, State::Playing), (0, State::Paused)] {
            let mut controls = controls(turns);
            controls.press(KeyCode::End.into());
            controls.press(KeyCode::Char(' ').into());
            assert_eq!((controls.goal, controls.state), (0, state));
        }
    }

    #[test]
    fn a_second_of_play_shows_as_many_frames_as_the_speed_says() {
        for speed in (0..=12).map(|power| 1 << power) {
            let mut controls = Controls { speed, ..controls(u64::MAX) };
            (0..Duration::from_secs(1).as_nanos() / controls.frame_time().as_nanos()).for_each(|_| controls.play_on());
            assert_eq!(controls.goal, u64::from(speed));
        }
    }
}
