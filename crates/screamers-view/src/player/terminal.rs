//! The terminal, from taking it over to giving it back.

use std::io;

use crossterm::execute;
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, enable_raw_mode};
use ratatui::buffer::Buffer;
use ratatui::{DefaultTerminal, Frame};

pub(super) struct RawTerminal {
    terminal: DefaultTerminal,
    /// What was last drawn, which stays up while the world is being worked on.
    picture: Buffer,
    is_taken: bool,
}

impl RawTerminal {
    /// Takes over the terminal for `play`, and restores it on every way out, also a panic.
    pub(super) fn scoped(play: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let terminal = ratatui::try_init().inspect_err(|_| drop(ratatui::try_restore()))?;
        let mut raw = Self { terminal, picture: Buffer::default(), is_taken: true };
        let outcome = play(&mut raw);
        let restored = raw.restore();
        if restored.is_err() {
            // The terminal is gone. A drop would complain with `eprintln!`, and that would panic.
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
        // Swapping forgets what was on the screen. `Terminal::clear` would also wait for the terminal to answer a query.
        self.terminal.swap_buffers();
        self.draw_over(|_| {})
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.picture.clone_from(self.terminal.draw(draw)?.buffer);
        Ok(())
    }

    /// Draws over the last picture.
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
