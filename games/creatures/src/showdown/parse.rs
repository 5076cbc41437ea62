//! From text to the sets that it lists, before any name is looked up.

use warren_engine::text::{Faults, Source, fold, one_line};

use super::left_out::Part;
use crate::Gender;
use crate::language::{MAX_NAME, check_size};

/// Of one text. Showdown's largest teams have 24 sets of about 12 lines.
const MAX_LINES: usize = 1_000;
/// Showdown reads the first two. Word processors and forums turn them into the others.
const BULLETS: [char; 5] = ['-', '~', '–', '—', '•'];

/// One team, as it is written.
#[derive(Default)]
pub struct Paste<'a> {
    pub(super) name: Option<String>,
    pub(super) sets: Vec<Set<'a>>,
}

/// One creature, as it is written.
pub(super) struct Set<'a> {
    pub line: usize,
    /// `Species`, or `Nickname (Species)`.
    pub title: &'a str,
    pub gender: Option<Gender>,
    pub details: Vec<Detail<'a>>,
}

pub(super) struct Detail<'a> {
    pub line: usize,
    pub part: Part,
    pub text: &'a str,
}

/// Whether a file has a line that only this format has.
pub fn is_likely(source: &Source) -> bool {
    let lines = || source.lines().take(MAX_LINES).map(|line| line.text.trim()).filter(|text| !is_blank(text));
    let is_telling = |(part, _)| matches!(part, Part::Ability | Part::Evs | Part::Nature | Part::TeraType);
    lines().next().is_some_and(|first| first.starts_with("=== ["))
        || lines().nth(1).is_some_and(|second| second.starts_with("- "))
        || lines().filter_map(detail).any(is_telling)
}

/// Reads one team. Blank lines may be missing or doubled, as they often are after a trip through a chat.
pub fn parse(source: &Source) -> Result<Paste<'_>, Faults> {
    check_size(source)?;
    let (mut paste, mut faults, mut after_blank) = (Paste::default(), Faults::new(), true);
    for line in source.lines() {
        let text = line.text.trim();
        if is_blank(text) {
            after_blank = true;
            continue;
        }
        if line.number > MAX_LINES {
            return Err(source.fault(line.number, format!("a team has at most {MAX_LINES} lines")).into());
        }
        if let Some(header) = text.strip_prefix("===") {
            if !paste.sets.is_empty() {
                return Err(source.fault(line.number, "a second team begins here, and a file holds only one").into());
            }
            paste.name = team_name(header);
        } else if let Err(cause) = paste.add(line.number, text, after_blank) {
            faults.push_with(|| source.fault(line.number, cause));
        }
        after_blank = text.starts_with("===");
    }
    if faults.is_empty() && paste.sets.is_empty() {
        faults.push(source.fault_in_file("the file holds no team"));
    }
    faults.or_ok(paste)
}

impl<'a> Paste<'a> {
    fn add(&mut self, line: usize, text: &'a str, after_blank: bool) -> Result<(), &'static str> {
        if text.matches('|').count() >= 10 {
            return Err("this is Showdown's packed format: copy the text under Import/Export instead");
        }
        // A nickname may look like any other line, as "Mother Nature (Venusaur)" does.
        let like_title = text.split_whitespace().any(|word| word == "@") || text.ends_with(')');
        let detail = detail(text).filter(|_| !(after_blank && like_title));
        match (detail, self.sets.last_mut()) {
            (Some((part, text)), Some(set)) => set.details.push(Detail { line, part, text }),
            (Some(_), None) => return Err("a creature must be named before this line"),
            (None, Some(set)) if !after_blank && !like_title && set.awaits_moves() => {
                return Err(
                    "expected a move such as \"- Surf\", a detail such as \"Ability: Static\", or a blank line",
                );
            }
            (None, _) => self.sets.push(Set::new(line, text)),
        }
        Ok(())
    }
}

impl<'a> Set<'a> {
    /// Reads `Nickname (Species) (M) @ Item`, of which only the species is required.
    fn new(line: usize, text: &'a str) -> Set<'a> {
        let (rest, item) = text.rsplit_once('@').filter(|(_, item)| !item.contains(')')).unwrap_or((text, ""));
        let (title, gender) = match bracketed(rest.trim_end()) {
            Some((title, "M" | "m")) => (title, Some(Gender::Male)),
            Some((title, "F" | "f")) => (title, Some(Gender::Female)),
            _ => (rest.trim_end(), None),
        };
        let item = Some(item.trim()).filter(|item| !matches!(fold(item).as_str(), "" | "noitem"));
        Set {
            line,
            title,
            gender,
            details: item.map(|text| Detail { line, part: Part::Item, text }).into_iter().collect(),
        }
    }

    fn awaits_moves(&self) -> bool {
        self.details.last().is_some_and(|last| last.part != Part::Move)
    }
}

/// What comes before a closing pair of brackets, and what is in them.
pub(super) fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((before.trim_end(), inside.trim()))
}

/// Besides Showdown's own `---`, a comment or a chat's code fence counts as a blank line.
fn is_blank(text: &str) -> bool {
    text.is_empty() || text == "---" || text.starts_with("# ") || text.starts_with("```")
}

/// What a line below a creature's name is about, and what it says.
fn detail(text: &str) -> Option<(Part, &str)> {
    if let Some(name) = text.strip_prefix(BULLETS) {
        return Some((Part::Move, name.trim()));
    }
    let Some((key, value)) = text.split_once(':') else {
        let (nature, word) = text.split_once(char::is_whitespace)?;
        return (fold(word) == "nature").then_some((Part::Nature, nature));
    };
    let part = match fold(key).as_str() {
        "ability" | "trait" => Part::Ability,
        "evs" => Part::Evs,
        "ivs" => Part::Ivs,
        "level" => Part::Level,
        "teratype" => Part::TeraType,
        // The species Type: Null.
        "type" if fold(value).starts_with("null") => return None,
        _ => return Some((Part::Other, text)),
    };
    Some((part, value.trim()))
}

/// The name in ` [format] Name ===`, cut to the length that a team's may have.
fn team_name(header: &str) -> Option<String> {
    let header = header.strip_suffix("===").unwrap_or(header).trim();
    let name = header.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(header, |(_, name)| name);
    let name: String = one_line(name).chars().take(MAX_NAME).collect();
    Some(name.trim_end().to_owned()).filter(|name| !name.is_empty())
}
