//! The player's loop: bring the world to its goal, draw it, and wait for a key or the next beat.

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use screamers_core::{Fate, FateError, SizeError};

use super::controls::{Controls, State};
use super::display::Display;
use super::history::History;
use super::{Ending, Signals, WatchError, screen};

/// The longest that a key or a signal goes unnoticed.
const PATIENCE: Duration = Duration::from_millis(100);
/// A wait for keys that are already there. With no time at all, crossterm would not even look.
const GLANCE: Duration = Duration::from_micros(200);

pub(super) struct Session<'a> {
    pub(super) display: &'a mut Display,
    pub(super) controls: Controls,
    pub(super) signals: Signals<'a>,
}

/// Why the loop ends.
type Exit = Result<Ending, WatchError>;

/// Ends the loop on an error.
fn check<T>(result: Result<T, impl Into<WatchError>>) -> ControlFlow<Exit, T> {
    result.map_or_else(|error| ControlFlow::Break(Err(error.into())), ControlFlow::Continue)
}

impl Session<'_> {
    pub(super) fn play(mut self, mut history: History, in_colour: bool) -> ControlFlow<Exit, Infallible> {
        let (mut fate, mut last_beat) = (None, Instant::now());
        loop {
            self.catch_up(&mut history, &mut fate)?;
            check(self.display.draw(|frame| screen::draw(frame, history.world(), &mut self.controls, in_colour)))?;

            let was_playing = self.controls.state == State::Playing;
            self.wait(was_playing.then(|| last_beat + self.controls.beat()))?;
            self.answer(false)?;
            if !was_playing {
                last_beat = Instant::now();
            } else if self.controls.state == State::Playing && last_beat.elapsed() >= self.controls.beat() {
                last_beat = Instant::now();
                self.controls.play_on();
            }
        }
    }

    /// Works until the world stands where the controls want it, which keys may change meanwhile.
    fn catch_up(&mut self, history: &mut History, fate: &mut Option<Fate>) -> ControlFlow<Exit> {
        loop {
            let (goal, mut work) = (self.controls.goal, Work { last_look: Instant::now(), exit: None });
            match (self.controls.state, &*fate) {
                (State::Stopping, _) => self.controls.pause_at(history.done()),
                (State::Seeking(death), Some(fate)) => self.controls.go_to(death, fate),
                (State::Seeking(_), None) => {
                    let is_wanted = |controls: &Controls| matches!(controls.state, State::Seeking(_));
                    let start = history.start();
                    match start.fate_with(|run| work.look_up(self, start.turn().saturating_add(run.done), is_wanted)) {
                        Ok(found) => *fate = Some(found),
                        Err(FateError::Cancelled) => {}
                        Err(_) => check(Err(SizeError::OutOfMemory))?,
                    }
                }
                _ if history.done() == goal => return ControlFlow::Continue(()),
                _ => {
                    // A goal that has moved on still needs this work.
                    let is_wanted = |controls: &Controls| {
                        controls.goal >= goal && !matches!(controls.state, State::Stopping | State::Seeking(_))
                    };
                    check(history.seek(goal, |turn| work.look_up(self, turn, is_wanted)))?;
                }
            }
            work.exit.map_or(ControlFlow::Continue(()), ControlFlow::Break)?;
        }
    }

    /// Waits for a key, a signal or the beat.
    fn wait(&self, beat: Option<Instant>) -> ControlFlow<Exit> {
        let time_left = || beat.map_or(PATIENCE, |beat| beat.saturating_duration_since(Instant::now()));
        while !self.is_interrupted()
            && !self.signals.suspend_wanted.load(Ordering::SeqCst)
            && !check(event::poll(time_left().clamp(GLANCE, PATIENCE)))?
            && !time_left().is_zero()
        {}
        ControlFlow::Continue(())
    }

    /// Answers the signals, and all waiting keys at once, so that a held key does not pile up behind a slow world.
    fn answer(&mut self, is_working: bool) -> ControlFlow<Exit> {
        if self.signals.suspend_wanted.load(Ordering::SeqCst) {
            self.suspend()?;
        }
        self.end_if_interrupted()?;
        while check(event::poll(GLANCE))? {
            let Event::Key(key) = check(event::read())? else { continue };
            match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                _ if key.is_release() => {}
                (KeyCode::Char('c'), true) => (self.signals.interrupt)(),
                (KeyCode::Char('z'), true) => self.suspend()?,
                (KeyCode::Char('q' | 'Q') | KeyCode::Esc, _) => return ControlFlow::Break(Ok(Ending::Quit)),
                _ => self.controls.press(key, is_working),
            }
            self.end_if_interrupted()?;
            // A step that was typed ahead counts from the death.
            if !is_working && matches!(self.controls.state, State::Seeking(_)) {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    fn suspend(&mut self) -> ControlFlow<Exit> {
        check(self.display.give_back())?;
        (self.signals.suspend)();
        self.end_if_interrupted()?;
        check(self.display.take_again())
    }

    /// Where hang-ups are ignored, a closed terminal sends no signal and no error: waiting would spin for ever.
    fn is_interrupted(&self) -> bool {
        self.signals.interrupted.load(Ordering::SeqCst) || !io::stdout().is_terminal()
    }

    fn end_if_interrupted(&self) -> ControlFlow<Exit> {
        if self.is_interrupted() { ControlFlow::Break(Ok(Ending::Interrupted)) } else { ControlFlow::Continue(()) }
    }
}

/// A jump or a search for the fate. It answers the user from within, since one that was cancelled would start again.
struct Work {
    last_look: Instant,
    exit: Option<Exit>,
}

impl Work {
    /// Now and then, answers the user and shows the `turn` reached. It breaks when the work is no longer wanted.
    fn look_up(
        &mut self,
        session: &mut Session<'_>,
        turn: u64,
        is_wanted: impl Fn(&Controls) -> bool,
    ) -> ControlFlow<()> {
        if self.exit.is_none() && self.last_look.elapsed() >= PATIENCE {
            self.exit = Self::attend(session, turn).break_value();
            self.last_look = Instant::now();
        }
        if self.exit.is_none() && is_wanted(&session.controls) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn attend(session: &mut Session<'_>, turn: u64) -> ControlFlow<Exit> {
        session.answer(true)?;
        if session.controls.state == State::Playing {
            return ControlFlow::Continue(());
        }
        check(session.display.draw_over(|frame| screen::draw_work(frame, turn, &session.controls)))
    }
}
