//! What is delivered: a few lines of plain text, and the page that they are about.

use warren_engine::Catalog;
use warren_protocol::Millis;
use warren_protocol::matches::Player;
use warren_protocol::notices::{Language, News, Verdict};

use super::wording::Wording;

/// With these a message fits Discord's 2,000 characters and a push's 4 KiB, however much of it is escaped.
const MAX_LINES: usize = 5;
const MAX_LINE_CHARS: usize = 170;
const MAX_OPPONENTS: usize = 3;

pub struct Message {
    pub lines: Vec<String>,
    /// A page of the web client, such as `#/matches`.
    pub route: String,
}

impl Message {
    pub fn test(language: Language) -> Message {
        Message { lines: vec![Wording::of(language).test.to_owned()], route: "#/notices".to_owned() }
    }

    /// One message for all of the news, with what is most pressing first.
    pub fn of(news: &[News], language: Language, catalog: Catalog, now: Millis) -> Option<Message> {
        let route = match news {
            [] => return None,
            [only] => route(only),
            _ => "#/".to_owned(),
        };
        let writer = Writer { words: Wording::of(language), catalog, now };
        let mut news: Vec<&News> = news.iter().collect();
        news.sort_by_key(|news| (!matches!(news, News::TimeLow { .. }), matches!(news, News::Result { .. })));
        let mut lines: Vec<String> = news.iter().take(MAX_LINES).map(|news| writer.line(news)).collect();
        if let more @ 1.. = news.len() - lines.len() {
            lines.push(fill(writer.words.more, &[("count", &more.to_string())]));
        }
        Some(Message { lines, route })
    }
}

fn route(news: &News) -> String {
    match news {
        News::YourTurn { id, .. } | News::TimeLow { id, .. } | News::Result { id, .. } => format!("#/match/{id}"),
        News::Invitation { table, .. } => format!("#/table/{table}"),
        News::Round { tournament, .. } => format!("#/tournament/{tournament}"),
    }
}

struct Writer {
    words: &'static Wording,
    catalog: Catalog,
    now: Millis,
}

impl Writer {
    fn line(&self, news: &News) -> String {
        let words = self.words;
        let (sentence, deadline) = match news {
            News::YourTurn { id, opponents, deadline } => {
                (self.about(words.your_turn, id.game(), opponents), *deadline)
            }
            News::TimeLow { id, opponents, deadline } => {
                (self.about(words.time_low, id.game(), opponents), Some(*deadline))
            }
            News::Invitation { game, host, rematch, .. } => {
                let template = if *rematch { words.rematch } else { words.invitation };
                (self.about(template, game, std::slice::from_ref(host)), None)
            }
            News::Result { id, opponents, verdict } => {
                let template = match verdict {
                    Verdict::Won => words.won,
                    Verdict::Lost => words.lost,
                    Verdict::Drawn => words.drawn,
                    Verdict::Undecided => words.undecided,
                };
                (self.about(template, id.game(), opponents), None)
            }
            News::Round { name, round, deadline, .. } => {
                (fill(words.round, &[("name", name), ("round", &round.to_string())]), *deadline)
            }
        };
        let left = deadline.and_then(|deadline| self.time_left(deadline)).unwrap_or_default();
        let line = format!("{sentence} {left}");
        line.trim_end().chars().map(|c| if c.is_control() { ' ' } else { c }).take(MAX_LINE_CHARS).collect()
    }

    fn about(&self, template: &str, game: &str, players: &[Player]) -> String {
        let name = |player: &Player| match (&player.name, player.bot) {
            (Some(name), _) => name.clone(),
            (None, Some(_)) => self.words.computer.to_owned(),
            (None, None) => self.words.deleted.to_owned(),
        };
        let mut names: Vec<String> = players.iter().take(MAX_OPPONENTS).map(name).collect();
        names.extend((players.len() > MAX_OPPONENTS).then(|| format!("+{}", players.len() - MAX_OPPONENTS)));
        let title = self.catalog.get(game).map_or(game, |rules| rules.info().title);
        let names = names.join(", ");
        let versus = fill(self.words.versus, &[("game", title), ("names", &names)]);
        fill(
            template,
            &[("match", if players.is_empty() { title } else { &versus }), ("game", title), ("name", &names)],
        )
    }

    /// Rounded down, so that nobody is promised time that they lack.
    fn time_left(&self, deadline: Millis) -> Option<String> {
        let [days, hours, minutes] = self.words.units;
        let time = match deadline.saturating_sub(self.now) / 60_000 {
            ..1 => return None,
            left @ ..120 => format!("{left} {minutes}"),
            left if left < 48 * 60 => format!("{} {hours}", left / 60),
            left => format!("{} {days} {} {hours}", left / (24 * 60), left / 60 % 24),
        };
        Some(fill(self.words.time_left, &[("time", &time)]))
    }
}

/// Replaces each `{name}` of the template, and nothing inside a value.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |name: &str| values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
    template.split(['{', '}']).enumerate().map(|(at, part)| if at % 2 == 1 { value(part) } else { part }).collect()
}
