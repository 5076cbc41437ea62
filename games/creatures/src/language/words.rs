//! The smallest parsers: keywords, names, numbers and quotations.

use std::ops::{Range, RangeInclusive};

use warren_engine::text::{fold, printable};
use winnow::combinator::separated;
use winnow::stream::Stream;
use winnow::{Parser, Stateful};

use super::lexer::{Kind, Token};
use super::outline::Line;
use super::problem::{Problem, Wanted};
use super::{MAX_NAME, MAX_NUMBER, MAX_SENTENCE};
use crate::generation::{EffectId, EffectKind, Id, Names, Span, Text, Trigger, Who};
use crate::ratio::Ratio;

pub type Input<'a> = Stateful<&'a [Token<'a>], Scope<'a>>;
pub type Parsed<T> = Result<T, Problem>;

/// Where a line stands, which decides what it may say.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    pub names: &'a Names,
    /// Which of the generation's sources is being read.
    pub file: usize,
    /// The kind of effect that is being declared, if it is one.
    pub effect: Option<EffectKind>,
    pub trigger: Option<Trigger>,
    /// The tests, `not`s and parentheses of this line so far.
    pub terms: usize,
}

impl<'a> Scope<'a> {
    pub fn new(names: &'a Names) -> Scope<'a> {
        Scope { names, file: 0, effect: None, trigger: None, terms: 0 }
    }

    /// Whether the rule belongs to something that begins and ends, and so has layers, a count and a memory.
    pub fn is_held(&self) -> bool {
        self.effect.is_some_and(|kind| !kind.is_brought())
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        Span { file: self.file, bytes }
    }

    /// Parses the whole of a line.
    pub fn line<T>(self, line: &'a Line<'a>, parser: impl FnOnce(&mut Input<'a>) -> Parsed<T>) -> Parsed<T> {
        let mut input = Stateful { input: line.tokens.as_slice(), state: self };
        let parsed = parser(&mut input)?;
        take(&mut input, &[Kind::End], Wanted::End).map(|_| parsed)
    }

    /// Parses the whole of a line that may have no block.
    pub fn leaf<T>(self, line: &'a Line<'a>, parser: impl FnOnce(&mut Input<'a>) -> Parsed<T>) -> Parsed<T> {
        let parsed = self.line(line, parser)?;
        ensure(line.block.is_none(), line.span(), "this line takes no block in braces").map(|()| parsed)
    }
}

/// Where the next token is.
pub fn here(input: &Input<'_>) -> Range<usize> {
    input.input.first().map_or(0..0, |token| token.span.clone())
}

pub fn ensure(condition: bool, at: Range<usize>, message: impl Into<String>) -> Parsed<()> {
    if condition { Ok(()) } else { Err(Problem::wrong(at, message)) }
}

fn take<'a>(input: &mut Input<'a>, kinds: &[Kind], wanted: Wanted) -> Parsed<Token<'a>> {
    let (at, next) = (here(input), input.input.first().map(|token| token.kind));
    ensure(next != Some(Kind::Unclosed), at.clone(), "this quotation is never closed")?;
    let token = next.filter(|kind| kinds.contains(kind)).and_then(|_| input.next_token());
    token.ok_or_else(|| Problem::expected(at, [wanted]))
}

/// Takes the word if it is next.
pub fn saw(input: &mut Input<'_>, word: &str) -> bool {
    input.input.first().is_some_and(|token| token.is(word)) && input.next_token().is_some()
}

pub fn word<'a>(word: &'static str) -> impl Parser<Input<'a>, (), Problem> {
    move |input: &mut Input<'a>| expect(input, word)
}

pub fn expect(input: &mut Input<'_>, word: &'static str) -> Parsed<()> {
    choose(input, &[(word, ())])
}

/// What the next word stands for in a table.
pub fn choose<T: Copy>(input: &mut Input<'_>, table: &[(&'static str, T)]) -> Parsed<T> {
    let found = table.iter().find(|(word, _)| saw(input, word)).map(|(_, meaning)| *meaning);
    found.ok_or_else(|| Problem::expected(here(input), table.iter().map(|(word, _)| Wanted::Word(word))))
}

pub fn choice<'a, T: Copy>(table: &'static [(&'static str, T)]) -> impl Parser<Input<'a>, T, Problem> {
    move |input: &mut Input<'a>| choose(input, table)
}

/// What follows a word that need not be there.
pub fn after<'a, T>(
    input: &mut Input<'a>,
    word: &str,
    mut parser: impl Parser<Input<'a>, T, Problem>,
) -> Parsed<Option<T>> {
    saw(input, word).then(|| parser.parse_next(input)).transpose()
}

/// One or more, with commas between and none twice.
pub fn list<'a, T: PartialEq>(input: &mut Input<'a>, mut item: impl Parser<Input<'a>, T, Problem>) -> Parsed<Vec<T>> {
    let mut items = vec![item.parse_next(input)?];
    while saw(input, ",") {
        let (at, next) = (here(input), item.parse_next(input)?);
        ensure(!items.contains(&next), at, "this is in the list already")?;
        items.push(next);
    }
    Ok(items)
}

/// One or more, with `or` between. An `or` that is followed by something else is left for the caller.
pub fn either<'a, T>(item: impl Parser<Input<'a>, T, Problem>) -> impl Parser<Input<'a>, Vec<T>, Problem> {
    separated(1.., item, word("or"))
}

pub fn who(input: &mut Input<'_>) -> Parsed<Who> {
    choose(input, &[("self", Who::Own), ("foe", Who::Foe)])
}

/// A name that is not looked up.
pub fn new_name(input: &mut Input<'_>) -> Parsed<Text> {
    let token = take(input, &[Kind::Name, Kind::Quoted], Wanted::Thing("a name that starts with a capital letter"))?;
    let name = printable(&token.content());
    let fits = !fold(&name).is_empty() && name.chars().count() <= MAX_NAME;
    ensure(fits, token.span, format!("a name has 1 to {MAX_NAME} characters")).map(|()| name.into())
}

/// A name that has been declared.
pub fn known<I: Id>(input: &mut Input<'_>) -> Parsed<I> {
    let token = take(input, &[Kind::Name, Kind::Quoted], Wanted::Name(I::SPACE))?;
    input.state.names.find(&token.content()).ok_or_else(|| Problem::unknown(token.span, I::SPACE))
}

/// The name of an effect of a fitting kind.
pub fn effect<'a>(fits: fn(EffectKind) -> bool, complaint: &'static str) -> impl Parser<Input<'a>, EffectId, Problem> {
    move |input: &mut Input<'a>| {
        let (at, id) = (here(input), known(input)?);
        ensure(fits(input.state.names.kind(id)), at, complaint).map(|()| id)
    }
}

pub fn sentence(input: &mut Input<'_>) -> Parsed<Text> {
    let token = take(input, &[Kind::Quoted], Wanted::Thing("a text in quotation marks"))?;
    let text = printable(&token.content());
    let fits = text.chars().count() <= MAX_SENTENCE;
    ensure(fits, token.span, format!("a text has at most {MAX_SENTENCE} characters")).map(|()| text.into())
}

pub fn colour(input: &mut Input<'_>) -> Parsed<Text> {
    let (at, text) = (here(input), sentence(input)?);
    let fits = text.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.chars().all(|c| c.is_ascii_hexdigit()));
    ensure(fits, at, "a colour is written like \"#3b82c4\"").map(|()| text)
}

/// A whole number within bounds.
pub fn whole<T>(input: &mut Input<'_>, bounds: RangeInclusive<T>) -> Parsed<T>
where
    T: std::str::FromStr + std::fmt::Display + PartialOrd,
{
    let token = take(input, &[Kind::Number], Wanted::Thing("a number"))?;
    token.text.replace('−', "-").parse().ok().filter(|number| bounds.contains(number)).ok_or_else(|| {
        Problem::wrong(token.span, format!("this must be a whole number from {} to {}", bounds.start(), bounds.end()))
    })
}

/// `2`, `1.5`, `1/16` or `30%`.
pub fn ratio(input: &mut Input<'_>) -> Parsed<Ratio> {
    let token = take(input, &[Kind::Number], Wanted::Thing("a number such as 2, 1.5, 1/16 or 30%"))?;
    let part = |digits: &str| digits.parse::<u64>().ok().filter(|number| *number <= MAX_NUMBER);
    let (digits, unit) = token.text.strip_suffix('%').map_or((token.text, 1), |digits| (digits, 100));
    let parts = match (digits.split_once('/'), digits.split_once('.')) {
        (Some((above, below)), _) => part(above).zip(part(below).filter(|below| *below > 0)),
        (_, Some((units, decimals))) if decimals.len() <= 3 => {
            let below = 10_u64.pow(decimals.len() as u32);
            part(units).zip(part(decimals)).map(|(units, decimals)| (units * below + decimals, below))
        }
        _ => part(digits).map(|units| (units, 1)),
    };
    parts.map(|(above, below)| Ratio::new(above, below * unit)).ok_or_else(|| {
        let message = format!("a number runs from 0 to {MAX_NUMBER}, with at most 3 decimals and no division by 0");
        Problem::wrong(token.span, message)
    })
}

/// A ratio of at most 1.
pub fn share(input: &mut Input<'_>) -> Parsed<Ratio> {
    let (at, share) = (here(input), ratio(input)?);
    ensure(share <= Ratio::ONE, at, "this is more than the whole; write a share such as 30% or 1/8").map(|()| share)
}
