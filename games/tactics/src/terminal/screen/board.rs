//! The map. Everything that is shown by colour is also shown by a character.

use std::collections::{HashMap, HashSet};

use warren_kit::terminal::paint::{INK, fit, rows, seat_colour, section, width};
use warren_kit::terminal::tui::{Buffer, Color, Length, Line, Rect, Style, Stylize, Widget};

use super::MapScreen;
use crate::terminal::words::stage;
use crate::{Goal, Kind, Position, Stage, Terrain, Troop, View};

/// A cell's columns and rows: the first with which the whole map fits, or else the last.
const CELL_SIZES: [(u16, u16); 4] = [(7, 3), (5, 2), (4, 2), (3, 1)];

/// A troop's kind and id, in capitals for the first player.
pub fn label(troop: &Troop) -> String {
    let letter = match troop.kind {
        Kind::Infantry => 'I',
        Kind::Mech => 'M',
        Kind::Recon => 'R',
        Kind::Tank => 'T',
        Kind::Megatank => 'G',
        Kind::Artillery => 'A',
    };
    format!("{}{}", if troop.seat.0 == 0 { letter } else { letter.to_ascii_lowercase() }, troop.id)
}

/// Its mark, and the colours of the mark, of the ground, and of the ground within a troop's reach.
fn appearance(terrain: Option<Terrain>) -> (&'static str, [Color; 3]) {
    let (mark, colours) = match terrain {
        None => return (" ", [Color::Reset; 3]),
        Some(Terrain::Water) => ("~", [74, 24, 110]),
        Some(Terrain::Grass) => (".", [107, 64, 150]),
        Some(Terrain::Forest) => ("♣", [71, 22, 108]),
        Some(Terrain::Road) => ("=", [144, 101, 187]),
        Some(Terrain::Mountain) => ("▲", [250, 240, 249]),
    };
    (mark, colours.map(Color::Indexed))
}

/// The first cell to show along one axis, moved just enough to keep the cursor clear of the edge.
fn scroll(first: i32, cursor: i32, (min, max): (i32, i32), shown: u16) -> i32 {
    let [first, cursor, min, max, shown] = [first, cursor, min, max, shown.into()].map(i64::from);
    let margin = (shown / 4).min(3);
    first.min(cursor - margin).max(cursor + margin + 1 - shown).min(max + 1 - shown).max(min) as i32
}

impl MapScreen {
    /// Returns how many rows it has used.
    pub(super) fn draw_board(&mut self, view: &View, area: Rect, buffer: &mut Buffer) -> u16 {
        let (extent, cursor) = (view.ground.extent, self.cursor.unwrap_or(view.ground.extent.min));
        let digits = |one: i32, other: i32| one.to_string().len().max(other.to_string().len()) as u16;
        let gutter = digits(extent.min.y, extent.max.y) + 1;
        let room = |(wide, high): (u16, u16)| {
            (area.width.saturating_sub(gutter + 2) / wide, area.height.saturating_sub(2) / high)
        };
        let fits = |size: &(u16, u16)| {
            u32::from(room(*size).0) >= extent.width() && u32::from(room(*size).1) >= extent.height()
        };
        let whole = CELL_SIZES.into_iter().find(fits);
        let (wide, high) = whole.unwrap_or((3, 1));
        let (columns, lines) = room((wide, high));
        let (columns, lines) = (extent.width().min(columns.into()) as u16, extent.height().min(lines.into()) as u16);

        let limit = view.limits.max_rounds.map(|last| format!(" of {last}")).unwrap_or_default();
        let part = if whole.is_some() {
            String::new()
        } else {
            format!(" · part of {}×{}", extent.width(), extent.height())
        };
        let title =
            Line::from_iter([format!("Round {}{limit}", view.round).bold(), format!(" · {}{part}", view.map).into()]);
        let area = section(title, area, buffer).centered_horizontally(Length(gutter + columns * wide));

        let corner = self.corner.unwrap_or(extent.min);
        let corner = Position {
            x: scroll(corner.x, cursor.x, (extent.min.x, extent.max.x), columns),
            y: scroll(corner.y, cursor.y, (extent.min.y, extent.max.y), lines),
        };
        self.corner = Some(corner);
        let ruler = |number: i32, lit: bool| if lit { number.to_string().bold() } else { number.to_string().dim() };
        let every = (digits(extent.min.x, extent.max.x) + 1).div_ceil(wide);
        for (column, x) in (0..columns).zip(corner.x..=extent.max.x).step_by(every.into()) {
            let place = Rect::new(area.x + gutter + column * wide, area.y, wide * every, 1).intersection(area);
            let number = Line::from(ruler(x, x == cursor.x));
            if every == 1 { number.centered() } else { number }.render(place, buffer);
        }

        let troops: HashMap<Position, &Troop> = view.troops.values().map(|troop| (troop.at, troop)).collect();
        let cells = self.threat.iter().flat_map(|run| (0..run.length as i32).filter_map(|dx| run.from.offset(dx, 0)));
        let threat: HashSet<Position> = cells.collect();
        for (line, y) in (0..lines).zip(corner.y..=extent.max.y) {
            let top = area.y + 1 + line * high;
            let place = Rect::new(area.x, top + (high - 1) / 2, gutter - 1, 1);
            Line::from(ruler(y, y == cursor.y)).right_aligned().render(place, buffer);
            for (column, x) in (0..columns).zip(corner.x..=extent.max.x) {
                let (at, place) = (Position { x, y }, Rect::new(area.x + gutter + column * wide, top, wide, high));
                let cell = match troops.get(&at) {
                    Some(troop) => self.troop_cell(view, troop),
                    None => self.ground_cell(view, at, threat.contains(&at)),
                };
                cell.draw(at == cursor, place, buffer);
            }
        }
        2 + lines * high
    }

    fn troop_cell(&self, view: &View, troop: &Troop) -> Cell {
        let is_selected =
            troop.seat == self.seat && self.selected.as_ref().is_some_and(|selected| selected.id == troop.id);
        let style = Style::new().fg(INK).bg(seat_colour(troop.seat));
        let (sign, style) = match stage(view, troop) {
            _ if self.is_target(troop) => ("!", style.bg(Color::Indexed(220)).bold()),
            _ if is_selected => ("*", style.bg(Color::Indexed(177)).bold()),
            Some(Stage::Spent) => ("-", style.fg(seat_colour(troop.seat)).bg(Color::Indexed(236))),
            _ => ("", style.bold()),
        };
        Cell { text: label(troop) + sign, below: troop.life.ceil().to_string(), style }
    }

    fn ground_cell(&self, view: &View, at: Position, threatened: bool) -> Cell {
        let (mark, [ink, ground, lit]) = appearance(view.ground.terrain(at));
        if view.lesson.as_ref().is_some_and(|lesson| lesson.goal == Goal::Reach { at }) {
            let style = Style::new().fg(INK).bg(Color::Indexed(220)).bold();
            return Cell { text: "F".to_owned(), below: String::new(), style };
        }
        let (mark, style) = match self.selected.as_ref().and_then(|selected| selected.stand(at)) {
            Some(_) => ("+", Style::new().fg(INK).bg(lit)),
            None if threatened => ("×", Style::new().fg(Color::Indexed(217)).bg(ground).bold()),
            None => (mark, Style::new().fg(ink).bg(ground)),
        };
        Cell { text: mark.to_owned(), below: String::new(), style }
    }
}

struct Cell {
    text: String,
    /// For a cell of more than one row.
    below: String,
    style: Style,
}

impl Cell {
    fn draw(self, under_cursor: bool, area: Rect, buffer: &mut Buffer) {
        let cells = usize::from(area.width);
        let text = match under_cursor && width(&self.text) + 2 <= cells {
            true => format!("[{}]", self.text),
            false => fit(&self.text, cells.min(width(&self.text))),
        };
        let cursor = Style::new().fg(Color::Indexed(231)).bg(INK).reversed().bold();
        buffer.set_style(area, if under_cursor { cursor } else { self.style });
        let lines =
            (area.height > 2).then(Line::default).into_iter().chain([text.into(), Line::from(self.below).not_bold()]);
        rows(lines.map(Line::centered), area, buffer);
    }
}
