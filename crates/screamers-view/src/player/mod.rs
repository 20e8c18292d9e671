//! A run played in the terminal.

mod axis;
mod controls;
mod display;
mod history;
mod screen;
mod session;

use std::io;
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use screamers_core::{SizeError, World};

use self::controls::Controls;
use self::display::Display;
use self::history::History;
use self::session::Session;
use super::Frames;

/// How the player was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the quit key.
    Quit,
    /// By Ctrl-C, a signal or the loss of the terminal.
    Interrupted,
}

/// How the player hears of signals, which the command handles.
#[derive(Clone, Copy, Debug)]
pub struct Signals<'a> {
    /// Raised when the player should end.
    pub interrupted: &'a AtomicBool,
    /// Answers Ctrl-C, which reaches the player as a key.
    pub interrupt: fn(),
    /// Raised when it should call `suspend`, as it does for Ctrl-Z.
    pub suspend_wanted: &'a AtomicBool,
    /// Stops the process until the shell resumes it, and lowers `suspend_wanted`.
    pub suspend: fn(),
}

/// The player could not go on.
#[derive(Debug, thiserror::Error)]
pub enum WatchError {
    /// Drawing or reading keys failed.
    #[error("cannot use the terminal")]
    Terminal(#[from] io::Error),
    /// There is no memory for a copy of the world, or for a jump.
    #[error(transparent)]
    Memory(#[from] SizeError),
}

/// Plays a run of `turns` on stdout, or one without an end, until the user leaves. A step is `every` turns.
///
/// Keys come from the terminal even when stdin is a pipe. The terminal is restored on every way out, also a panic.
pub fn watch(
    world: World,
    turns: Option<u64>,
    every: NonZeroU64,
    in_colour: bool,
    signals: Signals<'_>,
) -> Result<Ending, WatchError> {
    let frames = Frames { turns: turns.unwrap_or(u64::MAX).min(u64::MAX - world.turn()), every };
    let controls = Controls::new(&world, frames, turns.is_none());
    let history = History::new(world, every)?;
    Display::lend(|display| {
        let ControlFlow::Break(exit) = Session { display, controls, signals }.play(history, in_colour);
        exit
    })
}
