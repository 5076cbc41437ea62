//! What can be typed where.

use warren_protocol::lobby::{LeaveTable, StartTable};

use super::{Answer, App, Place};
use crate::Outcome;
use crate::typed::{Usage, split, unknown, verb};

const EVERYWHERE: &[Usage] = &[("look, help, quit", "how things stand; this list; the way out")];
const LOBBY: &[Usage] = &[
    ("GAME [SEAT…] [OPTION=VALUE…]", "opens a table; add rated, unlisted or private"),
    ("tables, join NUMBER|LINK", "lists the waiting tables; sits down at one"),
    ("matches, resume NUMBER|LINK", "lists your matches; opens one, or watches it"),
    ("leaderboard [GAME]", "shows the best; add rating, or bots"),
    ("login NAME, register NAME", "asks for the password next"),
    ("guest, logout", "comes in without an account; goes out"),
];
const SEATS: &[&str] = &[
    "A seat is me, open, @NAME, or a bot: random, casual or strong. For example:",
    "  tactics strong map=millbrook     creatures me me     invasion open @Ana",
];
const BUILDING: &[Usage] = &[
    ("trainer NAME", "names the trainer"),
    ("team KEYS", "brings these creatures, in this order; names with commas work too"),
    ("team", "brings a random team"),
    ("about KEY", "describes a creature"),
    ("leave", "goes back to the lobby"),
];
const TABLE: &[Usage] = &[
    ("start", "starts with those who are seated"),
    ("seat NUMBER SEAT", "gives a seat to a bot, to @NAME, or makes it open"),
    ("lobby", "goes to the lobby, and keeps your seat"),
    ("leave", "gives your seat up; if you are the host, the table is gone"),
];
const MATCH: &[Usage] = &[
    ("say TEXT", "chats"),
    ("pause, unpause, clocks on|off", "in an unrated match"),
    ("resign, rematch", "gives up; offers another match after this one"),
    ("leave, lobby", "goes to the lobby; the match goes on"),
];

impl App {
    /// Does what a line says. An action's events are in `said` when this returns.
    pub async fn obey(&mut self, line: &str) -> Outcome<Answer> {
        if let Some(challenge) = self.challenge.take() {
            return self.answer_challenge(challenge, line).await;
        }
        let (word, rest) = verb(line);
        match (word.as_str(), &mut self.place) {
            (word, _) if word.is_empty() || word.starts_with('#') => {}
            ("quit" | "exit", _) => self.quit = true,
            ("help" | "?", _) => return Ok(self.help()),
            ("look", _) if rest.is_empty() => return Ok([self.look(), self.cue()].concat()),
            ("leave", Place::Table(table)) => {
                self.client.call(&LeaveTable { table: table.id.clone() }).await?;
                self.go_to_lobby();
            }
            ("leave" | "lobby", _) => self.go_to_lobby(),

            ("trainer", Place::Building(builder)) => builder.name_trainer(rest)?,
            ("about", Place::Building(builder)) => return builder.about(rest),
            ("team", Place::Building(builder)) => {
                builder.choose(rest)?;
                self.bring_team().await?;
            }
            (_, Place::Building(_)) => return unknown(&word, &self.usages()),

            ("start", Place::Table(table)) => {
                let table = self.client.call(&StartTable { table: table.id.clone() }).await?;
                self.go_to_table(table).await?;
            }
            ("seat", Place::Table(table)) => {
                let table = table.id.clone();
                self.change_seat(table, rest).await?;
            }
            (_, Place::Table(_)) => return unknown(&word, &self.usages()),

            (_, Place::Match(_)) if lists(MATCH, &word) => self.manage_match(&word, rest).await?,
            (_, Place::Match(sitting)) if !sitting.is_over() => return self.order(line).await,
            _ => return self.obey_in_lobby(&word, rest).await,
        }
        Ok(Answer::new())
    }

    /// These work after a match, too.
    async fn obey_in_lobby(&mut self, word: &str, rest: &str) -> Outcome<Answer> {
        match word {
            "tables" => return self.list_tables().await,
            "matches" => return self.list_matches().await,
            "leaderboard" => return self.leaderboard(rest).await,
            "join" => self.join(rest).await?,
            "resume" | "watch" => self.resume(rest).await?,
            "login" | "register" => self.ask_password(rest, word == "register")?,
            "guest" => return self.ensure_user().await.map(|user| vec![format!("You are {}.", user.name)]),
            "logout" => self.log_out().await?,
            "play" => self.open_table(&split(rest)).await?,
            _ if self.games().iter().any(|game| game.name == word || game.title.eq_ignore_ascii_case(word)) => {
                self.open_table(&split(&format!("{word} {rest}"))).await?
            }
            _ => {
                return unknown(
                    word,
                    &[LOBBY, &self.usages(), &[("tactics, invasion, castles, creatures", "")]].concat(),
                );
            }
        }
        Ok(Answer::new())
    }

    /// Whether a line is meant for a turn that has not come yet.
    pub fn is_early(&self, line: &str) -> bool {
        let (word, _) = verb(line);
        let order = !word.is_empty() && !word.starts_with('#') && !lists(EVERYWHERE, &word);
        match &self.place {
            Place::Table(_) => order && !lists(TABLE, &word),
            Place::Match(sitting) => (order || word == "look") && !lists(MATCH, &word) && sitting.is_waiting(),
            Place::Lobby | Place::Building(_) => false,
        }
    }

    fn usages(&self) -> Vec<Usage> {
        match &self.place {
            Place::Lobby => [LOBBY, EVERYWHERE].concat(),
            Place::Building(_) => [BUILDING, EVERYWHERE].concat(),
            Place::Table(_) => [TABLE, EVERYWHERE].concat(),
            Place::Match(sitting) => [sitting.view().words().orders(), MATCH, EVERYWHERE].concat(),
        }
    }

    fn help(&self) -> Answer {
        let usages = self.usages();
        let width = usages.iter().map(|(usage, _)| usage.chars().count()).filter(|width| *width <= 30).max();
        let width = width.unwrap_or_default();
        let mut lines: Answer = usages.iter().map(|(usage, what)| format!("{usage:width$}  {what}")).collect();
        if matches!(self.place, Place::Lobby) {
            lines.extend([String::new(), format!("The games are {}.", self.game_names("and"))]);
            lines.extend(SEATS.iter().map(|line| line.to_string()));
        }
        lines
    }
}

fn lists(usages: &[Usage], word: &str) -> bool {
    usages.iter().flat_map(|(usage, _)| usage.split(", ")).any(|usage| verb(usage).0 == word)
}
