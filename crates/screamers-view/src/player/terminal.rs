//! Puts the terminal in raw mode for the player, and restores it afterwards.

use std::io;

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, enable_raw_mode};
use ratatui::{DefaultTerminal, Frame};

pub(super) struct RawTerminal {
    terminal: DefaultTerminal,
    /// Whether the screen differs from what ratatui last drew, so that the next frame must be drawn in full.
    is_stale: bool,
    is_raw: bool,
}

impl RawTerminal {
    /// Takes over the terminal while `play` runs, and then restores it. After a panic, ratatui's hook does that.
    pub(super) fn scoped(play: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let mut raw = Self { terminal, is_stale: false, is_raw: true };
        let outcome = play(&mut raw);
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
        ratatui::try_restore().and(shown)
    }

    pub(super) fn resume(&mut self) -> io::Result<()> {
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
