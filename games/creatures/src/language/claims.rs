//! What may follow `expect` in an example.

use std::ops::RangeInclusive;

use warren_engine::Seat;
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};

use super::conditions::condition;
use super::examples::{side, stage};
use super::lexer::Token;
use super::problem::{Problem, Wanted};
use super::words::*;
use crate::event::Failure;
use crate::examples::{Claim, Deed, Measure};
use crate::generation::Space;

pub fn claim(input: &mut Input<'_>) -> Parsed<Claim> {
    // As a condition, `foe hp = 1` would quietly mean full HP.
    let in_points = |words: &&[Token<'_>]| words[0].is("hp") && words[2].text.parse::<u64>().is_ok_and(|hp| hp > 0);
    if let Some(words) = input.input.windows(3).find(in_points) {
        let complaint = "write points as in `expect foe has 30 hp`, and a share as in `expect foe hp = 100%`";
        return Err(Problem::wrong(words[2].span.clone(), complaint));
    }
    let own = alt((
        word("draw").value(Claim::Won(None)),
        preceded((word("log"), word("has")), sentence.map(Claim::Logged)),
        |input: &mut Input<'_>| side(input).and_then(|seat| about(input, seat)),
    ));
    alt(((opt(word("not")), own).map(negate), condition.map(Claim::Holds))).parse_next(input)
}

fn negate((not, claim): (Option<()>, Claim)) -> Claim {
    if not.is_some() { Claim::Not(Box::new(claim)) } else { claim }
}

fn about(input: &mut Input<'_>, seat: Seat) -> Parsed<Claim> {
    let figure = |(wanted, measure)| Claim::Figure(seat, measure, wanted);
    let hp = |input: &mut Input<'_>| Ok(after(input, "of", known)?.map_or(Measure::Hp, Measure::HpOf));
    let had = alt((preceded(word("hp"), hp), preceded((word("pp"), word("of")), known.map(Measure::Pp))));
    let staged = stage.map(|(stat, stage)| (stage.into()..=stage.into(), Measure::Stage(stat)));
    let taken = (opt(word("critical")), alt((word("hits"), word("hit"))))
        .map(|(critical, ())| critical.map_or(Measure::HitsTaken, |()| Measure::CriticalHitsTaken));
    alt((
        preceded(word("has"), alt(((range, had), staged))).map(figure),
        preceded(word("lost"), (range, word("hp").value(Measure::Lost))).map(figure),
        preceded(word("regained"), (range, word("hp").value(Measure::Regained))).map(figure),
        preceded(word("took"), (range, taken)).map(figure),
        preceded(word("is"), (opt(word("not")), |input: &mut Input<'_>| in_field(input, seat))).map(negate),
        word("won").value(Claim::Won(Some(seat))),
        deed.map(|deed| Claim::Did(seat, deed)),
    ))
    .parse_next(input)
}

fn deed(input: &mut Input<'_>) -> Parsed<Deed> {
    let suffered = alt((
        word("blocked").value(Deed::Failed(Some(Failure::Blocked))),
        (word("forced"), word("out")).value(Deed::ForcedOut),
        (word("knocked"), word("out")).value(Deed::KnockedOut),
    ));
    alt((
        preceded(word("used"), known.map(Deed::Used)),
        (word("moved"), word("first")).value(Deed::MovedFirst),
        choice(&[("missed", Deed::Failed(Some(Failure::Missed))), ("failed", Deed::Failed(None))]),
        preceded(word("was"), suffered),
        word("fainted").value(Deed::KnockedOut),
    ))
    .parse_next(input)
}

/// The name of a type, or one that looks like a slip for it, is left to the condition `self is TYPE`.
fn in_field(input: &mut Input<'_>, seat: Seat) -> Parsed<Claim> {
    let (names, name) = (input.state.names, input.input[0].content());
    let is = |space| names.index(space, &name).is_some();
    if is(Space::Type) || (!is(Space::Creature) && names.suggest(Space::Type, &name).is_some()) {
        return Err(Problem::expected(here(input), [Wanted::Name(Space::Creature)]));
    }
    known(input).map(|species| Claim::InField(seat, species))
}

/// `12`, or `10 to 14`.
fn range(input: &mut Input<'_>) -> Parsed<RangeInclusive<i32>> {
    let least = whole(input, 0..=9999)?;
    Ok(least..=after(input, "to", |input: &mut _| whole(input, least..=9999))?.unwrap_or(least))
}
