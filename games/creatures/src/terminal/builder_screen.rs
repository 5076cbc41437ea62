//! The team builder on the full screen: a trainer's name, and then one character for each creature.

use std::cell::Cell;

use warren_engine::text::Source;
use warren_kit::terminal::paint::{fit, key, rows, section, text_field, width, wrap};
use warren_kit::terminal::tui::*;
use warren_kit::terminal::{Builder, BuilderSetup, Hint, Key, Result, Step, Usage};

use super::badge;
use super::builder::{COMMANDS, MAX_TRAINER, SPECIES_KEYS, TeamBuilder};
use super::words::species;
use crate::Member;

/// From this width on, three columns have room for whole names of types.
const WIDE: u16 = 104;

pub struct BuilderScreen {
    builder: TeamBuilder,
    /// Whether keys pick creatures, rather than spell the name.
    picking: bool,
    /// The species that is described.
    cursor: usize,
    /// As last drawn.
    columns: Cell<usize>,
}

impl BuilderScreen {
    pub fn new(setup: BuilderSetup) -> Result<BuilderScreen> {
        Ok(BuilderScreen { builder: TeamBuilder::new(setup)?, picking: false, cursor: 0, columns: Cell::new(0) })
    }
}

impl Builder for BuilderScreen {
    fn commands(&self) -> &'static [Usage<'static>] {
        COMMANDS
    }

    fn describe(&self) -> Vec<String> {
        self.builder.roster()
    }

    fn instructions(&self) -> String {
        self.builder.instructions()
    }

    fn execute(&mut self, command: &str, arguments: &str) -> Result<Step> {
        self.builder.execute(command, arguments)
    }

    fn import(&mut self, file: &Source) -> Result<Vec<String>> {
        self.builder.import(file).inspect(|_| self.picking = true)
    }

    fn reopen(&mut self) {
        self.builder.reopen();
    }

    fn title(&self) -> &'static str {
        "Team builder"
    }

    fn press(&mut self, key: Key) -> Result<Option<Step>> {
        let (builder, columns) = (&mut self.builder, self.columns.get());
        let last = builder.dex.species.len().saturating_sub(1);
        match (self.picking, key) {
            (_, Key::Char(':')) => return Ok(None),
            (_, Key::Tab | Key::BackTab) | (false, Key::Enter | Key::Down) | (true, Key::Esc) => {
                self.picking = !self.picking
            }
            (false, Key::Char(c)) if builder.trainer.chars().count() < MAX_TRAINER => builder.trainer.push(c),
            (false, Key::Backspace) => _ = builder.trainer.pop(),
            (false, Key::Esc) if builder.built.is_empty() => return Ok(Some(Step::Cancel)),
            (false, Key::Esc) => {
                builder.reopen();
                self.picking = true;
            }
            (true, Key::Left) => self.cursor = self.cursor.saturating_sub(1),
            (true, Key::Right) => self.cursor = last.min(self.cursor + 1),
            (true, Key::Up) => self.cursor = self.cursor.checked_sub(columns).unwrap_or(self.cursor),
            (true, Key::Down) => self.cursor = last.min(self.cursor + columns),
            (true, Key::Char(' ')) => builder.toggle(self.cursor)?,
            (true, Key::Char(c @ ('+' | '-'))) => builder.cycle_item(self.cursor, c == '+')?,
            (true, Key::Char(c)) if c != '?' => {
                self.cursor = builder.by_key(c)?;
                builder.toggle(self.cursor)?;
            }
            (true, Key::Backspace) => _ = builder.picked.pop(),
            (true, Key::Enter) => {
                let step = builder.finish_team()?;
                // The next player begins with their name. A team that the server refuses is picked again.
                self.picking = matches!(step, Step::Finish(_));
                return Ok(Some(step));
            }
            _ => return Ok(None),
        }
        Ok(Some(Step::Stay(Vec::new())))
    }

    fn status(&self) -> String {
        match (self.picking, self.builder.picked.len()) {
            (false, _) => "Type the trainer's name, or leave it empty.".to_owned(),
            (true, 0) => "Press a creature's key to pick it, or Enter for a random team.".to_owned(),
            (true, picked) => {
                format!("{picked} of up to {} picked. They come out in this order.", self.builder.options.team_size)
            }
        }
    }

    fn hints(&self) -> &'static [Hint] {
        match self.picking {
            false => &[("Enter", "on to the creatures"), ("Esc", "back")],
            true if !self.builder.dex.items.is_empty() => &[
                ("a-z 0-9", "pick"),
                ("Arrows", "read"),
                ("+ -", "item"),
                ("Enter", "done"),
                ("Esc", "name"),
                (":find", "by move"),
            ],
            true => &[
                ("a-z 0-9", "pick"),
                ("Arrows", "read about one"),
                ("Backspace", "undo"),
                ("Enter", "done"),
                ("Esc", "name"),
                (":find", "by move"),
            ],
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let (builder, dex) = (&self.builder, &self.builder.dex);
        let (cells, type_cells) = if area.width >= WIDE { (34, 8) } else { (26, 5) };
        let columns = usize::from((area.width - 2) / cells).max(1);
        self.columns.set(columns);
        let needed = dex.species.len().div_ceil(columns).min(usize::from(area.height.saturating_sub(10))) as u16;
        let gap = u16::from(area.height >= 28);
        let [head, roster, details] =
            Layout::vertical([Length(3 + gap), Length(needed + 1 + gap), Fill(1)]).areas(area);

        let whose = if builder.wanted > 1 {
            format!("Player {}'s team", builder.built.len() + 1)
        } else {
            "Your team".to_owned()
        };
        let [name, team] = Layout::vertical([Length(1); 2]).areas(section(whose.bold(), head, buffer));
        let caret = text_field("Trainer: ", &builder.trainer, name, buffer);
        let members = line_up(&builder.picked, usize::from(team.width).saturating_sub(9));
        let members = if members.is_empty() { "random".dim() } else { members.into() };
        Line::from_iter([key("Team:    "), members]).render(team, buffer);

        let roster = section(format!("Generation {} · {}", dex.number, dex.title), roster, buffer);
        let first = (self.cursor / columns + 1).saturating_sub(needed.into()) * columns;
        let places = roster.rows().take(needed.into()).flat_map(|row| {
            (0..columns as u16).map(move |column| Rect { x: row.x + column * cells, width: cells, ..row })
        });
        for ((index, card), place) in dex.species.iter().enumerate().skip(first).zip(places) {
            let picked = builder.place_of(&card.name).is_some();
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

        if let Some(card) = dex.species.get(self.cursor) {
            let [title, lines @ ..] = species(card, &dex.moves);
            let item = builder.item_of(&card.name).map(|item| format!("Holds {}: {}", item.name, item.about));
            let details = section(title.bold(), details, buffer);
            rows(item.iter().chain(&lines).flat_map(|line| wrap(line, details.width)).map(Line::from), details, buffer);
        }
        (!self.picking).then_some(caret)
    }
}

/// The team in so many cells. If the items' names do not fit, only their marks are left.
fn line_up(members: &[Member], cells: usize) -> String {
    let listed = |held: fn(&str) -> String| {
        let named = |it: &Member| format!("{}{}", it.species, it.item.as_deref().map(held).unwrap_or_default());
        members.iter().map(named).collect::<Vec<_>>().join(", ")
    };
    let whole = listed(|item| format!(" @ {item}"));
    if width(&whole) <= cells { whole } else { listed(|_| "@".to_owned()) }
}
