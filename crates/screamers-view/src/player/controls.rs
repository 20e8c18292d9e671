//! The player's state, and what the keys do to it.

use std::ops::Range;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use screamers_core::{Position, World};

use super::Ending;
use super::history::History;
use crate::Frames;

/// The keys as the screen lists them, the most needed first.
pub(super) const KEYS: [(&str, &str); 8] = [
    ("q", "quit"),
    ("space", "play/pause"),
    (".", "step"),
    (",", "back"),
    ("+ -", "speed"),
    ("arrows", "cursor"),
    ("shift+arrows", "pan"),
    ("home end", "first/last turn"),
];

const FASTEST: u32 = 4096;
/// At higher speeds, frames are skipped.
const MOST_REDRAWS_A_SECOND: u32 = 32;

pub(super) struct Player {
    pub(super) history: History,
    pub(super) frames: Frames,
    pub(super) last_turn: u64,
    /// The frame to show. The world may still be on its way there.
    pub(super) frame: u64,
    pub(super) playing: bool,
    /// Whether the world has been seen on its way to the frame, in a jump too long to make at once.
    pub(super) working: bool,
    /// Frames a second, a power of two.
    pub(super) speed: u32,
    pub(super) rows: Axis,
    pub(super) columns: Axis,
}

/// The cursor and the visible part of the world, along its rows or its columns.
pub(super) struct Axis {
    length: usize,
    cursor: usize,
    first_shown: usize,
    shown: usize,
}

impl Player {
    pub(super) fn new(world: World, frames: Frames) -> Self {
        let (rows, columns) = (Axis::new(world.rows()), Axis::new(world.columns()));
        let last_turn = world.turn().saturating_add(frames.turns);
        Self {
            history: History::new(world),
            frames,
            last_turn,
            frame: 0,
            playing: false,
            working: false,
            speed: 4,
            rows,
            columns,
        }
    }

    pub(super) fn cursor(&self) -> Position {
        Position { row: self.rows.cursor, column: self.columns.cursor }
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Ending> {
        let shift = key.modifiers.contains(KeyModifiers::SHIFT);
        match key.code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Some(Ending::Interrupted),
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Some(Ending::Quit),
            KeyCode::Char(' ') => self.play_or_pause(),
            KeyCode::Char('.' | '>' | 'n') => self.pause_at(self.frame.saturating_add(1)),
            KeyCode::Char(',' | '<' | 'b') => self.pause_at(self.frame.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.pause_at(0),
            KeyCode::End | KeyCode::Char('G') => self.pause_at(u64::MAX),
            KeyCode::Char('+' | '=') => self.speed = (self.speed * 2).min(FASTEST),
            KeyCode::Char('-') => self.speed = (self.speed / 2).max(1),
            KeyCode::Up | KeyCode::Char('k' | 'K') => self.rows.go(-1, shift),
            KeyCode::Down | KeyCode::Char('j' | 'J') => self.rows.go(1, shift),
            KeyCode::Left | KeyCode::Char('h' | 'H') => self.columns.go(-1, shift),
            KeyCode::Right | KeyCode::Char('l' | 'L') => self.columns.go(1, shift),
            KeyCode::PageUp => self.rows.go(-1, true),
            KeyCode::PageDown => self.rows.go(1, true),
            _ => {}
        }
        None
    }

    fn play_or_pause(&mut self) {
        if self.working {
            return self.pause_at(self.history.done() / self.frames.every);
        }
        if !self.playing && self.frame == self.frames.last() {
            self.frame = 0;
        }
        self.playing = !self.playing && self.frame < self.frames.last();
    }

    fn pause_at(&mut self, frame: u64) {
        self.playing = false;
        self.frame = frame.min(self.frames.last());
    }

    /// The time from one [`play_on`](Self::play_on) to the next.
    pub(super) fn beat(&self) -> Duration {
        Duration::from_secs(1) / self.speed.min(MOST_REDRAWS_A_SECOND)
    }

    pub(super) fn play_on(&mut self) {
        let stride = self.speed.div_ceil(MOST_REDRAWS_A_SECOND);
        self.frame = self.frame.saturating_add(stride.into()).min(self.frames.last());
        self.playing = self.frame < self.frames.last();
    }

    pub(super) fn is_behind(&self) -> bool {
        self.history.done() != self.frames.turns_to(self.frame)
    }

    /// Takes the world towards the frame to show, while `go_on` holds.
    pub(super) fn catch_up(&mut self, go_on: impl FnMut() -> bool) {
        self.history.seek(self.frames.turns_to(self.frame), go_on);
        self.working = self.is_behind();
    }
}

impl Axis {
    fn new(length: usize) -> Self {
        Self { length, cursor: 0, first_shown: 0, shown: 0 }
    }

    /// Pans by a screen, or moves the cursor by a tile. The cursor wraps at the edges, as the animals do.
    fn go(&mut self, direction: isize, pan: bool) {
        if pan {
            let distance = direction * self.shown as isize;
            self.cursor = self.cursor.saturating_add_signed(distance).min(self.length - 1);
            self.first_shown = self.first_shown.saturating_add_signed(distance);
        } else {
            self.cursor = (self.cursor + self.length).saturating_add_signed(direction) % self.length;
        }
    }

    /// The tiles to show where there is room for `room`, scrolled no more than it takes to include the cursor.
    pub(super) fn fit(&mut self, room: usize) -> Range<usize> {
        self.shown = room.min(self.length);
        let earliest = (self.cursor + 1).saturating_sub(self.shown);
        self.first_shown = self.first_shown.max(earliest).min(self.cursor).min(self.length - self.shown);
        self.first_shown..self.first_shown + self.shown
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    fn player(turns: u64) -> Player {
        Player::new("S.\nS.\n..".parse().unwrap(), Frames { turns, every: NonZeroU64::MIN })
    }

    #[test]
    fn space_stops_a_long_jump_where_it_has_got_to() {
        let mut player = player(u64::MAX);
        player.press(KeyCode::End.into());
        player.catch_up(|| false);
        assert!(player.working);
        player.press(KeyCode::Char(' ').into());
        assert!(!player.playing && !player.is_behind());
    }

    #[test]
    fn space_at_the_end_plays_again_unless_there_is_nothing_to_play() {
        for (turns, playing) in [(5, true), (0, false)] {
            let mut player = player(turns);
            player.press(KeyCode::End.into());
            player.catch_up(|| true);
            player.press(KeyCode::Char(' ').into());
            assert_eq!((player.frame, player.playing), (0, playing));
        }
    }

    #[test]
    fn a_second_of_beats_plays_as_many_frames_as_the_speed_says() {
        for speed in (0..=12).map(|power| 1 << power) {
            let mut player = Player { speed, ..player(u64::MAX) };
            (0..Duration::from_secs(1).as_nanos() / player.beat().as_nanos()).for_each(|_| player.play_on());
            assert_eq!(player.frame, u64::from(speed));
        }
    }
}
