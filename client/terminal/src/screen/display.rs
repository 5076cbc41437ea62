//! The terminal in full-screen mode.

use std::io;

use ratatui::DefaultTerminal;
use ratatui::prelude::*;
use warren_engine::text::printable;

/// Raw mode and the alternate screen end when this is dropped, and before the message of a panic.
pub struct Display {
    terminal: DefaultTerminal,
    picture: Buffer,
    caret: Option<Position>,
    connected: bool,
}

impl Display {
    pub fn open() -> io::Result<Display> {
        let terminal = ratatui::try_init().inspect_err(|_| ratatui::restore())?;
        Ok(Display { terminal, picture: Buffer::default(), caret: None, connected: true })
    }

    /// `paint` returns the caret's position, if there is one.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        self.picture = Buffer::empty(self.terminal.size()?.into());
        self.caret = paint(&mut self.picture);
        // All output goes through here, since any cell may hold someone else's text.
        for cell in self.picture.content.iter_mut().filter(|cell| !matches!(cell.symbol().as_bytes(), [b' '..=b'~'])) {
            cell.set_symbol(&printable(cell.symbol()));
        }
        self.repaint()
    }

    pub fn set_connected(&mut self, connected: bool) -> io::Result<()> {
        self.connected = connected;
        self.repaint()
    }

    pub fn repaint(&mut self) -> io::Result<()> {
        let painted = self.terminal.draw(|frame| {
            let (area, buffer) = (frame.area(), frame.buffer_mut());
            for at in area.intersection(self.picture.area).positions() {
                buffer[at] = self.picture[at].clone();
            }
            if !self.connected {
                let banner =
                    format!("{:1$}", " The connection is lost. Trying again… (Ctrl-C quits)", area.width.into());
                banner.black().on_yellow().render(area, buffer);
            } else if let Some(caret) = self.caret {
                frame.set_cursor_position(caret);
            }
        });
        painted.map(drop)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        _ = self.terminal.show_cursor();
        _ = ratatui::try_restore();
    }
}
