//! The log of what has happened, below a match or the lobby.

use ratatui::prelude::*;
use warren_kit::terminal::paint::{ACCENT, rows, section, wrap};

use crate::app::MessageKind;

const MAX_LINES: usize = 1000;

#[derive(Default)]
pub struct Log {
    pub lines: Vec<(MessageKind, String)>,
    /// How many of the last lines have come since the user's last move.
    pub fresh: usize,
    /// How many rows it is scrolled back.
    pub scroll: usize,
}

impl Log {
    pub fn append(&mut self, messages: &mut Vec<(MessageKind, String)>) {
        self.fresh += messages.len();
        self.lines.append(messages);
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let (cells, height) = (area.width.saturating_sub(2), usize::from(area.height.saturating_sub(1)));
        let (old, fresh) = self.lines.split_at(self.lines.len().saturating_sub(self.fresh));
        let drawn = |kind: MessageKind, text: &str, usual: Style| {
            let style = match kind {
                MessageKind::Chat => Style::new().cyan(),
                MessageKind::Notice => Style::new().fg(ACCENT),
                MessageKind::Event => usual,
            };
            wrap(text, cells).into_iter().map(move |row| Line::styled(row, style))
        };
        let mut recent: Vec<Line> = fresh.iter().flat_map(|(kind, text)| drawn(*kind, text, Style::new())).collect();
        if recent.len() > height {
            // It may all fit as running text.
            let runs = fresh.chunk_by(|one, next| (one.0, next.0) == (MessageKind::Event, MessageKind::Event));
            let joined =
                |run: &[(MessageKind, String)]| Vec::from_iter(run.iter().map(|(_, text)| text.as_str())).join(" ");
            let running: Vec<Line> = runs.flat_map(|run| drawn(run[0].0, &joined(run), Style::new())).collect();
            recent = if running.len() <= height { running } else { recent };
        }
        let overflows = recent.len() > height;
        let older = old.iter().rev().flat_map(|(kind, text)| drawn(*kind, text, Style::new().dim()).rev());
        let lines: Vec<Line> = recent.into_iter().rev().chain(older).take(self.scroll + height).collect();
        self.scroll = lines.len().saturating_sub(height);
        let title = match self.scroll {
            0 if overflows => "What happened (PgUp for more)",
            0 => "What happened",
            _ => "Earlier (PgDn returns)",
        };
        rows(lines.into_iter().rev(), section(title.dim(), area, buffer), buffer);
    }
}
