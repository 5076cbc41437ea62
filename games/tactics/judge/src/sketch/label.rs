//! What a label or a name says: its numbers, each with what it is called, and any kind of troop or terrain.

use std::collections::{HashMap, HashSet, VecDeque};

use warren_tactics::{Kind, Terrain, TroopId};

use super::Key;
use super::tokens::{Token, Value, tokens};

/// No node of a structure says more, and the search among a label's parts must stay small.
const MAX_VALUES: usize = 24;
const MAX_CHARS: usize = 2000;

/// A part of a label, which is the same part in every node: the `nth` number that is called `key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub key: Key,
    pub nth: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Label {
    pub values: Vec<(Slot, Value)>,
    pub kind: Option<Kind>,
    pub terrain: Option<Terrain>,
    /// All other words, folded.
    pub words: Vec<String>,
}

impl Slot {
    pub const fn first(key: Key) -> Slot {
        Slot { key, nth: 0 }
    }
}

impl Label {
    pub fn read(text: &str, word_ids: &HashSet<TroopId>) -> Label {
        let text = text.char_indices().nth(MAX_CHARS).map_or(text, |(end, _)| &text[..end]);
        let lines: Vec<Vec<Token>> = text.lines().map(|line| tokens(line, word_ids)).collect();
        let (mut label, mut counts) = (Label::default(), HashMap::new());
        for (line, heading) in lines.iter().zip(headings(&lines)) {
            for (key, value) in values(line, heading).into_iter().take(MAX_VALUES - label.values.len()) {
                // Only these come twice. A second "attack" is something else.
                let is_new = matches!(key, Key::Place | Key::Reach | Key::Aside) || !counts.contains_key(&key);
                let key = if is_new { key } else { Key::Unknown };
                let count: &mut u8 = counts.entry(key).or_default();
                label.values.push((Slot { key, nth: *count }, value));
                *count += 1;
            }
        }
        for token in lines.into_iter().flatten() {
            match token {
                Token::Word(word) => label.words.push(word),
                Token::Kind(kind) => label.kind = label.kind.or(Some(kind)),
                Token::Terrain(terrain) => label.terrain = label.terrain.or(Some(terrain)),
                Token::Value(_) | Token::Sign(_) => {}
            }
        }
        label
    }

    pub fn get(&self, slot: Slot) -> Option<Value> {
        self.values.iter().find(|(other, _)| *other == slot).map(|(_, value)| *value)
    }

    /// The first whole number that is called `key`.
    pub fn whole(&self, key: Key) -> Option<i32> {
        self.get(Slot::first(key))?.whole()
    }

    /// The numbers that may be coordinates.
    pub fn coordinates(&self) -> impl Iterator<Item = i32> {
        self.values.iter().filter(|(slot, _)| slot.key.may_locate()).filter_map(|(_, value)| value.whole())
    }

    /// Whether it has one of some words, which spaces part.
    pub fn says(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.words.iter().any(|own| own == word))
    }
}

fn words(tokens: &[Token]) -> Vec<String> {
    tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(word.clone()) } else { None }).collect()
}

/// What each line's first number is called by an earlier line. In a table a heading has a cell of its own, either just
/// before its value, or in a row of headings above a row of values.
fn headings(lines: &[Vec<Token>]) -> Vec<Key> {
    let is_heading = |line: &[Token]| {
        !words(line).is_empty() && line.iter().all(|token| matches!(token, Token::Word(_) | Token::Sign(_)))
    };
    let mut pending = VecDeque::new();
    let heading = |(index, line): (usize, &Vec<Token>)| {
        if !is_heading(line) {
            return pending.pop_front().unwrap_or(Key::Unknown);
        }
        pending.push_back(Key::of(&words(line)));
        let below = lines[index + 1..].iter().take_while(|line| words(line).is_empty()).count();
        let is_row = below == pending.len() && pending.iter().filter(|key| **key != Key::Unknown).count() > 1;
        if !is_row && lines.get(index + 1).is_some_and(|next| !is_heading(next)) {
            pending.drain(..pending.len() - 1);
        }
        Key::Unknown
    };
    lines.iter().enumerate().map(heading).collect()
}

fn values(line: &[Token], heading: Key) -> Vec<(Key, Value)> {
    let is_value = |token: &Token| matches!(token, Token::Value(_));
    // As in "50 hp, 30 attack".
    let units_follow =
        line.first().is_some_and(is_value) && matches!(line.last(), Some(Token::Word(_))) && heading == Key::Unknown;
    let gaps: Vec<&[Token]> = line.split(is_value).collect();
    let mut found: Vec<(Key, Value)> = Vec::new();
    for (index, value) in
        line.iter().filter_map(|it| if let Token::Value(value) = it { Some(value) } else { None }).enumerate()
    {
        let gap = gaps.get(index + usize::from(units_follow)).copied().unwrap_or_default();
        let key = match (words(gap), found.as_slice()) {
            (words, _) if !words.is_empty() => Key::of(&words),
            (_, []) => heading,
            (_, [.., (Key::Place, _), (Key::Place, _)]) => Key::Unknown,
            (_, [.., (Key::Place, _)]) => Key::Place,
            (_, [.., (Key::Life, _)]) if gap == [Token::Sign('/')] => Key::FullLife,
            _ => Key::Unknown,
        };
        found.push((key, *value));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        let label = Label::read(text, &HashSet::from(["t1".parse().unwrap()]));
        let values = label.values.iter().map(|(slot, value)| format!("{:?} {value}", slot.key));
        values.chain(label.kind.map(|kind| kind.to_string())).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn each_number_gets_its_key_however_the_label_is_laid_out() {
        for (text, said) in [
            ("ID=5; posX=-3; Vida: 12,5/50", "Id 5, X -3, Life 12.5, FullLife 50"),
            ("Mega Tanque 7 (3-4)", "Unknown 7, Unknown 3, Unknown 4, megatank"),
            ("id\n5\nPos\n(3,4)\nvida\n50.0", "Id 5, Place 3, Place 4, Life 50"),
            ("id\ntipo\nvida\n5\ninfantería mecanizada\n50", "Id 5, Life 50, mech"),
            ("Soldado\nvida\n50\n3", "Life 50, Unknown 3"),
            ("50 hp, 30 atk", "Life 50, Attack 30"),
            ("Nodo@1b6d3586 0x55d0a0 t1\nid: jefe", "Unknown t1, Id jefe"),
        ] {
            assert_eq!(read(text), said, "{text}");
        }
    }
}
