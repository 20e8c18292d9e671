//! The player's loop, which brings the world to its goal, draws it, and waits for a key or for the next frame.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use screamers_core::{Fate, FateError, World};

use super::controls::{Controls, State};
use super::history::History;
use super::screen;
use super::terminal::RawTerminal;

/// The longest time for which a key or a signal goes unnoticed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The timeout for reading keys that are already waiting. With a timeout of zero, crossterm would not look for any.
const SHORTEST_TIMEOUT: Duration = Duration::from_micros(200);

pub(super) struct Session<'a> {
    pub(super) terminal: &'a mut RawTerminal,
    pub(super) controls: Controls,
    pub(super) interrupted: &'a AtomicBool,
    pub(super) suspend_wanted: &'a AtomicBool,
    pub(super) last_frame: Instant,
    pub(super) last_input: Instant,
    /// The player's result, once the user has quit or a progress callback has failed. A callback cannot return it.
    pub(super) ending: Option<io::Result<()>>,
}

impl Session<'_> {
    pub(super) fn play(mut self, mut history: History) -> io::Result<()> {
        let mut fate = None;
        while !self.is_over() {
            match (self.controls.state, &fate) {
                (State::Stopping, _) => self.controls.pause_at(history.done()),
                (State::Seeking(death), Some(fate)) => self.controls.go_to(death, fate),
                (State::Seeking(_), None) => fate = self.find_fate(&history.start)?,
                _ if history.done() != self.controls.goal => self.jump(&mut history)?,
                _ => self.show(&history.now)?,
            }
        }
        self.ending.unwrap_or(Ok(()))
    }

    fn is_over(&self) -> bool {
        self.ending.is_some() || self.interrupted.load(Ordering::SeqCst)
    }

    /// Draws the world, and returns after a key or a signal, or when the next frame is due.
    fn show(&mut self, world: &World) -> io::Result<()> {
        self.terminal.draw(|frame| screen::draw(frame, world, &mut self.controls))?;
        let due = (self.controls.state == State::Playing).then(|| self.last_frame + self.controls.frame_time());
        let time_left = || due.map_or(POLL_INTERVAL, |due| due.saturating_duration_since(Instant::now()));
        while !self.is_over() && !self.suspend_wanted.load(Ordering::SeqCst) {
            if has_input(time_left().clamp(SHORTEST_TIMEOUT, POLL_INTERVAL))? || time_left().is_zero() {
                break;
            }
        }
        self.handle_input(false)?;
        if due.is_none() {
            self.last_frame = Instant::now();
        } else if self.controls.state == State::Playing && time_left().is_zero() {
            self.last_frame = Instant::now();
            self.controls.play_on();
        }
        Ok(())
    }

    /// Searches for the world's fate. Returns `None` if the user asks for something else before it is found.
    fn find_fate(&mut self, start: &World) -> io::Result<Option<Fate>> {
        let is_wanted = |controls: &Controls| matches!(controls.state, State::Seeking(_));
        match start.fate_with(|search| self.poll(start.turn().saturating_add(search.done), is_wanted)) {
            Err(FateError::Cancelled) => Ok(None),
            result => result.map(Some).map_err(io::Error::other),
        }
    }

    fn jump(&mut self, history: &mut History) -> io::Result<()> {
        let goal = self.controls.goal;
        // If the goal has moved further ahead, this jump is still on the way to it.
        let is_wanted = |controls: &Controls| {
            controls.goal >= goal && !matches!(controls.state, State::Stopping | State::Seeking(_))
        };
        history.seek(goal, |turn| self.poll(turn, is_wanted)).map_err(io::Error::other)
    }

    /// The progress callback of a jump or a search that has reached `turn`. It handles keys without ending the work,
    /// and breaks only if the player is over or the work is no longer wanted.
    fn poll(&mut self, turn: u64, is_wanted: impl Fn(&Controls) -> bool) -> ControlFlow<()> {
        if self.last_input.elapsed() >= POLL_INTERVAL {
            let polled = self.handle_input(true).and_then(|()| match self.controls.state {
                State::Playing => Ok(()),
                _ => self.terminal.replace_first_line(&screen::progress(turn, &self.controls)),
            });
            if polled.is_err() {
                self.ending = Some(polled);
            }
        }
        if self.is_over() || !is_wanted(&self.controls) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Handles signals and all waiting keys, so that a held key does not pile up in a slow world. `is_working` says
    /// whether a jump or a search is under way.
    fn handle_input(&mut self, is_working: bool) -> io::Result<()> {
        if self.suspend_wanted.load(Ordering::SeqCst) {
            self.suspend()?;
        }
        while !self.is_over() && has_input(SHORTEST_TIMEOUT)? {
            let Event::Key(key) = event::read()? else { continue };
            let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
            match key.code {
                _ if key.is_release() => {}
                KeyCode::Char('c') if with_control => command_io::interrupt(),
                KeyCode::Char('z') if with_control => self.suspend()?,
                KeyCode::Char('q' | 'Q') | KeyCode::Esc => self.ending = Some(Ok(())),
                KeyCode::Char(' ') if is_working => self.controls.state = State::Stopping,
                _ if !with_control => self.controls.press(key),
                _ => {}
            }
            // Keys that were typed after `w` or `d` wait until the death is found, so that a step counts from there.
            if !is_working && matches!(self.controls.state, State::Seeking(_)) {
                break;
            }
        }
        self.last_input = Instant::now();
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.terminal.restore()?;
        command_io::suspend();
        if self.is_over() { Ok(()) } else { self.terminal.enter() }
    }
}

/// Waits up to `timeout` for a key or a change of the terminal's size, and returns whether there is one.
fn has_input(timeout: Duration) -> io::Result<bool> {
    // If SIGHUP is ignored, a closed terminal causes neither a signal nor an error, and the player would spin for ever.
    if io::stdout().is_terminal() { event::poll(timeout) } else { Err(io::Error::other("it was closed")) }
}
