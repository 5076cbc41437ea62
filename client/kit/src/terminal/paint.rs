//! The pieces that every screen is drawn with.

use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders, Paragraph};
use warren_protocol::Seat;

use super::ui::Log;
use crate::app::Tone;

/// Readable on both light and dark. Most text keeps the terminal's own colours.
pub const ACCENT: Color = Color::Indexed(172);
/// For text on a colour.
pub const INK: Color = Color::Indexed(16);

pub fn seat_colour(seat: Seat) -> Color {
    Color::Indexed(if seat.0 == 0 { 39 } else { 203 })
}

pub fn key(key: impl ToString) -> Span<'static> {
    key.to_string().fg(ACCENT).bold()
}

/// Draws a rule with a title, and gives the room below it, with a margin at each side.
pub fn section<'a>(title: impl Into<Line<'a>>, area: Rect, buffer: &mut Buffer) -> Rect {
    let area = area.inner(Margin::new(1, 0));
    let mut title: Line = title.into();
    title.push_span(" ");
    let block = Block::new().borders(Borders::TOP).border_style(Style::new().dim()).title(title.not_dim());
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

pub fn rows<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(lines.into_iter().take(area.height.into()).collect::<Vec<_>>()).render(area, buffer);
}

pub fn width(text: &str) -> usize {
    Span::raw(text).width()
}

/// Cuts or pads a text to a width in cells.
pub fn fit(text: &str, cells: usize) -> String {
    let mut kept: String = text.chars().take(cells).collect();
    while width(&kept) > cells {
        kept.pop();
    }
    let padding = " ".repeat(cells - width(&kept));
    kept + &padding
}

/// Breaks a text at spaces into rows. Later ones are indented: a little, or to the second column if it has two.
pub fn wrap(text: &str, cells: u16) -> Vec<String> {
    let margin = text.len() - text.trim_start_matches(' ').len();
    let column = text.rfind("  ").filter(|at| *at > margin).map(|at| width(&text[..at]) + 2);
    let indent = " ".repeat(column.unwrap_or(margin + 2).min(usize::from(cells / 2)));
    let (mut rows, mut row) = (Vec::new(), String::new());
    for word in text.split_inclusive(' ') {
        // A word that no row could hold, such as a link, is broken anywhere.
        let long = indent.len() + width(word.trim_end()) > cells.into();
        for piece in word.split_inclusive(|_| long) {
            if width(&row) + width(piece.trim_end()) > cells.into() && !row.trim().is_empty() {
                rows.push(std::mem::replace(&mut row, indent.clone()));
            }
            row.push_str(piece);
        }
    }
    rows.push(row);
    rows
}

/// A bar of life, which needs no colour to be read.
pub fn meter(value: u32, full: u32, cells: usize) -> [Span<'static>; 2] {
    let filled = (value as usize * cells).div_ceil(full.max(1) as usize).min(cells);
    let colour = match u64::from(value) * 100 / u64::from(full.max(1)) {
        51.. => Color::Green,
        21..=50 => Color::Yellow,
        _ => Color::Red,
    };
    ["■".repeat(filled).fg(colour), "·".repeat(cells - filled).dim()]
}

pub fn log(log: &mut Log, area: Rect, buffer: &mut Buffer) {
    let (cells, height) = (area.width.saturating_sub(2), usize::from(area.height.saturating_sub(1)));
    let (old, fresh) = log.lines.split_at(log.lines.len().saturating_sub(log.fresh));
    let drawn = |tone: Tone, text: &str, usual: Style| {
        let style = match tone {
            Tone::Chat => Style::new().cyan(),
            Tone::Notice => Style::new().fg(ACCENT),
            Tone::Event => usual,
        };
        wrap(text, cells).into_iter().map(move |row| Line::styled(row, style))
    };
    let mut news: Vec<Line> = fresh.iter().flat_map(|(tone, text)| drawn(*tone, text, Style::new())).collect();
    if news.len() > height {
        // It may all fit as running text.
        let runs = fresh.chunk_by(|one, next| (one.0, next.0) == (Tone::Event, Tone::Event));
        let joined = |run: &[(Tone, String)]| Vec::from_iter(run.iter().map(|(_, text)| text.as_str())).join(" ");
        let running: Vec<Line> = runs.flat_map(|run| drawn(run[0].0, &joined(run), Style::new())).collect();
        news = if running.len() <= height { running } else { news };
    }
    let overflows = news.len() > height;
    let older = old.iter().rev().flat_map(|(tone, text)| drawn(*tone, text, Style::new().dim()).rev());
    let lines: Vec<Line> = news.into_iter().rev().chain(older).take(log.back + height).collect();
    log.back = lines.len().saturating_sub(height);
    let title = match log.back {
        0 if overflows => "What happened (PgUp for more)",
        0 => "What happened",
        _ => "Earlier (PgDn returns)",
    };
    rows(lines.into_iter().rev(), section(title.dim(), area, buffer), buffer);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_within_its_cells_in_any_script() {
        assert_eq!(wrap("one two three", 8), ["one two ", "  three"]);
        assert_eq!(wrap("go  far and wide", 12), ["go  far and ", "    wide"]);
        assert_eq!(wrap("abcdefghij", 6), ["abcdef", "  ghij"]);
        assert_eq!([fit("東京都", 5), fit("ab", 3)], ["東京 ", "ab "]);
    }
}
