//! The terminal player of `screamers watch`.
//!
//! Keys change the `controls`, which say what the user wants to see. The `session` then has the `history` bring the
//! world to that turn, and the `screen` draw it.

mod controls;
mod history;
mod screen;
mod scroll;
mod session;
mod terminal;

use std::io;
use std::num::NonZeroU64;
use std::time::Instant;

use screamers_core::World;

use self::controls::Controls;
use self::history::History;
use self::session::Session;
use self::terminal::RawTerminal;
use crate::frames::Frames;

/// Plays the world on stdout until the user quits. The run lasts `turns` turns, or has no end if that is `None`. A step
/// is `every` turns.
///
/// Keys come from the terminal even when stdin is a pipe. The terminal is restored however the player ends, also after
/// a panic or a signal.
pub fn watch(world: World, turns: Option<u64>, every: NonZeroU64) -> io::Result<()> {
    let frames = Frames { turns: turns.unwrap_or(u64::MAX).min(u64::MAX - world.turn()), every };
    let controls = Controls::new(&world, frames, turns.is_none());
    let history = History::new(world).map_err(io::Error::other)?;
    let interrupted = command_io::defer_interrupt();
    let suspend_wanted = command_io::defer_suspend();
    let now = Instant::now();
    RawTerminal::scoped(|terminal| {
        Session { terminal, controls, interrupted, suspend_wanted, last_frame: now, last_input: now, ending: None }
            .play(history)
    })
}
