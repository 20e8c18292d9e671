//! A run played in the terminal.

mod axis;
mod controls;
mod history;
mod screen;
mod session;
mod terminal;

use std::io;
use std::num::NonZeroU64;

use screamers_core::World;

use self::controls::Controls;
use self::history::History;
use self::session::Session;
use self::terminal::RawTerminal;
use crate::frames::Frames;

/// Plays a run of `turns` on stdout, or one without an end, until the user leaves. A step is `every` turns.
///
/// Keys come from the terminal even when stdin is a pipe. The terminal is restored on every way out, also a panic or a
/// signal, which is [deferred](command_io::defer_interrupt).
pub fn watch(world: World, turns: Option<u64>, every: NonZeroU64) -> io::Result<()> {
    let frames = Frames { turns: turns.unwrap_or(u64::MAX).min(u64::MAX - world.turn()), every };
    let controls = Controls::new(&world, frames, turns.is_none());
    let history = History::new(world, every).map_err(io::Error::other)?;
    let interrupted = command_io::defer_interrupt();
    let suspend_wanted = command_io::defer_suspend();
    RawTerminal::scoped(|terminal| Session { terminal, controls, interrupted, suspend_wanted }.play(history))
}
