//! `example "…" { … }`: two teams, turns with their choices and dice, and what is expected after each.

use std::collections::BTreeSet;
use std::ops::Range;

use warren_engine::Seat;
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, terminated};

use super::claims::claim;
use super::conditions::{GENDERS, staged};
use super::outline::Line;
use super::problem::Problem;
use super::properties::Form;
use super::words::*;
use crate::battle::SEATS;
use crate::examples::*;
use crate::generation::{EffectKind, Staged, Stat, Trigger};
use crate::team::{MAX_MEMBERS, MAX_MOVES};

/// Examples in one file.
pub const MAX_EXAMPLES: usize = 200;
/// Turns in all the examples of one file.
pub const MAX_TURNS: usize = 1000;
/// Lines inside one example's braces, or one turn's, and entries in one of its lists.
pub const MAX_LINES: usize = 100;

/// A file's own examples.
pub fn examples<'a>(
    scope: Scope<'a>,
    lines: impl Iterator<Item = &'a Line<'a>>,
    problems: &mut Vec<Problem>,
) -> Vec<Example> {
    // Expectations are read between turns, where no move is in play.
    let scope = Scope { trigger: Some(Trigger::TurnEnd), ..scope };
    let (mut examples, mut names, mut turns) = (Vec::new(), BTreeSet::new(), 0);
    for line in lines {
        let example = example(scope, line, problems);
        turns += example.steps.len() - 1;
        if examples.len() == MAX_EXAMPLES || turns > MAX_TURNS {
            let limits = format!("a file has at most {MAX_EXAMPLES} examples, with {MAX_TURNS} turns in all");
            problems.push(Problem::wrong(line.span(), limits));
            break;
        }
        let fresh = example.name.is_empty() || names.insert(example.name.clone());
        problems.extend(ensure(fresh, line.span(), "another example has this name").err());
        examples.push(example);
    }
    examples
}

fn example<'a>(scope: Scope<'a>, owner: &'a Line<'a>, problems: &mut Vec<Problem>) -> Example {
    let mut example = Example { steps: vec![Step::default()], ..Example::default() };
    let before = problems.len();
    let named = scope.line(owner, |input| expect(input, "example").and_then(|()| sentence(input)));
    problems.extend(named.map(|name| example.name = name).err());
    for line in children(owner, problems) {
        let read = statement(scope, line, &mut example, problems);
        problems.extend(read.err());
    }
    let lack = if example.name.is_empty() {
        "a name"
    } else if example.teams.iter().any(Vec::is_empty) {
        "a creature on each side, such as `self Pikachu` and `foe Gengar`"
    } else if example.steps.iter().all(|step| step.claims.is_empty()) {
        "an `expect`"
    } else {
        return example;
    };
    problems.extend(ensure(problems.len() > before, owner.span(), format!("an example needs {lack}")).err());
    example
}

fn children<'a>(owner: &'a Line<'a>, problems: &mut Vec<Problem>) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
    let excess = owner.children().get(MAX_LINES);
    problems.extend(
        excess.map(|line| Problem::wrong(line.span(), format!("at most {MAX_LINES} lines fit in these braces"))),
    );
    owner.children().iter().take(MAX_LINES)
}

#[derive(Clone, Copy)]
enum Statement {
    Side(Seat),
    Field,
    Option,
    Turn,
    Expect,
}

const STATEMENTS: &[(&str, Statement)] = &[
    ("self", Statement::Side(SEATS[0])),
    ("foe", Statement::Side(SEATS[1])),
    ("field", Statement::Field),
    ("option", Statement::Option),
    ("turn", Statement::Turn),
    ("expect", Statement::Expect),
];

fn statement<'a>(
    scope: Scope<'a>,
    line: &'a Line<'a>,
    example: &mut Example,
    problems: &mut Vec<Problem>,
) -> Parsed<()> {
    let Example { variants, teams, field, steps, .. } = example;
    let (mut entrants, mut turn) = (None, None);
    let started = steps.len() > 1;
    let Some(step) = steps.last_mut() else { return Ok(()) };
    scope.line(line, |input| {
        let statement = choose(input, STATEMENTS)?;
        let playing = ["uses", "switches", "sends"].iter().any(|word| input.input[0].is(word));
        let misplaced = playing || (started && input.input[0].is("rolls"));
        ensure(!misplaced, line.span(), "this belongs inside a turn: write `turn { … }`")?;
        let in_time = !started || matches!(statement, Statement::Turn | Statement::Expect);
        ensure(in_time, line.span(), "this must come before the first turn")?;
        match statement {
            Statement::Side(seat) if saw(input, "rolls") => add_rolls(input, &mut step.rolls[seat.index()])?,
            Statement::Side(seat) => entrants = Some((seat, several(input, MAX_MEMBERS, known)?)),
            Statement::Field => {
                let on_field =
                    |input: &mut _| starting(input, EffectKind::is_field, "this is not a weather, a terrain or a room");
                saw(input, "has");
                field.extend(several(input, MAX_LINES, on_field)?);
            }
            Statement::Option => {
                for brisk in list(input, choice(&[("brisk", true), ("choose_replacement", false)]))? {
                    *(if brisk { &mut variants.brisk } else { &mut variants.choose_replacement }) = true;
                }
            }
            Statement::Turn => turn = Some(Step { at: line.span(), ..Step::default() }),
            Statement::Expect => step.claims.push(written(input, claim)?),
        }
        Ok(())
    })?;
    if let Some(mut turn) = turn {
        for line in children(line, problems) {
            problems.extend(scope.leaf(line, |input| order(input, &mut turn)).err());
        }
        steps.push(turn);
    } else if let Some((seat, species)) = entrants {
        ensure(
            species.len() == 1 || line.block.is_none(),
            line.span(),
            "a creature with braces needs a line of its own",
        )?;
        let mut entrant = Entrant::default();
        ENTRANT.fill(scope, line, &mut entrant, problems);
        let team = &mut teams[seat.index()];
        team.extend(species.into_iter().map(|(_, species)| Entrant { species, ..entrant.clone() }));
        ensure(team.len() <= MAX_MEMBERS, line.span(), format!("a team has 1 to {MAX_MEMBERS} creatures"))?;
    } else {
        ensure(line.block.is_none(), line.span(), "this line takes no block in braces")?;
    }
    Ok(())
}

/// A line of a turn.
fn order(input: &mut Input<'_>, turn: &mut Step) -> Parsed<()> {
    ensure(!input.input[0].is("expect"), here(input), "`expect` comes after the turn's closing brace")?;
    let seat = side(input)?.index();
    let (at, verb) = (here(input), choose(input, &["uses", "switches", "sends", "rolls"].map(|verb| (verb, verb)))?);
    let order = match verb {
        "uses" => written(input, known.map(Order::Use))?,
        "switches" => expect(input, "to").and_then(|()| written(input, known.map(Order::Switch)))?,
        "sends" => return expect(input, "in").and_then(|()| written(input, known)).map(|it| turn.sends[seat].push(it)),
        _ => return add_rolls(input, &mut turn.rolls[seat]),
    };
    ensure(turn.orders[seat].replace(order).is_none(), at, "this side has chosen already in this turn")
}

pub fn side(input: &mut Input<'_>) -> Parsed<Seat> {
    choose(input, &[("self", SEATS[0]), ("foe", SEATS[1])])
}

fn add_rolls(input: &mut Input<'_>, rolls: &mut Vec<Written<Roll>>) -> Parsed<()> {
    several(input, MAX_LINES.saturating_sub(rolls.len()), roll).map(|more| rolls.extend(more))
}

fn roll(input: &mut Input<'_>) -> Parsed<Roll> {
    type Maker<T> = fn(T) -> Roll;
    const DAMAGE: &[(&str, Roll)] = &[("lowest", Roll::HighestDamage(false)), ("highest", Roll::HighestDamage(true))];
    const LUCK: &[(&str, Maker<bool>)] = &[("chance", Roll::Chance), ("critical", Roll::Critical)];
    const COUNTS: &[(&str, Maker<u8>)] =
        &[("hits", Roll::Hits), ("hit", Roll::Hits), ("turns", Roll::Turns), ("turn", Roll::Turns)];
    let number = |input: &mut Input<'_>| whole(input, 1..=99);
    alt((
        choice(&[("hit", Roll::Hit(true)), ("miss", Roll::Hit(false)), ("first", Roll::First)]),
        (opt(word("no")), choice(LUCK)).map(|(no, roll)| roll(no.is_none())),
        terminated(choice(DAMAGE), word("damage")),
        (number, choice(COUNTS)).map(|(count, roll)| roll(count)),
        preceded(word("pick"), number.map(Roll::Pick)),
    ))
    .parse_next(input)
}

const ENTRANT: Form<Entrant> = Form {
    lines: &[
        ("ability", |input, it| {
            let named = effect(|kind| kind == EffectKind::Ability, "this is not an ability");
            alt((word("none").value(None), named.map(Some))).parse_next(input).map(|id| it.ability = Some(id))
        }),
        ("item", |input, it| {
            let mut named = effect(|kind| kind == EffectKind::Item, "this is not an item");
            named.parse_next(input).map(|id| it.item = Some(id))
        }),
        ("gender", |input, it| choose(input, GENDERS).map(|gender| it.gender = Some(gender))),
        ("moves", |input, it| {
            let (at, moves) = written(input, |input: &mut _| list(input, known))?;
            ensure(moves.len() <= MAX_MOVES, at, format!("at most {MAX_MOVES} are allowed")).map(|()| it.moves = moves)
        }),
        ("hp", |input, it| {
            let hp = |input: &mut Input<'_>| match input.input[0].text.contains(['%', '/', '.']) {
                true => share(input).map(StartingHp::Share),
                false => whole(input, 1..=999).map(StartingHp::Points),
            };
            written(input, hp).map(|hp| it.hp = Some(hp))
        }),
        ("has", |input, it| {
            let fits = |kind| matches!(kind, EffectKind::Status | EffectKind::Volatile | EffectKind::Side);
            let held = |input: &mut _| starting(input, fits, "this is not a status or a side condition");
            several(input, MAX_LINES, held).map(|effects| it.effects = effects)
        }),
        ("stages", |input, it| several(input, MAX_LINES, stage).map(|stages| it.stages = stages)),
    ],
    required: &[],
    repeatable: &[],
    behaviour: None,
};

/// `attack +2`
pub fn stage(input: &mut Input<'_>) -> Parsed<(Staged, i8)> {
    Ok((staged(input)?, whole(input, -Stat::MAX_STAGE..=Stat::MAX_STAGE)?))
}

/// `EFFECT [for N turns]`
fn starting(input: &mut Input<'_>, fits: fn(EffectKind) -> bool, complaint: &'static str) -> Parsed<StartingEffect> {
    let effect = effect(fits, complaint).parse_next(input)?;
    Ok(StartingEffect { effect, turns: after(input, "for", super::actions::turns)? })
}

/// One or more with commas between, which may repeat.
fn several<'a, T>(
    input: &mut Input<'a>,
    most: usize,
    mut item: impl Parser<Input<'a>, T, Problem>,
) -> Parsed<Vec<Written<T>>> {
    let mut items = Vec::new();
    while items.is_empty() || saw(input, ",") {
        ensure(items.len() < most, here(input), format!("at most {most} are allowed here"))?;
        items.push(written(input, item.by_ref())?);
    }
    Ok(items)
}

fn written<'a, T>(input: &mut Input<'a>, mut parser: impl Parser<Input<'a>, T, Problem>) -> Parsed<(Range<usize>, T)> {
    let (tokens, at) = (input.input, here(input));
    let parsed = parser.parse_next(input)?;
    let last = tokens[..tokens.len() - input.input.len()].last();
    Ok((at.start..last.map_or(at.end, |token| token.span.end), parsed))
}
