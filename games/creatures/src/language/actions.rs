//! The rules of a move or an effect: `on …` with its actions, and `scale …`.

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::MAX_RULES;
use super::conditions::{clause, needs_holder, needs_move, optional_clause, staged, value};
use super::outline::Line;
use super::problem::Problem;
use super::words::*;
use crate::generation::*;
use crate::ratio::Ratio;

const TRIGGERS: &[(&str, Trigger)] = &[
    ("entry", Trigger::Entry),
    ("exit", Trigger::Exit),
    ("foe-exit", Trigger::FoeExit),
    ("turn-start", Trigger::TurnStart),
    ("turn-end", Trigger::TurnEnd),
    ("expiry", Trigger::Expiry),
    ("act", Trigger::Act),
    ("success", Trigger::Success),
    ("failure", Trigger::Failure),
    ("targeted", Trigger::Targeted),
    ("lethal", Trigger::Lethal),
    ("damaged", Trigger::Damaged),
    ("knock-out", Trigger::KnockOut),
    ("victory", Trigger::Victory),
    ("status", Trigger::Status),
    ("lowering", Trigger::Lowering),
    ("hurt", Trigger::Hurt),
];

const QUANTITIES: &[(&str, Quantity)] = &[
    ("power", Quantity::Power),
    ("damage-dealt", Quantity::DamageDealt),
    ("damage-taken", Quantity::DamageTaken),
    ("accuracy", Quantity::Accuracy),
    ("foe-accuracy", Quantity::FoeAccuracy),
    ("critical-chance", Quantity::CriticalChance),
    ("foe-critical-chance", Quantity::FoeCriticalChance),
];

type Verb = fn(&mut Input<'_>) -> Parsed<Action>;

const VERBS: &[(&str, Verb)] = &[
    ("hurt", |input| Ok(Action::Hurt(who(input)?, amount(input)?))),
    ("heal", |input| Ok(Action::Heal(who(input)?, amount(input)?))),
    ("drain", |input| Ok(Action::Drain(who(input)?, amount(input)?))),
    ("strike", |input| {
        let who = who(input)?;
        (word("with"), word("power")).parse_next(input)?;
        Ok(Action::Strike(who, whole(input, 1..=999)?))
    }),
    ("raise", |input| shift(input, 1)),
    ("lower", |input| shift(input, -1)),
    ("reset", |input| (who, word("stages")).map(|(who, ())| Action::ResetStages(who)).parse_next(input)),
    ("inflict", inflict),
    ("start", |input| {
        let effect = effect(EffectKind::is_field, "only a weather, a terrain or a room is started; try `inflict`")
            .parse_next(input)?;
        Ok(Action::Begin { effect, on: Who::Own, turns: after(input, "for", turns)?, replacing: true })
    }),
    ("end", |input| {
        let effect = effect(|kind| !kind.is_brought(), "an ability cannot be ended, and an item goes with `discard`")
            .parse_next(input)?;
        Ok(Action::End(effect, after(input, "on", who)?.unwrap_or(Who::Own)))
    }),
    ("cure", |input| alt((who.map(Action::Cure), word("team").value(Action::CureTeam))).parse_next(input)),
    ("count", |input| word("up").value(Action::CountUp).parse_next(input)),
    ("sap", |input| {
        (|input: &mut _| whole(input, 1..=99), word("pp")).map(|(pp, ())| Action::Sap(pp)).parse_next(input)
    }),
    ("use", |input| (word("random"), word("move")).value(Action::UseRandomMove).parse_next(input)),
    ("switch", |input| switch_out(input, false)),
    ("force", |input| switch_out(input, true)),
    ("discard", |input| (who, word("item")).map(|(who, ())| Action::DiscardItem(who)).parse_next(input)),
    ("say", |input| sentence(input).map(Action::Say)),
    ("block", |input| {
        let usual = match input.state.trigger {
            Some(Trigger::Act) => "{name} cannot act.",
            Some(Trigger::Lethal) => "{name} hangs on.",
            _ => "{name} is unaffected.",
        };
        Ok(Action::Block(opt(sentence).parse_next(input)?.unwrap_or_else(|| usual.into())))
    }),
];

/// The first words of the lines that [`rule`] reads.
pub fn is_rule(line: &Line<'_>) -> bool {
    line.starts_with("on") || line.starts_with("scale")
}

/// Adds an `on` or a `scale` to a behaviour.
pub fn rule<'a>(scope: Scope<'a>, line: &'a Line<'a>, behaviour: &mut Behaviour, problems: &mut Vec<Problem>) {
    let at = scope.span(line.span());
    let room = behaviour.hooks.len() + behaviour.scales.len() < MAX_RULES;
    let added = ensure(room, line.span(), format!("a declaration has at most {MAX_RULES} rules")).and_then(|()| {
        if line.starts_with("scale") {
            return scope.leaf(line, |input| scale(input, at)).map(|scale| behaviour.scales.push(scale));
        }
        let mut inner = scope;
        let when = scope.line(line, |input| {
            inner.trigger = Some(trigger(input)?);
            input.state = inner;
            optional_clause(input)
        });
        let body = block(inner, line, problems);
        when.map(|when| behaviour.hooks.extend(inner.trigger.map(|trigger| Hook { at, trigger, when, body })))
    });
    problems.extend(added.err());
}

fn scale(input: &mut Input<'_>, at: Span) -> Parsed<Scale> {
    expect(input, "scale")?;
    let quantity = alt((choice(Stat::WORDS).map(Quantity::Stat), choice(QUANTITIES))).parse_next(input)?;
    expect(input, "by")?;
    Ok(Scale { at, quantity, by: ratio(input)?, when: optional_clause(input)? })
}

fn trigger(input: &mut Input<'_>) -> Parsed<Trigger> {
    expect(input, "on")?;
    let (at, trigger) = (here(input), choose(input, TRIGGERS)?);
    let fits = input.state.effect.is_some() || matches!(trigger, Trigger::Success | Trigger::Failure);
    ensure(fits, at.clone(), "a move has only `on success` and `on failure`")?;
    if trigger == Trigger::Expiry {
        needs_holder(input, at)?;
    }
    Ok(trigger)
}

/// The actions in a line's braces.
fn block<'a>(scope: Scope<'a>, owner: &'a Line<'a>, problems: &mut Vec<Problem>) -> Vec<Action> {
    if owner.block.is_none() {
        problems.push(Problem::wrong(owner.span(), "this line needs its actions in braces"));
    }
    let mut actions = Vec::new();
    for line in owner.children() {
        let added = statement(scope, line, &mut actions, problems);
        problems.extend(added.err());
    }
    actions
}

fn statement<'a>(
    scope: Scope<'a>,
    line: &'a Line<'a>,
    actions: &mut Vec<Action>,
    problems: &mut Vec<Problem>,
) -> Parsed<()> {
    if line.starts_with("one") {
        actions.push(Action::OneOf(block(scope, line, problems)));
        return scope.line(line, |input| (word("one"), word("of")).void().parse_next(input));
    }
    let otherwise = line.starts_with("else");
    if !otherwise && line.block.is_none() && !["if", "unless", "chance"].iter().any(|word| line.starts_with(word)) {
        return scope.line(line, action).map(|action| actions.push(action));
    }
    let body = block(scope, line, problems);
    if !otherwise {
        actions.push(Action::Branch(Vec::new()));
    }
    let bare_else = otherwise && line.tokens.len() == 2;
    let gate = scope.line(line, |input| {
        saw(input, "else");
        if bare_else { Ok(Gate::If(Condition::ALWAYS)) } else { alt((clause.map(Gate::If), chance)).parse_next(input) }
    })?;
    let is_open = |arms: &[(Gate, _)]| !matches!(arms, [.., (Gate::If(Condition::All(all)), _)] if all.is_empty());
    match actions.last_mut() {
        Some(Action::Branch(arms)) if is_open(arms) => arms.push((gate, body)),
        _ => return Err(Problem::wrong(line.span(), "this `else` follows no `if`, `unless` or `chance`")),
    }
    Ok(())
}

fn chance(input: &mut Input<'_>) -> Parsed<Gate> {
    expect(input, "chance")?;
    Ok(Gate::Chance(share(input)?, after(input, "per", value)?))
}

fn action(input: &mut Input<'_>) -> Parsed<Action> {
    let (at, Scope { effect, trigger, .. }) = (here(input), input.state);
    let action = choose(input, VERBS)?(input)?;
    // A faulty `on` leaves the trigger unknown, and has been reported already.
    let at_trigger = |fits: fn(Trigger) -> bool| trigger.is_none_or(fits);
    match action {
        Action::CountUp => needs_holder(input, at)?,
        Action::Sap(_) => needs_move(input, at)?,
        Action::Hurt(_, amount) | Action::Heal(_, amount) | Action::Drain(_, amount) if amount.of == Whole::Damage => {
            needs_move(input, at)?;
        }
        Action::SwitchOut { .. } => {
            let fits = at_trigger(|trigger| matches!(trigger, Trigger::Success | Trigger::Failure | Trigger::Damaged));
            ensure(fits, at, "a creature leaves the field only after a move: at success, failure or damaged")?;
        }
        Action::UseRandomMove => {
            let fits = effect.is_none() && at_trigger(|trigger| trigger == Trigger::Success);
            ensure(fits, at, "only a move's `on success` can use another move")?;
        }
        Action::Block(_) => {
            let complaint = "there is nothing to block here; only at act, targeted, lethal, status, lowering or hurt";
            ensure(at_trigger(Trigger::guards), at, complaint)?;
        }
        _ => {}
    }
    Ok(action)
}

/// `20 hp`, or a share: of full HP, `of current hp` or `of damage`.
pub fn amount(input: &mut Input<'_>) -> Parsed<Amount> {
    let (share, of) = if input.input.get(1).is_some_and(|token| token.is("hp")) {
        let points = whole(input, 1..=999)?;
        expect(input, "hp").map(|()| (Ratio::ONE, Whole::Points(points)))?
    } else {
        let base = alt((word("damage").value(Whole::Damage), (word("current"), word("hp")).value(Whole::CurrentHp)));
        (share(input)?, after(input, "of", base)?.unwrap_or(Whole::FullHp))
    };
    Ok(Amount { share, of, times: after(input, "times", value)? })
}

fn switch_out(input: &mut Input<'_>, forced: bool) -> Parsed<Action> {
    (who, word("out")).map(|(who, ())| Action::SwitchOut { who, forced }).parse_next(input)
}

fn shift(input: &mut Input<'_>, sign: i8) -> Parsed<Action> {
    let (who, stats) = (who(input)?, list(input, staged)?);
    expect(input, "by")?;
    Ok(Action::Shift(who, stats, sign * whole(input, 1..=2 * Stat::MAX_STAGE)?))
}

fn inflict(input: &mut Input<'_>) -> Parsed<Action> {
    let fits = |kind| matches!(kind, EffectKind::Status | EffectKind::Volatile | EffectKind::Side);
    let complaint = "only a status or a side condition is inflicted; a field effect is started with `start`";
    let effect = effect(fits, complaint).parse_next(input)?;
    expect(input, "on")?;
    let (on, turns) = (who(input)?, after(input, "for", turns)?);
    Ok(Action::Begin { effect, on, turns, replacing: saw(input, "replacing") })
}

pub fn turns(input: &mut Input<'_>) -> Parsed<u8> {
    let turns = whole(input, 1..=99)?;
    choose(input, &[("turns", turns), ("turn", turns)])
}
