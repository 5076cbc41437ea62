//! The pieces that every screen is drawn with.

use warren_engine::Seat;

use super::tui::*;

/// Readable on both light and dark. Most text keeps the terminal's own colours.
pub const ACCENT: Color = Color::Indexed(172);
/// For text on a colour.
pub const INK: Color = Color::Indexed(16);

/// Blue for the first seat, and red for any other.
pub fn seat_colour(seat: Seat) -> Color {
    Color::Indexed(if seat.0 == 0 { 39 } else { 203 })
}

/// A key's name, highlighted.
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

/// Draws as many lines as fit.
pub fn rows<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(lines.into_iter().take(area.height.into()).collect::<Vec<_>>()).render(area, buffer);
}

/// In cells.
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

/// Draws the end of a text that is being typed, and says where its caret is.
pub fn text_field(prompt: &str, mut text: &str, area: Rect, buffer: &mut Buffer) -> Position {
    while width(prompt) + width(text) >= area.width.into() && !text.is_empty() {
        text = &text[text.ceil_char_boundary(1)..];
    }
    let line = Line::from_iter([key(prompt), text.into()]);
    let caret = Position::new(area.x + line.width() as u16, area.y);
    line.render(area, buffer);
    caret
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
