//! The lobby as a list. Each entry stands for a line, which the status shows.

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{List, ListItem, ListState};
use warren_kit::terminal::paint::{ACCENT, fit, key, width};
use warren_protocol::session::GameInfo;

use super::log::Log;
use super::ui::Response;
use crate::app::App;
use crate::game;

/// Whom to play, and the word for their seats. The last two need a server that others can reach.
const OPPONENTS: [(&str, &str); 6] = [
    ("the casual bot", "casual"),
    ("the strong bot", "strong"),
    ("the random bot", "random"),
    ("a friend at this keyboard", "me"),
    ("whoever joins", "open"),
    ("whoever joins, rated", "rated"),
];

#[derive(Default)]
pub struct Menu {
    /// An entry's id.
    chosen: Option<String>,
    opponent: usize,
}

struct Entry {
    /// Stays the same while other entries come and go.
    id: String,
    group: &'static str,
    label: String,
    /// One that ends in a space is for the user to finish.
    line: String,
}

impl Menu {
    pub fn press(&mut self, app: &App, code: KeyCode) -> Response {
        let entries = self.entries(app);
        let (at, opponents) = (self.position_in(&entries), OPPONENTS.len() - if app.server.is_some() { 0 } else { 2 });
        let mut step = |by: usize| self.chosen = entries.get((at + by) % entries.len()).map(|entry| entry.id.clone());
        match (code, entries.get(at)) {
            (KeyCode::Down | KeyCode::Tab, _) => step(1),
            (KeyCode::Up | KeyCode::BackTab, _) => step(entries.len() - 1),
            (KeyCode::Right, _) => self.opponent = (self.opponent + 1) % opponents,
            (KeyCode::Left, _) => self.opponent = (self.opponent + opponents - 1) % opponents,
            (KeyCode::Enter, Some(entry)) if entry.line.ends_with(' ') => return Response::Begin(entry.line.clone()),
            (KeyCode::Enter, Some(entry)) => return Response::Execute(entry.line.clone()),
            _ => return Response::Ignored,
        }
        Response::Done
    }

    fn position_in(&self, entries: &[Entry]) -> usize {
        entries.iter().position(|entry| Some(&entry.id) == self.chosen.as_ref()).unwrap_or_default()
    }

    fn new_table(&self, game: &GameInfo) -> String {
        let others = usize::from(game.min_seats.saturating_sub(1));
        let seats = match OPPONENTS[self.opponent].1 {
            "rated" => " rated".to_owned(),
            "me" => " me me".to_owned(),
            seat => format!(" {seat}").repeat(others),
        };
        game::command(game) + &seats
    }

    fn entries(&self, app: &App) -> Vec<Entry> {
        let entry = |group, label: &str, line: &str| Entry {
            id: line.to_owned(),
            group,
            label: label.to_owned(),
            line: line.to_owned(),
        };
        let title_width = app.games().iter().map(|game| width(&game.title) + 1).fold(11, usize::max);
        let games = app.games().iter().map(|game| {
            let seats =
                if game.min_seats == game.max_seats { String::new() } else { format!(" to {}", game.max_seats) };
            let tagline = app.known_game(&game.name).terminal().and_then(|it| it.tagline).unwrap_or("A game");
            let label = format!("{} {tagline}, {}{seats} players", fit(&game.title, title_width), game.min_seats);
            Entry { id: game.name.clone(), ..entry("Play", &label, &self.new_table(game)) }
        });
        let matches = app.lobby.matches.iter();
        let matches = matches.map(|it| entry("Your matches", &app.match_line(it), &format!("resume {}", it.about.id)));
        let tables = app.lobby.tables.iter().map(|it| entry("Tables", &app.table_line(it), &format!("join {}", it.id)));
        let account: &[_] = match &app.user {
            Some(user) if !user.guest => &[("Log out", "logout")],
            _ => &[("Log in", "login "), ("Register", "register ")],
        };
        let more = [("Leaderboard", "leaderboard")].iter().chain(account).chain(&[("Quit", "quit")]);
        games.chain(matches).chain(tables).chain(more.map(|(label, line)| entry("More", label, line))).collect()
    }

    /// Returns the status.
    pub fn draw(&self, app: &App, log: &mut Log, area: Rect, buffer: &mut Buffer) -> Line<'static> {
        let entries = self.entries(app);
        let at = self.position_in(&entries);
        let (mut items, mut state, mut group) = (Vec::new(), ListState::default(), "");
        for (index, entry) in entries.iter().enumerate() {
            if std::mem::replace(&mut group, entry.group) != entry.group {
                let mut title = Line::from(entry.group.bold());
                if index == 0 {
                    title.extend([" against ".bold(), key("‹ "), OPPONENTS[self.opponent].0.fg(ACCENT), key(" ›")]);
                }
                items.push(ListItem::new(vec![Line::default(), title]));
            }
            let label = format!(" {} {} ", if index == at { '›' } else { ' ' }, entry.label);
            if index == at {
                state.select(Some(items.len()));
            }
            items.push(ListItem::new(if index == at { label.reversed() } else { label.into() }));
        }
        let [list, below] = Layout::vertical([Fill(1), Length(if log.lines.is_empty() { 0 } else { 4 })]).areas(area);
        StatefulWidget::render(List::new(items).scroll_padding(1), list.inner(Margin::new(2, 0)), buffer, &mut state);
        log.draw(below, buffer);
        Line::from_iter(entries.get(at).map(|entry| format!("The same as typing: {}", entry.line).dim()))
    }
}
