//! A line of a label as words, numbers and signs.

use std::collections::HashSet;

use warren_engine::text::fold;
use warren_tactics::files::{kind_named, terrain_named};
use warren_tactics::{Kind, Terrain, TroopId};

use super::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// Folded.
    Word(String),
    Value(Value),
    Kind(Kind),
    Terrain(Terrain),
    Sign(char),
}

/// A number as it was written, or an id that is a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number { value: f64, decimals: u8 },
    Word(TroopId),
}

impl Value {
    pub fn whole(self) -> Option<i32> {
        let Value::Number { value, .. } = self else { return None };
        (f64::from(value as i32) == value).then_some(value as i32)
    }

    pub fn id(self) -> Option<TroopId> {
        match self {
            Value::Word(id) => Some(id),
            Value::Number { value, .. } => ((value as u64) as f64 == value).then_some(TroopId::Number(value as u64)),
        }
    }

    /// A fraction may be rounded or cut to the decimals that are written, and `float` is good for about four.
    pub fn is(self, truth: f64) -> bool {
        let Value::Number { value, decimals } = self else { return false };
        let is_fraction = decimals > 0 && truth.fract() != 0.0;
        (value - truth).abs() < if is_fraction { 0.1_f64.powi(decimals.min(3).into()) } else { 0.001 }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Value::Number { value, .. } => value.fmt(f),
            Value::Word(id) => id.fmt(f),
        }
    }
}

pub fn tokens(line: &str, word_ids: &HashSet<TroopId>) -> Vec<Token> {
    let (mut tokens, mut rest, mut before) = (Vec::new(), line, ' ');
    while let Some(c) = rest.chars().next() {
        let chunk = || rest.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default();
        let starts_chunk = c.is_alphanumeric() && !before.is_alphanumeric() && !"-_".contains(before);
        let is_negative = c == '-' && !before.is_alphanumeric() && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let length = if starts_chunk && is_address(chunk(), before) {
            chunk().len()
        } else if let Some(id) = starts_chunk.then(|| word_id(chunk(), &tokens, word_ids)).flatten() {
            tokens.push(Token::Value(Value::Word(id)));
            chunk().len()
        } else if c.is_ascii_digit() || is_negative {
            let (value, length) = number(rest, follows(&tokens, Key::Life));
            tokens.push(Token::Value(value));
            length
        } else if c.is_alphabetic() {
            let word = word(rest);
            tokens.push(Token::Word(fold(word)));
            word.len()
        } else {
            tokens.extend(":=,;/".contains(c).then_some(Token::Sign(c)));
            c.len_utf8()
        };
        let (taken, after) = rest.split_at(length);
        (before, rest) = (taken.chars().next_back().unwrap_or(c), after);
    }
    names(tokens)
}

/// A pointer, as C++ or Java prints it.
fn is_address(chunk: &str, before: char) -> bool {
    let digits = chunk.strip_prefix("0x").or((before == '@').then_some(chunk));
    digits.is_some_and(|digits| digits.len() > 4 && digits.chars().all(|c| c.is_ascii_hexdigit()))
}

fn follows(tokens: &[Token], key: Key) -> bool {
    let last = tokens.iter().rev().take(2).find(|token| !matches!(token, Token::Sign(':' | '=')));
    matches!(last, Some(Token::Word(word)) if Key::of(std::slice::from_ref(word)) == key)
}

fn word_id(chunk: &str, tokens: &[Token], word_ids: &HashSet<TroopId>) -> Option<TroopId> {
    let id = chunk.parse().ok().filter(|id| !word_ids.is_empty() && matches!(id, TroopId::Word(_)))?;
    let is_plain = || Key::of(&[fold(chunk)]) == Key::Unknown;
    let (is_known, is_named) = (word_ids.contains(&id), follows(tokens, Key::Id));
    ((is_known && is_named) || ((is_known || is_named) && is_plain())).then_some(id)
}

/// A comma is a decimal point only in a life, and only if no further number is joined on by another.
fn number(text: &str, is_life: bool) -> (Value, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + digits(&text[sign..]);
    let fraction = text[whole..].strip_prefix('.').or_else(|| {
        let after = text[whole..].strip_prefix(',').filter(|_| is_life)?;
        after[digits(after)..].strip_prefix(',').is_none_or(|next| digits(next) == 0).then_some(after)
    });
    let decimals = fraction.map_or(0, digits);
    let length = if decimals == 0 { whole } else { whole + 1 + decimals };
    let value = text[..length].replace(',', ".").parse().unwrap_or(f64::MAX);
    (Value::Number { value, decimals: decimals.min(9) as u8 }, length)
}

/// A capital after a small letter begins a new word: `posX`.
fn word(text: &str) -> &str {
    let mut before = 'A';
    let is_past = |c: char| {
        let is_letter = c.is_alphabetic() || ('\u{300}'..='\u{36f}').contains(&c);
        !is_letter || (std::mem::replace(&mut before, c).is_lowercase() && c.is_uppercase())
    };
    text.split(is_past).next().unwrap_or_default()
}

/// Turns the one or two words that name a kind of troop or a terrain into a token.
fn names(tokens: Vec<Token>) -> Vec<Token> {
    let mut named = Vec::with_capacity(tokens.len());
    let mut rest = tokens.as_slice();
    while let [first, after @ ..] = rest {
        // In "infanteria M: 3", the letter belongs to the number.
        if let [Token::Word(first), Token::Word(second), after @ ..] = rest
            && (second.len() > 1 || !matches!(after.first(), Some(Token::Sign(':' | '='))))
            && let Some(kind) = kind_named(&format!("{first}{second}"))
        {
            named.push(Token::Kind(kind));
            rest = after;
            continue;
        }
        let name = match first {
            Token::Word(word) => kind_named(word).map(Token::Kind).or_else(|| terrain_named(word).map(Token::Terrain)),
            _ => None,
        };
        named.push(name.unwrap_or_else(|| first.clone()));
        rest = after;
    }
    named
}
