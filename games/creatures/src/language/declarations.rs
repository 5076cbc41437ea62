//! The top lines of a file. Every name is numbered first, so that declarations may come in any order.

use std::collections::BTreeSet;

use super::outline::Line;
use super::problem::Problem;
use super::properties::{AMENDMENT, BROUGHT, CREATURE, CRITICAL_HITS, EFFECT, MOVE, TYPE, TypeDraft};
use super::teams;
use super::words::*;
use crate::generation::*;
use crate::ratio::Ratio;

const USUAL_COLOUR: &str = "#8a8f98";
/// How long a field effect and a side condition last unless they say otherwise.
const FIELD_TURNS: u8 = 5;
const SIDE_TURNS: u8 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Type,
    Tag,
    Effect(EffectKind),
    Move,
    Creature,
    Amend,
    Team,
    CriticalHits,
    Example,
}

const HEADINGS: &[(&str, Heading)] = &[
    ("type", Heading::Type),
    ("tag", Heading::Tag),
    ("ability", Heading::Effect(EffectKind::Ability)),
    ("item", Heading::Effect(EffectKind::Item)),
    ("status", Heading::Effect(EffectKind::Status)),
    ("volatile", Heading::Effect(EffectKind::Volatile)),
    ("side", Heading::Effect(EffectKind::Side)),
    ("weather", Heading::Effect(EffectKind::Weather)),
    ("terrain", Heading::Effect(EffectKind::Terrain)),
    ("room", Heading::Effect(EffectKind::Room)),
    ("move", Heading::Move),
    ("creature", Heading::Creature),
    ("amend", Heading::Amend),
    ("team", Heading::Team),
    ("critical", Heading::CriticalHits),
    ("example", Heading::Example),
];

pub fn is_heading(line: &Line<'_>) -> bool {
    HEADINGS.iter().any(|(word, _)| line.starts_with(word))
}

struct Declared<'a> {
    heading: Heading,
    name: Text,
    index: usize,
    line: &'a Line<'a>,
}

/// Adds a file's declarations to what it inherits.
pub fn declare<'a>(generation: &mut Generation, lines: &'a [Line<'a>], problems: &mut Vec<Problem>) {
    let is_example = |line: &&Line<'_>| line.starts_with("example");
    let mut taken = BTreeSet::new();
    let mut number = |line| number(&mut generation.names, line, &mut taken).map_err(|problem| problems.push(problem));
    let mut declared: Vec<Declared<'_>> =
        lines.iter().filter(|line| !is_example(line)).filter_map(|line| number(line).ok()).collect();
    declared.sort_by_key(|declared| declared.heading == Heading::Amend);

    let Generation { sources, names, types, effects, moves, species, critical_hits, .. } = generation;
    types.resize_with(names.count(Space::Type), Type::default);
    types.iter_mut().for_each(|kind| kind.against.resize(names.count(Space::Type), Ratio::ONE));
    effects.resize_with(names.count(Space::Effect), Effect::default);
    moves.resize_with(names.count(Space::Move), Move::default);
    species.resize_with(names.count(Space::Creature), Species::default);

    let scope = Scope { file: sources.len().saturating_sub(1), ..Scope::new(names) };
    for Declared { heading, name, index, line } in &declared {
        let (name, index) = (name.clone(), *index);
        match *heading {
            Heading::Type => define_type(scope, line, name, types, index, problems),
            Heading::Effect(kind) => effects[index] = define_effect(scope, line, name, kind, problems),
            Heading::Move => moves[index] = define_move(scope, line, name, problems),
            Heading::Creature => {
                species[index] = Species { name, genders: vec![Gender::Male, Gender::Female], ..Species::default() };
                CREATURE.fill(scope, line, &mut species[index], problems);
            }
            Heading::Amend => _ = AMENDMENT.fill(scope, line, &mut species[index], problems),
            Heading::Tag => problems.extend(ensure(line.block.is_none(), line.span(), "a tag is only a name").err()),
            Heading::CriticalHits => _ = CRITICAL_HITS.fill(scope, line, critical_hits, problems),
            Heading::Team | Heading::Example => {}
        }
        match *heading {
            Heading::Effect(_) => effects[index].file = scope.file,
            Heading::Move => moves[index].file = scope.file,
            Heading::Creature | Heading::Amend => species[index].file = scope.file,
            _ => {}
        }
    }
    let examples = super::examples::examples(scope, lines.iter().filter(is_example), problems);
    let suggested = declared.iter().filter(|declared| declared.heading == Heading::Team);
    teams::suggest(generation, suggested.map(|declared| declared.line), problems);
    generation.examples = examples.into();
}

/// What a file has declared so far: names by their space and number, and `None` for its critical hits.
type Taken = BTreeSet<Option<(u8, u16)>>;

fn number<'a>(names: &mut Names, line: &'a Line<'a>, taken: &mut Taken) -> Parsed<Declared<'a>> {
    let (heading, at, name) = Scope::new(names).line(line, |input| match (choose(input, HEADINGS)?, here(input)) {
        (heading @ Heading::CriticalHits, at) => expect(input, "hits").map(|()| (heading, at, Text::default())),
        (heading, at) => Ok((heading, at, new_name(input)?)),
    })?;
    let declared = |index: u16| Declared { heading, name: name.clone(), index: index.into(), line };
    let (space, kind) = match heading {
        Heading::Type => (Space::Type, None),
        Heading::Tag => (Space::Tag, None),
        Heading::Effect(kind) => (Space::Effect, Some(kind)),
        Heading::Move => (Space::Move, None),
        Heading::Creature => (Space::Creature, None),
        Heading::Team | Heading::Example => return Ok(declared(0)),
        Heading::CriticalHits => {
            return ensure(taken.insert(None), line.span(), "critical hits are declared twice").map(|()| declared(0));
        }
        Heading::Amend => {
            return names.index(Space::Creature, &name).map(declared).ok_or(Problem::unknown(at, Space::Creature));
        }
    };
    let index = names.index(space, &name).or_else(|| names.add(space, &name, kind.unwrap_or_default()));
    let full = format!("a generation holds at most {} of these, counting inherited ones", space.capacity());
    let index = index.ok_or_else(|| Problem::wrong(at.clone(), full))?;
    let same_kind = kind.is_none_or(|kind| names.kind(EffectId(index)) == kind);
    ensure(same_kind, at.clone(), format!("{name} is already the name of another kind of effect"))?;
    ensure(taken.insert(Some((space as u8, index))), at, format!("{name} is declared twice")).map(|()| declared(index))
}

/// Declaring an inherited type again changes only the cells and the colour that it names.
fn define_type<'a>(
    scope: Scope<'a>,
    line: &'a Line<'a>,
    name: Text,
    types: &mut [Type],
    index: usize,
    problems: &mut Vec<Problem>,
) {
    let mut draft = TypeDraft::default();
    TYPE.fill(scope, line, &mut draft, problems);
    let inherited = Some(types[index].colour.clone()).filter(|colour| !colour.is_empty());
    types[index].colour = draft.colour.or(inherited).unwrap_or_else(|| USUAL_COLOUR.into());
    types[index].name = name;
    for (TypeId(other), attacks, multiplier) in draft.cells {
        let (attacker, defender) = if attacks { (index, other.into()) } else { (other.into(), index) };
        types[attacker].against[defender] = multiplier;
    }
}

fn define_effect<'a>(
    scope: Scope<'a>,
    line: &'a Line<'a>,
    name: Text,
    kind: EffectKind,
    problems: &mut Vec<Problem>,
) -> Effect {
    let (turns, begins, ends) = match kind {
        EffectKind::Side => (
            Some(SIDE_TURNS),
            format!("{name} covers the side of {{name}}."),
            format!("{name} leaves the side of {{name}}."),
        ),
        _ if kind.is_field() => (Some(FIELD_TURNS), format!("{name} begins."), format!("{name} ends.")),
        _ => (None, format!("{{name}} comes under {name}."), format!("{{name}} is free of {name}.")),
    };
    let lasts = turns.map(|turns| Duration { least: turns, most: turns, own_turns: false });
    let (begins, ends) = (Some(begins.into()), Some(ends.into()));
    let mut effect = Effect { name, kind, lasts, layers: 1, begins, ends, ..Effect::default() };
    let form = if kind.is_brought() { &BROUGHT } else { &EFFECT };
    form.fill(Scope { effect: Some(kind), ..scope }, line, &mut effect, problems);
    effect
}

fn define_move<'a>(scope: Scope<'a>, line: &'a Line<'a>, name: Text, problems: &mut Vec<Problem>) -> Move {
    let mut it = Move { name, ..Move::default() };
    if MOVE.fill(scope, line, &mut it, problems) {
        let based = matches!(it.powers.first(), Some((_, Condition::All(all))) if all.is_empty());
        let complaint = match it.category {
            Category::Status if !it.powers.is_empty() => Some("a status move has no `power`"),
            Category::Status if it.fixed_damage.is_some() || it.hits.is_some() => {
                Some("a status move has no `damage` and no `hits`")
            }
            Category::Status if it.behaviour.on(Trigger::Success).next().is_none() => {
                Some("a status move needs an `on success`")
            }
            Category::Status => None,
            _ if it.fixed_damage.is_some() && !it.powers.is_empty() => Some("a move has `power` or `damage`, not both"),
            _ if it.fixed_damage.is_none() && !based => {
                Some("a physical or special move needs a `power`, the first without a condition, or a `damage`")
            }
            _ => (it.target == Who::Own).then_some("a physical or special move is aimed at the foe"),
        };
        problems.extend(complaint.map(|complaint| Problem::wrong(line.span(), complaint)));
    }
    it.calls = it.behaviour.hooks.iter().any(|hook| calls(&hook.body));
    it
}

fn calls(actions: &[Action]) -> bool {
    actions.iter().any(|action| match action {
        Action::UseRandomMove => true,
        Action::Branch(arms) => arms.iter().any(|(_, body)| calls(body)),
        Action::OneOf(options) => calls(options),
        _ => false,
    })
}
