//! Conditions, and the numbers that they compare.

use std::cmp::Ordering;
use std::ops::Range;

use winnow::Parser;
use winnow::combinator::{alt, preceded};

use super::MAX_TERMS;
use super::problem::Problem;
use super::words::*;
use crate::generation::{Aim, Category, Condition, EffectKind, Gender, Staged, Stat, Trigger, Value, Who};
use crate::ratio::Ratio;

pub const CATEGORIES: &[(&str, Category)] =
    &[("physical", Category::Physical), ("special", Category::Special), ("status", Category::Status)];
pub const GENDERS: &[(&str, Gender)] =
    &[("male", Gender::Male), ("female", Gender::Female), ("genderless", Gender::Genderless)];

type Comparison = fn(Ordering) -> bool;
const COMPARISONS: &[(&str, Comparison)] = &[
    ("<", Ordering::is_lt),
    ("<=", Ordering::is_le),
    ("=", Ordering::is_eq),
    (">=", Ordering::is_ge),
    (">", Ordering::is_gt),
];

/// `if …` or `unless …`.
pub fn clause(input: &mut Input<'_>) -> Parsed<Condition> {
    let negated = choose(input, &[("if", false), ("unless", true)])?;
    condition(input).map(|condition| negate(negated, condition))
}

/// A clause, or nothing, which always holds.
pub fn optional_clause(input: &mut Input<'_>) -> Parsed<Condition> {
    let present = input.input.first().is_some_and(|token| token.is("if") || token.is("unless"));
    if present { clause(input) } else { Ok(Condition::ALWAYS) }
}

fn negate(negated: bool, condition: Condition) -> Condition {
    if negated { Condition::Not(Box::new(condition)) } else { condition }
}

pub fn condition(input: &mut Input<'_>) -> Parsed<Condition> {
    joined(input, "or", Condition::Any, |input| joined(input, "and", Condition::All, term))
}

fn joined(
    input: &mut Input<'_>,
    joiner: &str,
    join: fn(Vec<Condition>) -> Condition,
    part: fn(&mut Input<'_>) -> Parsed<Condition>,
) -> Parsed<Condition> {
    let mut parts = vec![part(input)?];
    while saw(input, joiner) {
        parts.push(part(input)?);
    }
    Ok(<[Condition; 1]>::try_from(parts).map_or_else(join, |[only]| only))
}

/// Every way of nesting passes through here, so the count of terms bounds the depth too.
fn term(input: &mut Input<'_>) -> Parsed<Condition> {
    let at = here(input);
    count_terms(input, 1)?;
    if saw(input, "not") {
        return term(input).map(|inner| negate(true, inner));
    }
    if saw(input, "(") {
        let inner = condition(input)?;
        return expect(input, ")").map(|()| inner);
    }
    let tokens = input.input;
    let test = alt((creature_test, move_test, situation_test, comparison)).parse_next(input)?;
    let about_hp = matches!(test, Condition::Compare(Value::Hp(_), _, bound) if bound > Ratio::ONE);
    ensure(!about_hp, at.clone(), "HP is compared as a share of full HP, such as 50% or 1/3")?;
    let end = tokens[..tokens.len() - input.input.len()].last().map_or(at.end, |token| token.span.end);
    Ok(Condition::Test(input.state.span(at.start..end), Box::new(test)))
}

fn count_terms(input: &mut Input<'_>, more: usize) -> Parsed<()> {
    input.state.terms += more;
    ensure(input.state.terms <= MAX_TERMS, here(input), format!("a condition has at most {MAX_TERMS} parts"))
}

/// `A or B or C`, as a test of each.
fn any_of<'a, T>(
    item: impl Parser<Input<'a>, T, Problem>,
    test: impl Fn(T) -> Condition,
) -> impl Parser<Input<'a>, Condition, Problem> {
    let mut items = either(item);
    move |input: &mut Input<'a>| {
        let tests: Vec<Condition> = items.parse_next(input)?.into_iter().map(&test).collect();
        count_terms(input, tests.len() - 1).map(|()| Condition::Any(tests))
    }
}

/// `is` or `is not`; true for the second.
fn is(input: &mut Input<'_>) -> Parsed<bool> {
    expect(input, "is").map(|()| saw(input, "not"))
}

fn creature_test(input: &mut Input<'_>) -> Parsed<Condition> {
    let who = who(input)?;
    let being = alt((
        choice(GENDERS).map(|gender| Condition::IsGender(who, gender)),
        any_of(known, |kind| Condition::IsType(who, kind)),
    ));
    let having = alt((
        word("status").value(Condition::HasStatus(who)),
        word("item").value(Condition::HasItem(who)),
        word("acted").value(Condition::HasActed(who)),
        any_of(known, |effect| Condition::Has(who, effect)),
    ));
    alt(((is, being).map(|(negated, test)| negate(negated, test)), preceded(word("has"), having))).parse_next(input)
}

fn move_test(input: &mut Input<'_>) -> Parsed<Condition> {
    let at = here(input);
    expect(input, "move")?;
    needs_move(input, at)?;
    let remembered = |input: &mut Input<'_>| {
        let at = here(input);
        expect(input, "remembered")?;
        needs_holder(input, at).map(|()| Condition::MoveIsRemembered)
    };
    let critical = word("critical").value(Condition::MoveIsCritical);
    let being =
        alt((choice(CATEGORIES).map(Condition::MoveCategory), remembered, critical, any_of(known, Condition::MoveIs)));
    let typed = alt((word("own").value(Condition::MoveTypeIsOwn), any_of(known, Condition::MoveType)));
    alt((
        (is, being).map(|(negated, test)| negate(negated, test)),
        preceded(word("has"), any_of(known, Condition::MoveTag)),
        preceded(word("type"), (is, typed)).map(|(negated, test)| negate(negated, test)),
    ))
    .parse_next(input)
}

/// Tests of the field, and of what a guard is about to let happen.
fn situation_test(input: &mut Input<'_>) -> Parsed<Condition> {
    let at = here(input);
    let subjects = [("field", None), ("status", Some(Trigger::Status)), ("stat", Some(Trigger::Lowering))];
    let Some(trigger) = choose(input, &subjects)? else {
        let on_field = effect(EffectKind::is_field, "this is not a weather, a terrain or a room");
        return preceded(word("has"), any_of(on_field, |id| Condition::Has(Who::Own, id))).parse_next(input);
    };
    let complaint = "`status is` belongs in `on status`, and `stat is` in `on lowering`; elsewhere try `self has`";
    ensure(input.state.trigger == Some(trigger), at, complaint)?;
    let negated = is(input)?;
    let test = if trigger == Trigger::Status {
        let status = effect(|kind| matches!(kind, EffectKind::Status | EffectKind::Volatile), "this is not a status");
        any_of(status, Condition::StatusIs).parse_next(input)?
    } else {
        any_of(staged, Condition::StatIs).parse_next(input)?
    };
    Ok(negate(negated, test))
}

pub fn staged(input: &mut Input<'_>) -> Parsed<Staged> {
    alt((choice(Stat::WORDS).map(Staged::Stat), choice(Aim::WORDS).map(Staged::Aim))).parse_next(input)
}

fn comparison(input: &mut Input<'_>) -> Parsed<Condition> {
    Ok(Condition::Compare(value(input)?, choose(input, COMPARISONS)?, ratio(input)?))
}

pub fn value(input: &mut Input<'_>) -> Parsed<Value> {
    let at = here(input);
    let layers = |input: &mut Input<'_>| {
        choose(input, &[("layers", ()), ("layer", ())])?;
        after(input, "of", known).map(Value::Layers)
    };
    let effectiveness = |input: &mut Input<'_>| {
        expect(input, "effectiveness")?;
        after(input, "of", known).map(Value::Effectiveness)
    };
    let measured = |input: &mut Input<'_>| {
        let who = who(input)?;
        choose(input, &[("hp", Value::Hp(who)), ("weight", Value::Weight(who))])
    };
    let plain = choice(&[("count", Value::Count), ("power", Value::Power), ("turn", Value::Turn)]);
    let value = alt((measured, layers, effectiveness, plain)).parse_next(input)?;
    match value {
        Value::Count | Value::Layers(None) => needs_holder(input, at)?,
        Value::Power | Value::Effectiveness(None) => needs_move(input, at)?,
        _ => {}
    }
    Ok(value)
}

pub fn needs_move(input: &Input<'_>, at: Range<usize>) -> Parsed<()> {
    ensure(input.state.trigger.is_none_or(Trigger::sees_move), at, "no move is in play at this trigger")
}

pub fn needs_holder(input: &Input<'_>, at: Range<usize>) -> Parsed<()> {
    ensure(input.state.is_held(), at, "only a status, a side condition or a field effect has this")
}
