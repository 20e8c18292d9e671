//! A run played in the terminal.

mod axis;
mod controls;
mod history;
mod screen;
mod session;
mod terminal;

use std::num::NonZeroU64;

use screamers_core::World;

use self::controls::Controls;
use self::history::History;
use self::session::Session;
pub use self::session::{Ending, Signals, WatchError};
use self::terminal::RawTerminal;
use crate::frames::Frames;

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
    RawTerminal::scoped(|terminal| Session { terminal, controls, signals }.play(history, in_colour))
}
