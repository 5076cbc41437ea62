//! The team builder: a trainer's name, and then one character for each creature.

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::badge;
use crate::Outcome;
use crate::app::{App, Builder, MAX_TRAINER, Place, SPECIES_KEYS};
use crate::screen::frame::{Hint, input};
use crate::screen::paint::{fit, key, rows, section, wrap};
use crate::screen::ui::Response;
use crate::words::creatures::species;

/// From this width on, three columns have room for whole names of types.
const WIDE: u16 = 104;

#[derive(Default)]
pub struct Workshop {
    /// Whether keys pick creatures, rather than spell the name.
    picking: bool,
    /// The species that is described.
    cursor: usize,
    /// As last drawn.
    columns: usize,
}

impl Workshop {
    pub async fn press(&mut self, app: &mut App, code: KeyCode) -> Outcome<Response> {
        let Place::Building(builder) = &mut app.place else { return Ok(Response::Ignored) };
        let last = builder.dex.species.len().saturating_sub(1);
        match (self.picking, code) {
            (_, KeyCode::Char(':')) => return Ok(Response::Ignored),
            (_, KeyCode::Tab | KeyCode::BackTab) | (false, KeyCode::Enter | KeyCode::Down) | (true, KeyCode::Esc) => {
                self.picking = !self.picking
            }
            (false, KeyCode::Char(c)) if builder.trainer.chars().count() < MAX_TRAINER => builder.trainer.push(c),
            (false, KeyCode::Backspace) => _ = builder.trainer.pop(),
            (false, KeyCode::Esc) if builder.built.is_empty() => return Ok(Response::Obey("leave".to_owned())),
            (false, KeyCode::Esc) => self.picking = builder.reopen().is_some(),
            (true, KeyCode::Left) => self.cursor = self.cursor.saturating_sub(1),
            (true, KeyCode::Right) => self.cursor = last.min(self.cursor + 1),
            (true, KeyCode::Up) => self.cursor = self.cursor.checked_sub(self.columns).unwrap_or(self.cursor),
            (true, KeyCode::Down) => self.cursor = last.min(self.cursor + self.columns),
            (true, KeyCode::Char(' ')) => builder.toggle(self.cursor)?,
            (true, KeyCode::Char(c)) if c != '?' => {
                self.cursor = builder.by_key(c)?;
                builder.toggle(self.cursor)?;
            }
            (true, KeyCode::Backspace) => _ = builder.picked.pop(),
            (true, KeyCode::Enter) => {
                app.bring_team().await?;
                self.picking = false;
            }
            _ => return Ok(Response::Ignored),
        }
        Ok(Response::Done)
    }

    pub fn status(&self, builder: &Builder) -> String {
        match (self.picking, builder.picked.len()) {
            (false, _) => "Type the trainer's name, or leave it empty.".to_owned(),
            (true, 0) => "Press a creature's key to pick it, or Enter for a random team.".to_owned(),
            (true, picked) => {
                format!("{picked} of up to {} picked. They come out in this order.", builder.options.team_size)
            }
        }
    }

    pub fn hints(&self) -> &'static [Hint] {
        match self.picking {
            false => &[("Enter", "on to the creatures"), ("Esc", "back")],
            true => &[
                ("a-z 0-9", "pick"),
                ("Arrows", "read about one"),
                ("Backspace", "undo"),
                ("Enter", "done"),
                ("Esc", "name"),
            ],
        }
    }

    /// Says where the caret is, if anywhere.
    pub fn draw(&mut self, builder: &Builder, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let dex = &builder.dex;
        let (cells, type_cells) = if area.width >= WIDE { (34, 8) } else { (26, 5) };
        self.columns = usize::from((area.width - 2) / cells).max(1);
        let needed = dex.species.len().div_ceil(self.columns).min(usize::from(area.height.saturating_sub(10))) as u16;
        let gap = u16::from(area.height >= 28);
        let [head, roster, details] =
            Layout::vertical([Length(3 + gap), Length(needed + 1 + gap), Fill(1)]).areas(area);

        let whose = if builder.wanted > 1 {
            format!("Player {}'s team", builder.built.len() + 1)
        } else {
            "Your team".to_owned()
        };
        let [name, team] = Layout::vertical([Length(1); 2]).areas(section(whose.bold(), head, buffer));
        let caret = input("Trainer: ", &builder.trainer, name, buffer);
        let members: Vec<&str> = builder.team().map(|card| &*card.name).collect();
        let members = if members.is_empty() { "random".dim() } else { members.join(", ").into() };
        Line::from_iter([key("Team:    "), members]).render(team, buffer);

        let roster = section(format!("Generation {} · {}", dex.number, dex.title), roster, buffer);
        let first = (self.cursor / self.columns + 1).saturating_sub(needed.into()) * self.columns;
        let places = roster.rows().take(needed.into()).flat_map(|row| {
            (0..self.columns as u16).map(move |column| Rect { x: row.x + column * cells, width: cells, ..row })
        });
        for ((index, card), place) in dex.species.iter().enumerate().skip(first).zip(places) {
            let picked = builder.picked.contains(&index);
            let name = format!(
                "{}{}",
                if picked { '✓' } else { ' ' },
                fit(&card.name, usize::from(cells) - 2 * type_cells - 6)
            );
            let name = if picked { name.green().bold() } else { name.into() };
            let name = if self.picking && index == self.cursor { name.reversed() } else { name };
            let mut line = Line::from_iter([key(SPECIES_KEYS.chars().nth(index).unwrap_or(' ')), name]);
            line.extend(card.types.iter().flat_map(|tag| [" ".into(), badge(tag, type_cells)]));
            line.render(place, buffer);
        }

        if let Some([title, lines @ ..]) = dex.species.get(self.cursor).map(|card| species(card, &dex.moves)) {
            let details = section(title.bold(), details, buffer);
            rows(lines.iter().flat_map(|line| wrap(line, details.width)).map(Line::from), details, buffer);
        }
        (!self.picking).then_some(caret)
    }
}
