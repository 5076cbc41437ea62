//! What surrounds every screen: a heading above, and the status and the line below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::creatures;
use super::paint::{self, ACCENT, INK, key, rows, section, width, wrap};
use super::ui::{Sheet, Ui};
use crate::app::{Answer, App, Place, Sitting};
use crate::typed::capital;
use crate::words::View;

const SMALLEST: Size = Size::new(60, 20);

/// A key, and what it does.
pub type Hint = (&'static str, &'static str);

/// Says where the caret is, if anywhere.
pub fn draw(app: &App, ui: &mut Ui, buffer: &mut Buffer) -> Option<Position> {
    let area = buffer.area;
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let advice = format!("Make the window at least {SMALLEST}, or quit with Ctrl-C and use --plain.");
        rows(wrap(&advice, area.width).into_iter().map(Line::from), area, buffer);
        return None;
    }
    let [top, body, status, bottom] = Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(area);
    heading(app, top, buffer);
    let (mut state, mut caret) = (Line::default(), None);
    let hints: &[Hint] = match &app.place {
        Place::Lobby => {
            state = ui.menu.draw(app, &mut ui.log, body, buffer);
            &[("↑↓", "choose"), ("←→", "opponent"), ("Enter", "go"), ("?", "help"), ("", "or type a command")]
        }
        Place::Building(builder) => {
            caret = ui.workshop.draw(builder, body, buffer);
            state = ui.workshop.status(builder).into();
            ui.workshop.hints()
        }
        Place::Table(_) => {
            page("The table", [app.look(), vec![String::new()], app.cue()].concat(), ui, body, buffer);
            &[("Esc", "lobby"), ("?", "help"), ("", "or type a command")]
        }
        Place::Match(sitting) => {
            let (hints, cue): (&[Hint], _) = match sitting.view() {
                View::Tactics(view) => (ui.field.draw(sitting, view, &mut ui.log, body, buffer), None),
                View::Creatures(view) => (creatures::draw(sitting, view, &mut ui.log, body, buffer), None),
                _ => {
                    page(&sitting.names.all(), app.look(), ui, body, buffer);
                    (&[("?", "orders"), ("PgUp", "earlier"), ("", "type an order")], app.cue().pop())
                }
            };
            state = match_status(sitting, cue);
            if sitting.is_over() {
                &[("Esc", "lobby"), (":rematch", "again"), ("PgUp", "earlier"), ("Ctrl-C", "quit")]
            } else {
                hints
            }
        }
    };
    state.render(status.inner(Margin::new(1, 0)), buffer);
    if let Some(sheet) = &mut ui.sheet {
        draw_sheet(sheet, body, buffer);
    }
    let bottom = bottom.inner(Margin::new(1, 0));
    match (ui.line.as_deref(), app.secret_prompt()) {
        (line, Some(prompt)) => {
            Some(input(prompt, &"•".repeat(line.unwrap_or_default().chars().count()), bottom, buffer))
        }
        (Some(line), None) => Some(input("> ", line, bottom, buffer)),
        (None, None) => {
            let spans = hints.iter().flat_map(|(name, what)| [key(name), format!(" {what}  ").dim()]);
            match &ui.message {
                Some(Ok(answer)) => Line::from(answer.as_str()),
                Some(Err(problem)) => Line::from(problem.as_str()).red().bold(),
                None => Line::from_iter(spans),
            }
            .render(bottom, buffer);
            caret
        }
    }
}

fn heading(app: &App, area: Rect, buffer: &mut Buffer) {
    let place = match &app.place {
        Place::Lobby => "Lobby",
        Place::Building(_) => "Team builder",
        Place::Table(table) => app.title(&table.game),
        Place::Match(sitting) => app.title(&sitting.about.game),
    };
    let user = app.user.as_ref().map_or("not logged in", |user| &user.name);
    let (left, right) =
        (format!(" Warren · {place} "), format!("{user} · {} ", app.server.as_deref().unwrap_or("private server")));
    buffer.set_style(area, Style::new().fg(INK).bg(ACCENT));
    Line::from(right).right_aligned().render(area, buffer);
    left.bold().render(area, buffer);
}

fn match_status(sitting: &Sitting, cue: Option<String>) -> Line<'static> {
    if let Some(verdict) = sitting.verdict() {
        return verdict.fg(ACCENT).bold().into();
    }
    let here = sitting.awaited().filter(|seat| sitting.seats.contains(seat));
    let state = match (sitting.turn(), cue) {
        _ if sitting.progress().paused => "Paused. The command unpause goes on.".bold(),
        // The screen is the user's own, so the cue need not call them by name.
        (_, Some(cue)) if sitting.seats.len() == 1 => {
            capital(cue.trim_start_matches(&format!("{}, ", &sitting.names[sitting.seat()]))).bold()
        }
        (_, Some(cue)) => cue.bold(),
        (Some(_), None) if sitting.seats.len() == 1 => "Your turn.".bold(),
        (Some(_), None) => format!("{} to play.", sitting.names.of(here)).bold(),
        (None, None) if sitting.awaited().next().is_none() => "Watching.".into(),
        (None, None) => format!("Waiting for {}.", sitting.names.of(sitting.awaited())).into(),
    };
    let clock = sitting.seconds_left().map(|left| {
        let clock = format!("{}:{:02} ", left / 60, left % 60);
        if left <= 10 { clock.red().bold() } else { clock.dim() }
    });
    Line::from_iter(clock.into_iter().chain([state]))
}

/// A screen of words: how things stand, above what has happened.
fn page(title: &str, lines: Answer, ui: &mut Ui, area: Rect, buffer: &mut Buffer) {
    let mut lines: Vec<String> = lines.iter().flat_map(|line| wrap(line, area.width - 2)).collect();
    let room = usize::from(area.height * 2 / 3);
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push("… type look for all of it".to_owned());
    }
    let [top, bottom] = Layout::vertical([Length(lines.len() as u16 + 2), Fill(1)]).areas(area);
    rows(lines.into_iter().map(Line::from), section(title.bold(), top, buffer), buffer);
    if !ui.log.lines.is_empty() {
        paint::log(&mut ui.log, bottom, buffer);
    }
}

fn draw_sheet(sheet: &mut Sheet, area: Rect, buffer: &mut Buffer) {
    let widest = sheet.lines.iter().map(|line| width(line)).max().unwrap_or_default();
    let cells = widest.clamp(30, usize::from(area.width - 4)) as u16;
    let lines: Vec<String> = sheet.lines.iter().flat_map(|line| wrap(line, cells)).collect();
    let shown = lines.len().min(usize::from(area.height - 2));
    sheet.scroll = sheet.scroll.min(lines.len() - shown);
    let area = area.centered(Length(cells + 4), Length(shown as u16 + 2));
    let hint = Line::from(if shown < lines.len() { " ↑↓ more · Esc closes " } else { " Esc closes " }).right_aligned();
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT).padding(Padding::horizontal(1));
    let inner = block.inner(area);
    Clear.render(area, buffer);
    block.title_bottom(hint).render(area, buffer);
    rows(lines.into_iter().skip(sheet.scroll).map(Line::from), inner, buffer);
}

/// Draws the end of a text that is being typed, and says where its caret is.
pub fn input(prompt: &str, mut text: &str, area: Rect, buffer: &mut Buffer) -> Position {
    while width(prompt) + width(text) >= area.width.into() && !text.is_empty() {
        text = &text[text.ceil_char_boundary(1)..];
    }
    let line = Line::from_iter([key(prompt), text.into()]);
    let caret = Position::new(area.x + line.width() as u16, area.y);
    line.render(area, buffer);
    caret
}
