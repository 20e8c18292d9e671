//! A run played in the terminal.

mod controls;
mod history;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use ratatui::DefaultTerminal;
use screamers_core::World;

use self::controls::Player;
use super::Frames;

/// The longest that a key or a signal goes unnoticed.
const PATIENCE: Duration = Duration::from_millis(100);
/// A wait for keys that are already there. With no time at all, crossterm would not even look.
const GLANCE: Duration = Duration::from_micros(200);

/// How the player was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the quit key.
    Quit,
    /// By Ctrl-C, a signal or the loss of the terminal.
    Interrupted,
}

/// Plays a run on stdout until the user leaves or `interrupted` is raised.
///
/// Keys come from the terminal even when stdin is a pipe. The terminal is restored on every way out, also a panic.
pub fn watch(world: World, frames: Frames, in_colour: bool, interrupted: &AtomicBool) -> io::Result<Ending> {
    let player = Player::new(world, frames);
    let ending = ratatui::try_init().and_then(|mut terminal| {
        let ending = play(&mut terminal, player, in_colour, interrupted);
        if terminal.show_cursor().is_err() {
            // The terminal is gone. A drop would complain with `eprintln!`, and that would panic.
            std::mem::forget(terminal);
        }
        ending
    });
    let restored = ratatui::try_restore();
    ending.and_then(|ending| restored.map(|()| ending))
}

fn play(
    terminal: &mut DefaultTerminal,
    mut player: Player,
    in_colour: bool,
    interrupted: &AtomicBool,
) -> io::Result<Ending> {
    // Where hang-ups are ignored, a closed terminal sends no signal and no error: waiting for keys would spin for ever.
    let is_interrupted = || interrupted.load(Ordering::SeqCst) || !io::stdout().is_terminal();
    let mut last_beat = Instant::now();
    loop {
        let started = Instant::now();
        player.catch_up(|| started.elapsed() < PATIENCE);
        terminal.draw(|frame| screen::draw(frame, &mut player, in_colour))?;

        let next_beat = if player.working {
            // A long jump pauses only for the user, since it finds repeats faster in one go.
            player.catch_up(until(|| is_interrupted() || event::poll(GLANCE).unwrap_or(true)));
            Some(Instant::now())
        } else {
            player.playing.then(|| last_beat + player.beat())
        };
        while !is_interrupted() && !event::poll(time_until(next_beat))? {
            if next_beat.is_some_and(|beat| beat <= Instant::now()) {
                break;
            }
        }
        if is_interrupted() {
            return Ok(Ending::Interrupted);
        }

        let was_playing = player.playing;
        // All waiting keys are taken at once, so that a held key does not pile up behind a slow world.
        while event::poll(GLANCE)? {
            if let Event::Key(key) = event::read()?
                && !key.is_release()
                && let Some(ending) = player.press(key)
            {
                return Ok(ending);
            }
        }
        if !was_playing {
            last_beat = Instant::now();
        } else if player.playing && !player.is_behind() && last_beat.elapsed() >= player.beat() {
            last_beat = Instant::now();
            player.play_on();
        }
    }
}

/// How long to wait for a key before looking at the clock and the signals again.
fn time_until(beat: Option<Instant>) -> Duration {
    beat.map_or(PATIENCE, |beat| beat.saturating_duration_since(Instant::now()).clamp(GLANCE, PATIENCE))
}

/// A test that holds until `stop` does, and asks it only now and then.
fn until(mut stop: impl FnMut() -> bool) -> impl FnMut() -> bool {
    let mut asked = Instant::now();
    move || {
        if asked.elapsed() < PATIENCE {
            return true;
        }
        asked = Instant::now();
        !stop()
    }
}
