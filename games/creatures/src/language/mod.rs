//! The language that generations are written in, described in `docs/generations.md`.
//!
//! Text becomes tokens ([`lexer`]), tokens become lines with blocks ([`outline`]), and each line is parsed on its own,
//! straight into the compiled [`Generation`], with its names resolved and its place checked as it is read.

mod actions;
mod claims;
mod conditions;
mod declarations;
mod examples;
mod lexer;
mod outline;
mod problem;
mod properties;
mod teams;
mod words;

pub use lexer::one_line;
use outline::{Line, outline};
use problem::Problem;
pub use teams::{check_repeats, read_team};
use warren_engine::text::{Faults, Source};
use words::{Parsed, Scope, after, ensure, expect, here, new_name, whole};

use crate::generation::{Edition, Generation, Names, Text};

/// Of one file, and of a generation with all that it extends.
pub const MAX_BYTES: usize = 256 << 10;
/// Generations built one on another.
pub const MAX_CHAIN: usize = 8;
/// Braces within braces.
pub const MAX_NESTING: usize = 8;
/// `on` and `scale` lines in one declaration.
pub const MAX_RULES: usize = 16;
/// Tests, `not`s and parentheses in one condition.
pub const MAX_TERMS: usize = 16;
/// Of one use of a move.
pub const MAX_HITS: u8 = 10;
pub const MAX_TEAMS: usize = 50;
pub const MAX_NAME: usize = 30;
pub const MAX_SENTENCE: usize = 200;
pub const MAX_NUMBER: u64 = 9999;

/// `generation 2 "Title" extends 1`
struct Header {
    number: u32,
    title: Text,
    extends: Option<(std::ops::Range<usize>, u32)>,
}

/// Checks and compiles one file, which may extend the last of the `earlier` generations that has a given number.
pub fn compile(source: &Source, earlier: &[Edition]) -> Result<Generation, Faults> {
    check_size(source)?;
    let (mut generation, mut problems) = (Generation::default(), Vec::new());
    let fatal = build(source, earlier, &mut generation, &mut problems).err();
    problems.extend(fatal);
    Problem::report(problems, source, &generation.names).or_ok(generation)
}

/// The number that a file gives itself and the one that it extends, if its first line can be read.
pub fn numbers(source: &Source) -> Option<(u32, Option<u32>)> {
    check_size(source).ok()?;
    let header = header(outline(&source.text, &mut Vec::new()).ok()?.first()?).ok()?;
    Some((header.number, header.extends.map(|(_, base)| base)))
}

pub fn check_size(source: &Source) -> Result<(), Faults> {
    if source.text.len() > MAX_BYTES {
        return Err(source
            .fault_in_file(format!("the file is larger than the limit of {} KiB", MAX_BYTES >> 10))
            .into());
    }
    Ok(())
}

/// Stops early only where reading on would give nothing but false alarms.
fn build(source: &Source, earlier: &[Edition], generation: &mut Generation, problems: &mut Vec<Problem>) -> Parsed<()> {
    let lines = outline(&source.text, problems)?;
    let Some((first, rest)) = lines.split_first().filter(|(first, _)| !declarations::is_heading(first)) else {
        let at = lines.first().map_or(0..0, Line::span);
        return Err(Problem::wrong(at, "the first line must be like `generation 3 \"Title\" extends 1`"));
    };
    let Header { number, title, extends } = header(first)?;
    if let Some((at, base)) = extends {
        ensure(base < number, at.clone(), "a generation can extend only one with a lower number")?;
        let missing = format!("generation {base} is not shipped: send its file together with this one");
        let base = earlier.iter().rfind(|edition| edition.number == base).ok_or(Problem::wrong(at.clone(), missing))?;
        let bytes = base.sources.iter().map(|text| text.len()).sum::<usize>() + source.text.len();
        let limits =
            format!("with all it extends, a generation is at most {MAX_CHAIN} files and {} KiB", MAX_BYTES >> 10);
        ensure(base.sources.len() < MAX_CHAIN && bytes <= MAX_BYTES, at, limits)?;
        *generation = Generation::clone(base);
    }
    (generation.number, generation.title) = (number, title);
    generation.sources.push(source.text.as_str().into());
    declarations::declare(generation, rest, problems);
    ensure(!generation.species.is_empty() || !problems.is_empty(), first.span(), "a generation needs a creature")
}

fn header(line: &Line<'_>) -> Parsed<Header> {
    Scope::new(&Names::default()).leaf(line, |input| {
        expect(input, "generation")?;
        let (number, title) = (whole(input, 1..=9999)?, new_name(input)?);
        let extends = after(input, "extends", |input: &mut _| Ok((here(input), whole(input, 1..=9999)?)))?;
        Ok(Header { number, title, extends })
    })
}
