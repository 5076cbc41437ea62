//! What surrounds every screen: a heading above, and the status and the line below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};
use warren_kit::terminal::Hint;
use warren_kit::terminal::paint::{ACCENT, INK, key, rows, section, text_field, width, wrap};
use warren_kit::terminal::phrases::capital;

use super::ui::{Popup, Ui};
use crate::app::{Answer, App, CurrentMatch, Location};
use crate::narration;

const SMALLEST: Size = Size::new(60, 20);

/// Returns the caret's position, if there is one.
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
    let hints: &[Hint] = match &app.location {
        Location::Lobby => {
            state = ui.menu.draw(app, &mut ui.log, body, buffer);
            &[("↑↓", "choose"), ("←→", "opponent"), ("Enter", "go"), ("?", "help"), ("", "or type a command")]
        }
        Location::Building(builder, _) => {
            caret = builder.draw(body, buffer);
            state = builder.status().into();
            builder.hints()
        }
        Location::Table(_) => {
            page("The table", [app.look(), vec![String::new()], app.instructions()].concat(), ui, body, buffer);
            &[("Esc", "lobby"), ("?", "help"), ("", "or type a command")]
        }
        Location::Match(current) => {
            let (hints, instructions): (&[Hint], _) = match &mut ui.screen {
                Some(screen) => {
                    let context = current.context();
                    ui.log.draw(screen.draw(&context, body, buffer), buffer);
                    (screen.hints(&context), None)
                }
                None => {
                    page(&current.names.all(), app.look(), ui, body, buffer);
                    (&[("?", "orders"), ("PgUp", "earlier"), ("", "type an order")], app.instructions().pop())
                }
            };
            state = match_status(current, instructions);
            if current.is_over() {
                &[("Esc", "lobby"), (":rematch", "again"), ("PgUp", "earlier"), ("Ctrl-C", "quit")]
            } else {
                hints
            }
        }
    };
    state.render(status.inner(Margin::new(1, 0)), buffer);
    if let Some(popup) = &mut ui.popup {
        draw_popup(popup, body, buffer);
    }
    let bottom = bottom.inner(Margin::new(1, 0));
    match (ui.line.as_deref(), app.secret_prompt()) {
        (line, Some(prompt)) => {
            Some(text_field(prompt, &"•".repeat(line.unwrap_or_default().chars().count()), bottom, buffer))
        }
        (Some(line), None) => Some(text_field("> ", line, bottom, buffer)),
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
    let place = match &app.location {
        Location::Lobby => "Lobby",
        Location::Building(builder, _) => builder.title(),
        Location::Table(table) => app.title(&table.game),
        Location::Match(current) => app.title(&current.about.game),
    };
    let user = app.user.as_ref().map_or("not logged in", |user| &user.name);
    let (left, right) =
        (format!(" Warren · {place} "), format!("{user} · {} ", app.server.as_deref().unwrap_or("private server")));
    buffer.set_style(area, Style::new().fg(INK).bg(ACCENT));
    Line::from(right).right_aligned().render(area, buffer);
    left.bold().render(area, buffer);
}

fn match_status(current: &CurrentMatch, instructions: Option<String>) -> Line<'static> {
    if let Some(verdict) = current.verdict() {
        return verdict.fg(ACCENT).bold().into();
    }
    let here = current.awaited().filter(|seat| current.seats.contains(seat));
    let state = match (current.turn(), instructions) {
        _ if current.progress().paused => "Paused. The command unpause goes on.".bold(),
        // The screen is the user's own, so the instructions need not call them by name.
        (_, Some(instructions)) if current.seats.len() == 1 => {
            capital(instructions.trim_start_matches(&format!("{}, ", &current.names[current.seat()]))).bold()
        }
        (_, Some(instructions)) => instructions.bold(),
        (Some(_), None) if current.seats.len() == 1 => "Your turn.".bold(),
        (Some(_), None) => format!("{} to play.", current.names.of(here)).bold(),
        (None, None) if current.awaited().next().is_none() => "Watching.".into(),
        (None, None) => format!("Waiting for {}.", current.names.of(current.awaited())).into(),
    };
    let clock = current.seconds_left().map(|left| {
        let clock = narration::long_time(left).unwrap_or_else(|| format!("{}:{:02}", left / 60, left % 60)) + " ";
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
        ui.log.draw(bottom, buffer);
    }
}

fn draw_popup(popup: &mut Popup, area: Rect, buffer: &mut Buffer) {
    let widest = popup.lines.iter().map(|line| width(line)).max().unwrap_or_default();
    let cells = widest.clamp(30, usize::from(area.width - 4)) as u16;
    let lines: Vec<String> = popup.lines.iter().flat_map(|line| wrap(line, cells)).collect();
    let shown = lines.len().min(usize::from(area.height - 2));
    popup.scroll = popup.scroll.min(lines.len() - shown);
    let area = area.centered(Length(cells + 4), Length(shown as u16 + 2));
    let hint = Line::from(if shown < lines.len() { " ↑↓ more · Esc closes " } else { " Esc closes " }).right_aligned();
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT).padding(Padding::horizontal(1));
    let inner = block.inner(area);
    Clear.render(area, buffer);
    block.title_bottom(hint).render(area, buffer);
    rows(lines.into_iter().skip(popup.scroll).map(Line::from), inner, buffer);
}
