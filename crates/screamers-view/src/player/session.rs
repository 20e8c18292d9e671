//! The player's loop, which brings the world to its goal, draws it, and waits for a key or for the next frame.

use std::convert::Infallible;
use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use screamers_core::{Fate, FateError};

use super::controls::{Activity, Controls, State};
use super::history::History;
use super::screen;
use super::terminal::RawTerminal;

/// The longest time for which a key or a signal goes unnoticed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The timeout for reading keys that are already waiting. With a timeout of zero, crossterm would not look for any.
const SHORTEST_TIMEOUT: Duration = Duration::from_micros(200);

/// Why the loop ends.
enum Exit {
    /// The user pressed the quit key, or a signal arrived.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) struct Session<'a> {
    pub(super) terminal: &'a mut RawTerminal,
    pub(super) controls: Controls,
    pub(super) interrupted: &'a AtomicBool,
    pub(super) suspend_wanted: &'a AtomicBool,
}

impl Session<'_> {
    pub(super) fn play(mut self, history: History) -> io::Result<()> {
        match self.run(history) {
            Err(Exit::Left) => Ok(()),
            Err(Exit::Failed(error)) => Err(error),
        }
    }

    fn run(&mut self, mut history: History) -> Result<Infallible, Exit> {
        let in_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut fate = None;
        let mut last_frame = Instant::now();
        loop {
            self.catch_up(&mut history, &mut fate)?;
            self.terminal.draw(|frame| screen::draw(frame, history.world(), &mut self.controls, in_colour))?;

            let was_playing = self.controls.state == State::Playing;
            self.wait(was_playing.then(|| last_frame + self.controls.frame_time()))?;
            self.handle_input(Activity::Idle)?;
            if !was_playing {
                last_frame = Instant::now();
            } else if self.controls.state == State::Playing && last_frame.elapsed() >= self.controls.frame_time() {
                last_frame = Instant::now();
                self.controls.play_on();
            }
        }
    }

    /// Works until the world stands at the goal of the controls. Keys may change that goal meanwhile.
    fn catch_up(&mut self, history: &mut History, fate: &mut Option<Fate>) -> Result<(), Exit> {
        loop {
            match (self.controls.state, &*fate) {
                (State::Stopping, _) => self.controls.pause_at(history.done()),
                (State::Seeking(death), Some(fate)) => self.controls.go_to(death, fate),
                (State::Seeking(_), None) => *fate = self.find_fate(history)?,
                _ if history.done() == self.controls.goal => return Ok(()),
                _ => self.jump(history)?,
            }
        }
    }

    /// Searches for the world's fate. Returns `None` if the user asks for something else before it is found.
    fn find_fate(&mut self, history: &History) -> Result<Option<Fate>, Exit> {
        let start = history.start();
        let is_wanted = |controls: &Controls| matches!(controls.state, State::Seeking(_));
        let mut poller = Poller::new();
        let fate = start.fate_with(|search| poller.poll(self, start.turn().saturating_add(search.done), is_wanted));
        poller.result?;
        match fate {
            Ok(fate) => Ok(Some(fate)),
            Err(FateError::Cancelled) => Ok(None),
            Err(error) => Err(io::Error::other(error).into()),
        }
    }

    fn jump(&mut self, history: &mut History) -> Result<(), Exit> {
        let goal = self.controls.goal;
        // If the goal has moved further ahead, this jump is still on the way to it.
        let is_wanted = |controls: &Controls| {
            controls.goal >= goal && !matches!(controls.state, State::Stopping | State::Seeking(_))
        };
        let mut poller = Poller::new();
        history.seek(goal, |turn| poller.poll(self, turn, is_wanted)).map_err(io::Error::other)?;
        poller.result
    }

    /// Waits for a key, a signal or the deadline.
    fn wait(&self, deadline: Option<Instant>) -> Result<(), Exit> {
        let time_left =
            || deadline.map_or(POLL_INTERVAL, |deadline| deadline.saturating_duration_since(Instant::now()));
        while !self.suspend_wanted.load(Ordering::SeqCst) {
            self.end_if_interrupted()?;
            if event::poll(time_left().clamp(SHORTEST_TIMEOUT, POLL_INTERVAL))? || time_left().is_zero() {
                break;
            }
        }
        Ok(())
    }

    /// Handles signals and keys. It takes all waiting keys at once, so that a held key does not pile up in a slow
    /// world.
    fn handle_input(&mut self, activity: Activity) -> Result<(), Exit> {
        if self.suspend_wanted.load(Ordering::SeqCst) {
            self.suspend()?;
        }
        self.end_if_interrupted()?;
        while event::poll(SHORTEST_TIMEOUT)? {
            let Event::Key(key) = event::read()? else { continue };
            let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
            match key.code {
                _ if key.is_release() => {}
                KeyCode::Char('c') if with_control => command_io::interrupt(),
                KeyCode::Char('z') if with_control => self.suspend()?,
                KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Err(Exit::Left),
                _ => self.controls.press(key, activity),
            }
            self.end_if_interrupted()?;
            // Keys that were typed after `w` or `d` wait until the death is found, so that a step counts from there.
            if activity == Activity::Idle && matches!(self.controls.state, State::Seeking(_)) {
                break;
            }
        }
        Ok(())
    }

    fn suspend(&mut self) -> Result<(), Exit> {
        self.terminal.restore()?;
        command_io::suspend();
        self.end_if_interrupted()?;
        Ok(self.terminal.resume()?)
    }

    fn end_if_interrupted(&self) -> Result<(), Exit> {
        if self.interrupted.load(Ordering::SeqCst) {
            return Err(Exit::Left);
        }
        // If SIGHUP is ignored, a closed terminal causes neither a signal nor an error, and waiting would spin for
        // ever.
        if io::stdout().is_terminal() { Ok(()) } else { Err(io::Error::other("it was closed").into()) }
    }
}

/// Handles input from the progress callback of a jump or a search. Cancelling the work for each key would lose it.
struct Poller {
    last_poll: Instant,
    result: Result<(), Exit>,
}

impl Poller {
    fn new() -> Self {
        Self { last_poll: Instant::now(), result: Ok(()) }
    }

    /// Shows the `turn` that the work has reached. Breaks if the player must end, or if the work is no longer wanted.
    fn poll(&mut self, session: &mut Session<'_>, turn: u64, is_wanted: impl Fn(&Controls) -> bool) -> ControlFlow<()> {
        if self.result.is_ok() && self.last_poll.elapsed() >= POLL_INTERVAL {
            self.result = session.handle_input(Activity::Working).and_then(|()| match session.controls.state {
                State::Playing => Ok(()),
                _ => Ok(session.terminal.draw_over(|frame| screen::draw_work(frame, turn, &session.controls))?),
            });
            self.last_poll = Instant::now();
        }
        let goes_on = self.result.is_ok() && is_wanted(&session.controls);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
