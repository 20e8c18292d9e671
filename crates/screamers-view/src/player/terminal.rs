//! Puts the terminal in raw mode for the player, and restores it afterwards.

use std::io;

use crossterm::execute;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, enable_raw_mode};
use ratatui::buffer::Buffer;
use ratatui::{DefaultTerminal, Frame};

pub(super) struct RawTerminal {
    terminal: DefaultTerminal,
    /// The last full screen. It stays visible during a jump, when the world itself cannot be read.
    picture: Buffer,
    is_taken: bool,
}

impl RawTerminal {
    /// Takes over the terminal while `play` runs, and then restores it. After a panic, ratatui's hook does that.
    pub(super) fn scoped(play: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let mut raw = Self { terminal, picture: Buffer::default(), is_taken: true };
        let outcome = play(&mut raw);
        let restored = raw.restore();
        if restored.is_err() {
            // The terminal has been closed. Dropping it would report that with `eprintln!`, which would panic.
            std::mem::forget(raw);
        }
        outcome.and(restored)
    }

    pub(super) fn restore(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_taken) {
            return Ok(());
        }
        let shown = self.terminal.show_cursor();
        ratatui::try_restore().and(shown)
    }

    pub(super) fn resume(&mut self) -> io::Result<()> {
        self.is_taken = true;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        // Swapping the buffers forces a full redraw. `Terminal::clear` would too, but waits for a reply from the
        // terminal.
        self.terminal.swap_buffers();
        self.draw_over(|_| {})
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.picture.clone_from(self.terminal.draw(draw)?.buffer);
        Ok(())
    }

    /// Redraws the last full screen, and lets `draw` change a part of it.
    pub(super) fn draw_over(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            for position in frame.area().intersection(self.picture.area).positions() {
                frame.buffer_mut()[position] = self.picture[position].clone();
            }
            draw(frame);
        })?;
        Ok(())
    }
}
