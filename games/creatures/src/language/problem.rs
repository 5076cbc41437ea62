//! What is wrong with a line. It is worded only if it is shown, as finding a suggestion takes time.

use std::ops::Range;

use warren_engine::text::{Fault, Faults, Source, quote, suggest};
use winnow::error::ParserError;

use super::words::{Input, here};
use crate::generation::{Names, Space};

/// Words that may follow a line that is already complete.
const JOINERS: [&str; 11] = ["if", "unless", "and", "or", "times", "of", "per", "for", "on", "to", "replacing"];
/// A longer list of what could have stood somewhere is left out when there is a suggestion.
const SHORT_LIST: usize = 4;

#[derive(Debug)]
pub struct Problem {
    at: Range<usize>,
    what: What,
}

#[derive(Debug)]
enum What {
    /// The parser may still try something else here.
    Expected(Vec<Wanted>),
    Unknown(Space),
    Wrong(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Word(&'static str),
    Name(Space),
    /// Described in words, such as "a number".
    Thing(&'static str),
    End,
}

impl Problem {
    pub fn expected(at: Range<usize>, wanted: impl IntoIterator<Item = Wanted>) -> Problem {
        Problem { at, what: What::Expected(wanted.into_iter().collect()) }
    }

    pub fn unknown(at: Range<usize>, space: Space) -> Problem {
        Problem { at, what: What::Unknown(space) }
    }

    pub fn wrong(at: Range<usize>, message: impl Into<String>) -> Problem {
        Problem { at, what: What::Wrong(message.into()) }
    }

    /// All of them, in the order of the file.
    pub fn report(mut problems: Vec<Problem>, source: &Source, names: &Names) -> Faults {
        problems.sort_by_key(|problem| problem.at.start);
        let mut faults = Faults::new();
        problems.iter().for_each(|problem| faults.push_with(|| problem.fault(source, names)));
        faults
    }

    fn fault(&self, source: &Source, names: &Names) -> Fault {
        let found = source.text.get(self.at.clone()).unwrap_or_default().trim_matches('"');
        let (message, suggestion) = match &self.what {
            What::Wrong(message) => (message.clone(), None),
            What::Unknown(space) => {
                (format!("there is no {} called {}", space.noun(), quote(found)), names.suggest(*space, found))
            }
            What::Expected(wanted) => {
                let words = wanted.iter().flat_map(|wanted| match wanted {
                    Wanted::Word(word) => std::slice::from_ref(word),
                    Wanted::End => &JOINERS[..],
                    Wanted::Name(_) | Wanted::Thing(_) => &[],
                });
                let name = wanted.iter().find_map(|wanted| match wanted {
                    Wanted::Name(space) => names.suggest(*space, found),
                    _ => None,
                });
                let suggestion = suggest(found, words.copied()).or(name).filter(|word| *word != found);
                let message = match found {
                    "" => format!("the line ends too soon; expected {}", list(wanted)),
                    _ if suggestion.is_some() && wanted.len() > SHORT_LIST => format!("unknown word {}", quote(found)),
                    _ => format!("expected {}, not {}", list(wanted), quote(found)),
                };
                (message, suggestion)
            }
        };
        source.fault_at(self.at.clone(), message).suggesting(suggestion)
    }
}

fn list(wanted: &[Wanted]) -> String {
    let describe = |wanted: &Wanted| match wanted {
        Wanted::Word(word) => format!("`{word}`"),
        Wanted::Name(Space::Effect) => "the name of an effect".to_owned(),
        Wanted::Name(space) => format!("the name of a {}", space.noun()),
        Wanted::Thing(thing) => (*thing).to_owned(),
        Wanted::End => "the end of the line".to_owned(),
    };
    match wanted.iter().map(describe).collect::<Vec<_>>().as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
        few => few.concat(),
    }
}

impl<'a> ParserError<Input<'a>> for Problem {
    type Inner = Problem;

    fn from_input(input: &Input<'a>) -> Problem {
        Problem::expected(here(input), [])
    }

    /// The alternative that got furthest says best what was meant.
    fn or(mut self, other: Problem) -> Problem {
        if let (What::Expected(wanted), What::Expected(more)) = (&mut self.what, &other.what)
            && self.at == other.at
        {
            let new: Vec<Wanted> = more.iter().copied().filter(|one| !wanted.contains(one)).collect();
            wanted.extend(new);
        }
        if other.at.start > self.at.start { other } else { self }
    }

    fn is_backtrack(&self) -> bool {
        matches!(self.what, What::Expected(_))
    }

    fn into_inner(self) -> Result<Problem, Problem> {
        Ok(self)
    }
}
