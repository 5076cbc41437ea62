//! The lines inside each kind of declaration.

use std::collections::BTreeSet;

use winnow::Parser;
use winnow::combinator::alt;

use super::actions::{amount, is_rule, rule};
use super::conditions::{CATEGORIES, GENDERS, clause, optional_clause};
use super::outline::Line;
use super::problem::{Problem, Wanted};
use super::words::*;
use super::{MAX_HITS, MAX_RULES};
use crate::generation::*;
use crate::ratio::Ratio;
use crate::team::{MAX_MOVES, Member};

/// Reads the rest of a line into what is being declared.
pub type Setter<T> = fn(&mut Input<'_>, &mut T) -> Parsed<()>;

/// What the block of one kind of declaration may hold.
pub struct Form<T: 'static> {
    pub lines: &'static [(&'static str, Setter<T>)],
    pub required: &'static [&'static str],
    /// Lines that may come more than once.
    pub repeatable: &'static [&'static str],
    /// Where `on` and `scale` go, if they are allowed.
    pub behaviour: Option<fn(&mut T) -> &mut Behaviour>,
}

impl<T> Form<T> {
    /// Whether the block was faultless.
    pub fn fill<'a>(&self, scope: Scope<'a>, owner: &'a Line<'a>, item: &mut T, problems: &mut Vec<Problem>) -> bool {
        let before = problems.len();
        let mut given = BTreeSet::new();
        let mut misspelt = false;
        for line in owner.children() {
            if let Some(behaviour) = self.behaviour.filter(|_| is_rule(line)) {
                rule(scope, line, behaviour(item), problems);
                continue;
            }
            let set = scope.leaf(line, |input| {
                let Some((word, set)) = self.lines.iter().find(|(word, _)| saw(input, word)) else {
                    misspelt = true;
                    let rules = self.behaviour.iter().flat_map(|_| ["on", "scale"]);
                    let words = self.lines.iter().map(|(word, _)| *word).chain(rules);
                    return Err(Problem::expected(here(input), words.map(Wanted::Word)));
                };
                let fresh = given.insert(*word) || self.repeatable.contains(word);
                ensure(fresh, line.span(), format!("`{word}` is given twice"))?;
                set(input, item)
            });
            problems.extend(set.err());
        }
        let missing: Vec<String> =
            self.required.iter().filter(|word| !given.contains(*word)).map(|word| format!("`{word}`")).collect();
        if !missing.is_empty() && !misspelt {
            problems.push(Problem::wrong(owner.span(), format!("this declaration lacks {}", missing.join(", "))));
        }
        problems.len() == before
    }
}

fn set<T>(field: &mut T, value: Parsed<T>) -> Parsed<()> {
    value.map(|value| *field = value)
}

fn add<T>(input: &mut Input<'_>, items: &mut Vec<T>, item: fn(&mut Input<'_>) -> Parsed<T>) -> Parsed<()> {
    ensure(items.len() < MAX_RULES, here(input), format!("at most {MAX_RULES} lines of this kind are allowed"))?;
    item(input).map(|item| items.push(item))
}

fn at_most<T: PartialEq>(input: &mut Input<'_>, most: usize, item: fn(&mut Input<'_>) -> Parsed<T>) -> Parsed<Vec<T>> {
    let (start, items) = (here(input).start, list(input, item)?);
    ensure(items.len() <= most, start..here(input).start, format!("at most {most} are allowed")).map(|()| items)
}

fn extend<T: PartialEq>(items: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}

/// A type as declared: its colour, and the cells of the chart that it sets.
#[derive(Default)]
pub struct TypeDraft {
    pub colour: Option<Text>,
    /// The other type, whether this one is the attacker, and the multiplier.
    pub cells: Vec<(TypeId, bool, Ratio)>,
}

fn cells(input: &mut Input<'_>, draft: &mut TypeDraft, multiplier: Ratio) -> Parsed<()> {
    let (at, attacks) = (here(input), choose(input, &[("against", true), ("from", false)])?);
    for other in list(input, known)? {
        let fresh = !draft.cells.iter().any(|cell| (cell.0, cell.1) == (other, attacks));
        ensure(fresh, at.clone(), "a type on this line has a multiplier already")?;
        draft.cells.push((other, attacks, multiplier));
    }
    Ok(())
}

pub const TYPE: Form<TypeDraft> = Form {
    lines: &[
        ("colour", |input, draft| set(&mut draft.colour, colour(input).map(Some))),
        ("double", |input, draft| cells(input, draft, Ratio::TWO)),
        ("half", |input, draft| cells(input, draft, Ratio::HALF)),
        ("nothing", |input, draft| cells(input, draft, Ratio::ZERO)),
    ],
    required: &[],
    repeatable: &["double", "half", "nothing"],
    behaviour: None,
};

pub const CREATURE: Form<Species> = Form {
    lines: &[
        ("type", |input, species| set(&mut species.types, at_most(input, 2, known))),
        ("stats", |input, species| {
            species.hp = whole(input, 1..=999)?;
            species.stats.iter_mut().try_for_each(|stat| set(stat, whole(input, 1..=999)))
        }),
        ("weight", |input, species| set(&mut species.weight, ratio(input))),
        ("gender", |input, species| set(&mut species.genders, list(input, choice(GENDERS)))),
        ("abilities", |input, species| {
            let ability = effect(|kind| kind == EffectKind::Ability, "this is not an ability");
            list(input, ability).map(|more| extend(&mut species.abilities, more))
        }),
        ("moves", |input, species| {
            let earlier = std::mem::replace(&mut species.moves, at_most(input, MAX_MOVES, known)?);
            extend(&mut species.learns, earlier);
            Ok(())
        }),
        ("learns", |input, species| list(input, known).map(|more| extend(&mut species.learns, more))),
    ],
    required: &["type", "stats", "weight", "abilities", "moves"],
    repeatable: &["learns"],
    behaviour: None,
};

pub const AMENDMENT: Form<Species> = Form { required: &[], ..CREATURE };

pub const MOVE: Form<Move> = Form {
    lines: &[
        ("type", |input, it| {
            it.kind = known(input)?;
            expect(input, ",")?;
            set(&mut it.category, choose(input, CATEGORIES))
        }),
        ("power", |input, it| {
            add(input, &mut it.powers, |input| Ok((whole(input, 1..=999)?, optional_clause(input)?)))
        }),
        ("damage", |input, it| {
            let (at, damage) = (here(input), amount(input)?);
            it.fixed_damage = Some(damage);
            ensure(damage.of != Whole::Damage, at, "no damage has been dealt yet; try `20 hp` or `1/2 of current hp`")
        }),
        ("hits", |input, it| set(&mut it.hits, range(input, MAX_HITS).map(|(least, most)| Some(Hits { least, most })))),
        ("charges", |input, it| {
            let mut volatile = effect(|kind| kind == EffectKind::Volatile, "a move charges in a volatile status");
            set(&mut it.charges, volatile.parse_next(input).map(Some))
        }),
        ("accuracy", |input, it| {
            let percent = |input: &mut Input<'_>| whole(input, 0..=100).map(Some);
            set(&mut it.accuracy, alt((word("sure").value(None), percent)).parse_next(input))
        }),
        ("pp", |input, it| set(&mut it.pp, whole(input, 1..=99))),
        ("priority", |input, it| set(&mut it.priority, whole(input, -7..=6))),
        ("target", |input, it| set(&mut it.target, who(input))),
        ("tags", |input, it| set(&mut it.tags, list(input, known))),
        ("common", |_, it| set(&mut it.common, Ok(true))),
        ("about", |input, it| set(&mut it.about, sentence(input))),
        ("fails", |input, it| add(input, &mut it.fails, clause)),
    ],
    required: &["type", "pp"],
    repeatable: &["power", "fails"],
    behaviour: Some(|it| &mut it.behaviour),
};

/// Of an ability or an item.
pub const BROUGHT: Form<Effect> =
    Form { lines: &[("about", |input, it| set(&mut it.about, sentence(input)))], ..EFFECT };

pub const EFFECT: Form<Effect> = Form {
    lines: &[
        ("about", |input, it| set(&mut it.about, sentence(input))),
        ("colour", |input, it| set(&mut it.colour, colour(input).map(Some))),
        ("lasts", |input, it| set(&mut it.lasts, duration(input).map(Some))),
        ("layers", |input, it| set(&mut it.layers, whole(input, 1..=16))),
        ("never", |input, it| add(input, &mut it.never, clause)),
        ("reverses", |input, it| set(&mut it.reverses_order, expect(input, "order").map(|()| true))),
        ("forbids", |input, it| {
            let moves = (word("other"), word("moves")).value(Forbidden::OtherMoves);
            only_volatile(input)?;
            set(&mut it.forbids, list(input, alt((moves, word("switching").value(Forbidden::Switching)))))
        }),
        ("absorbs", |input, it| {
            only_volatile(input)?;
            let (at, hp) = (here(input), share(input)?);
            it.absorbs = Some((hp, optional_clause(input)?));
            ensure(!hp.is_zero(), at, "this must be more than nothing")
        }),
        ("begins", |input, it| set(&mut it.begins, announcement(input))),
        ("ends", |input, it| set(&mut it.ends, announcement(input))),
    ],
    required: &[],
    repeatable: &["never"],
    behaviour: Some(|it| &mut it.behaviour),
};

fn only_volatile(input: &Input<'_>) -> Parsed<()> {
    ensure(input.state.effect == Some(EffectKind::Volatile), here(input), "only a volatile status has this line")
}

/// `2`, or `2 to 5`.
fn range(input: &mut Input<'_>, limit: u8) -> Parsed<(u8, u8)> {
    let least = whole(input, 1..=limit)?;
    Ok((least, after(input, "to", |input: &mut _| whole(input, least..=limit))?.unwrap_or(least)))
}

fn duration(input: &mut Input<'_>) -> Parsed<Duration> {
    let (least, most) = range(input, 99)?;
    let own_turns = saw(input, "own");
    choose(input, &[("turns", ()), ("turn", ())]).map(|()| Duration { least, most, own_turns })
}

fn announcement(input: &mut Input<'_>) -> Parsed<Option<Text>> {
    alt((word("quietly").value(None), sentence.map(Some))).parse_next(input)
}

pub const CRITICAL_HITS: Form<CriticalHits> = Form {
    lines: &[
        ("chance", |input, it| set(&mut it.chance, share(input))),
        ("damage", |input, it| {
            let at = here(input);
            it.damage = ratio(input)?;
            ensure(it.damage >= Ratio::ONE, at, "this multiplies the damage, so it is at least 1, such as 1.5")
        }),
    ],
    required: &["chance", "damage"],
    repeatable: &[],
    behaviour: None,
};

pub const MEMBER: Form<Member> = Form {
    lines: &[
        ("ability", |input, member| set(&mut member.ability, new_name(input).map(Some))),
        ("item", |input, member| set(&mut member.item, new_name(input).map(Some))),
        ("gender", |input, member| set(&mut member.gender, choose(input, GENDERS).map(Some))),
        ("moves", |input, member| set(&mut member.moves, at_most(input, MAX_MOVES, new_name))),
    ],
    required: &[],
    repeatable: &[],
    behaviour: None,
};
