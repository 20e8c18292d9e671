//! Puts the terminal in raw mode for the player, and restores it afterwards.

use std::{io, panic};

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui_core::terminal::{Frame, Terminal};
use ratatui_crossterm::CrosstermBackend;

pub(super) struct RawTerminal {
    terminal: Terminal<CrosstermBackend<io::Stdout>>,
    /// Whether the screen differs from what ratatui last drew, so that the next frame must be drawn in full.
    is_stale: bool,
    is_raw: bool,
}

impl RawTerminal {
    /// Takes over the terminal while `play` runs, and then restores it.
    pub(super) fn scoped(play: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        // A panic's message would vanish with the alternate screen, so the terminal is restored before it is printed.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let _ = leave_raw_mode();
            report(panic);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let mut raw = Self { terminal, is_stale: false, is_raw: false };
        let outcome = raw.enter().and_then(|()| play(&mut raw));
        let restored = raw.restore();
        if restored.is_err() {
            // The terminal has been closed. Dropping it would report that with `eprintln!`, which would panic.
            std::mem::forget(raw);
        }
        outcome.and(restored)
    }

    pub(super) fn restore(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_raw) {
            return Ok(());
        }
        let shown = self.terminal.show_cursor();
        leave_raw_mode().and(shown)
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        self.is_raw = true;
        self.is_stale = true;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        if std::mem::take(&mut self.is_stale) {
            // Swapping the buffers makes ratatui take the screen for blank. `Terminal::clear` would too, but it waits
            // for a reply from the terminal.
            self.terminal.swap_buffers();
            execute!(io::stdout(), Clear(ClearType::All))?;
        }
        self.terminal.draw(draw).map(drop)
    }

    /// Writes over the first line and leaves the rest, which cannot be redrawn while the engine has the world.
    pub(super) fn replace_first_line(&mut self, text: &str) -> io::Result<()> {
        self.is_stale = true;
        execute!(io::stdout(), MoveTo(0, 0), Print(text), Clear(ClearType::UntilNewLine))
    }
}

fn leave_raw_mode() -> io::Result<()> {
    disable_raw_mode()?;
    execute!(io::stdout(), LeaveAlternateScreen)
}
