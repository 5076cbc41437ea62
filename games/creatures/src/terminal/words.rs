//! Creatures in words.

use std::collections::BTreeMap;

use warren_engine::{Json, Seat};
use warren_kit::terminal::input::{find, unknown, verb};
use warren_kit::terminal::phrases::{count, list};
use warren_kit::terminal::{Names, Request, Result, Usage, Words, read_event};

use super::events;
use crate::{
    Aim, Category, Choice, CreatureView, EffectKind, EffectView, Gender, Hits, MoveCard, MoveView, Phase, SideView,
    SpeciesCard, Stat, TypeTag, View,
};

const ORDERS: &[Usage] = &[
    ("1, 2, 3, 4, use MOVE", "chooses a move"),
    ("q, w, e, a, s, d, switch CREATURE", "sends in another creature"),
    ("about NAME", "explains a move, an ability, an item or an effect in this battle"),
];

/// The keys of one player's moves and team.
pub struct Keys {
    pub moves: &'static str,
    pub team: &'static str,
}

/// For one player or the left of two, and for the right of two.
pub const KEYS: [Keys; 2] = [Keys { moves: "1234", team: "qweasd" }, Keys { moves: "7890", team: "uiojkl" }];

impl Keys {
    pub fn choice(&self, key: char) -> Option<Choice> {
        let place = |keys: &str| keys.find(key.to_ascii_lowercase()).map(|index| index as u8);
        place(self.moves).map(|slot| Choice::Move { slot }).or(place(self.team).map(|member| Choice::Switch { member }))
    }

    pub fn key(&self, choice: Choice) -> char {
        let (keys, index) = match choice {
            Choice::Move { slot } => (self.moves, slot),
            Choice::Switch { member } => (self.team, member),
        };
        keys.chars().nth(index.into()).unwrap_or(' ')
    }
}

impl Words for View {
    fn orders(&self) -> Vec<Usage<'_>> {
        ORDERS.to_vec()
    }

    fn describe_event(&self, json: &Json, names: &Names) -> Option<String> {
        events::describe(read_event(json)?, names)
    }

    fn describe(&self, names: &Names) -> Vec<String> {
        let mut lines = vec![turn(self)];
        for (&seat, side) in &self.sides {
            if self.phase == Phase::Leads {
                lines.push(line_up(side, &names[seat]));
                continue;
            }
            lines.extend(in_field(side, &names[seat]));
            lines.extend((!side.stats.is_empty()).then(|| format!("  Stats: {}.", stats(&side.stats))));
            let bench = side.team.iter().filter(|(member, _)| **member != side.active).map(|(_, it)| health(it));
            let unseen = usize::from(side.size).saturating_sub(side.team.len());
            let bench = bench.chain((unseen > 0).then(|| format!("{unseen} not yet seen")));
            lines.push(format!("  On the bench: {}.", list(bench, "and")));
        }
        lines
    }

    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String> {
        let mut lines = vec![turn(self)];
        lines.extend(self.sides.iter().filter_map(|(&seat, side)| match self.phase {
            Phase::Leads => Some(line_up(side, &names[seat])),
            Phase::Turn | Phase::Replacements => in_field(side, &names[seat]),
        }));
        let verb = if self.phase == Phase::Turn { "switch to" } else { "send in" };
        let Some(side) = self.sides.get(&seat) else { return lines };
        lines.extend(restriction(side).map(|why| format!("{why}.")));
        lines.push(format!("{}, choose:", &names[seat]));
        lines.extend(side.choices.iter().filter_map(|&choice| {
            let what = match choice {
                Choice::Move { slot } => move_line(active(side)?.moves.get(&slot)?),
                Choice::Switch { member } => format!("{verb} {}", health(side.team.get(&member)?)),
            };
            Some(format!("  {}: {what}", KEYS[0].key(choice)))
        }));
        lines
    }

    fn parse<'a>(&'a self, line: &str, seat: Seat, _: &'a Names) -> Result<Request<'a>> {
        let (word, name) = verb(line);
        let side = self.sides.get(&seat);
        let moves = side.and_then(active).into_iter().flat_map(|creature| &creature.moves);
        let moves = moves.map(|(&slot, it)| (&it.card.name, Choice::Move { slot }));
        let team = side.into_iter().flat_map(|side| &side.team);
        let team = team.map(|(&member, it)| (&it.name, Choice::Switch { member }));
        match word.as_str() {
            "use" => Request::act(seat, find(name, "move", moves)?),
            "switch" => Request::act(seat, find(name, "creature", team)?),
            "about" => Ok(Request::Show(vec![find(name, "move, ability, item or effect", glossary(self))?])),
            _ => match word.parse().ok().filter(|_| name.is_empty()).and_then(|key| KEYS[0].choice(key)) {
                Some(choice) => Request::act(seat, choice),
                None => unknown(&word, ORDERS),
            },
        }
    }

    fn seat_name(&self, seat: Seat) -> Option<String> {
        Some(self.sides.get(&seat)?.trainer.as_deref()?.to_owned())
    }
}

pub fn active(side: &SideView) -> Option<&CreatureView> {
    side.team.get(&side.active)
}

/// Why a trainer has fewer choices this turn than usual, as far as the choices on offer show it.
pub fn restriction(side: &SideView) -> Option<String> {
    let creature = active(side)?;
    let offered = |slot| side.choices.contains(&Choice::Move { slot });
    let usable: Vec<&MoveCard> =
        creature.moves.iter().filter(|(slot, _)| offered(**slot)).map(|(_, it)| &it.card).collect();
    let only = usable.first()?;
    let trapped = usable.len() == side.choices.len() && side.team.values().filter(|it| it.hp > 0).count() > 1;
    if usable.len() == creature.moves.len() {
        return trapped.then(|| format!("{} cannot switch out", creature.name));
    }
    let causes = creature.effects.iter().filter(|it| it.kind == EffectKind::Volatile && it.remembered == Some(only.id));
    let causes = list(causes.map(|it| &it.name), "and");
    Some(format!("{causes}: only {}{}", only.name, if trapped { ", and no switch" } else { "" }))
}

/// The item that a creature is known to hold, or to have held.
pub fn item(creature: &CreatureView) -> Option<String> {
    let held = creature.item.as_ref().map(|item| format!("holds {}", item.name));
    held.or_else(|| creature.lost_item.as_ref().map(|item| format!("{} gone", item.name)))
}

fn turn(view: &View) -> String {
    let field: String = view.field.iter().map(|it| format!(" {}.", effect(it))).collect();
    format!("{}.{field}", heading(view))
}

pub fn heading(view: &View) -> String {
    match view.phase {
        Phase::Turn => format!("Turn {}", view.turn),
        Phase::Leads => "Choosing who starts".to_owned(),
        Phase::Replacements if view.sides.values().any(|side| side.to_act) => {
            format!("Turn {}, choosing who comes in before the foe acts", view.turn)
        }
        Phase::Replacements => format!("Turn {}, choosing who comes in", view.turn),
    }
}

fn line_up(side: &SideView, trainer: &str) -> String {
    let team = side.team.values().map(|creature| format!("{} ({})", creature.name, types(&creature.types)));
    format!("{trainer} has {}.", list(team, "and"))
}

fn stats(stats: &BTreeMap<Stat, u16>) -> String {
    stats.iter().map(|(&stat, value)| format!("{} {value}", stat_name(stat))).collect::<Vec<_>>().join(", ")
}

fn health(creature: &CreatureView) -> String {
    let effects = item(creature).into_iter().chain(creature.effects.iter().map(effect));
    let effects: String = effects.map(|it| format!(", {it}")).collect();
    match creature.hp {
        0 => format!("{} (knocked out)", creature.name),
        hp => format!("{} ({}, {hp} of {} HP{effects})", creature.name, types(&creature.types), creature.max_hp),
    }
}

fn in_field(side: &SideView, trainer: &str) -> Option<String> {
    let creature = active(side)?;
    let ability = creature.ability.iter().map(|ability| format!("ability {}", ability.name));
    let stages = side.stages.iter().map(|(&stat, stage)| format!("{} {stage:+}", stat_name(stat)));
    let stages = stages.chain(aim(side));
    let conditions = side.conditions.iter().map(|it| format!("on its side {}", effect(it)));
    let details: String = ability.chain(stages).chain(conditions).map(|detail| format!(", {detail}")).collect();
    Some(format!("{trainer} has {}{details}.", health(creature)))
}

pub fn aim(side: &SideView) -> impl Iterator<Item = String> {
    side.aim.iter().map(|(&aim, stage)| format!("{} {stage:+}", aim_name(aim)))
}

fn move_line(known: &MoveView) -> String {
    let card = &known.card;
    let forecast = damage(known).map(|damage| format!(", damage {damage}")).unwrap_or_default();
    format!("{}, {} of {} PP{forecast}", move_card(card), known.pp, card.pp)
}

fn move_card(card: &MoveCard) -> String {
    let accuracy = card.accuracy.map_or("never misses".to_owned(), |percent| format!("accuracy {percent}%"));
    let hits = card.hits.map(|Hits { least, most }| match least == most {
        true => format!(", {}", count(most, "hit", "hits")),
        false => format!(", {least} to {most} hits"),
    });
    let (hits, charges) = (hits.unwrap_or_default(), if card.charges { ", charges first" } else { "" });
    format!("{}, {}, {}, {accuracy}{hits}{charges}", card.name, card.move_type.name, category(card.category))
}

/// What the move would do to the foe, unless it is not that kind of move.
pub fn damage(known: &MoveView) -> Option<String> {
    known.forecast.and_then(|forecast| match (forecast.min, forecast.max) {
        _ if forecast.effectiveness == 0 => Some("none".to_owned()),
        (_, 0) => None,
        (min, max) if min == max => Some(max.to_string()),
        (min, max) => Some(format!("{min}-{max}")),
    })
}

/// Everything named in the battle, with what it does.
fn glossary(view: &View) -> Vec<(&str, String)> {
    let creatures = || view.sides.values().flat_map(|side| side.team.values());
    let moves = creatures().flat_map(|creature| creature.moves.values()).map(|MoveView { card, .. }| {
        let power = card.power.map(|power| format!(", power {power}")).unwrap_or_default();
        (&*card.name, format!("{}{power}, priority {}. {}", move_card(card), card.priority, card.about))
    });
    let effects = creatures().flat_map(|creature| &creature.effects).chain(&view.field);
    let effects = effects.chain(view.sides.values().flat_map(|side| &side.conditions)).map(|it| (&it.name, &it.about));
    let abilities = creatures().flat_map(|creature| &creature.ability).map(|it| (&it.name, &it.about));
    let items = creatures().flat_map(|it| it.item.iter().chain(&it.lost_item)).map(|it| (&it.name, &it.about));
    let others = effects.chain(abilities).chain(items).map(|(name, about)| (&**name, format!("{name}: {about}")));
    let mut entries: Vec<_> = moves.chain(others).collect();
    entries.sort();
    entries.dedup();
    entries
}

/// A species as the team builder describes it: its figures, its ability, and its moves.
pub fn species(card: &SpeciesCard, moves: &[MoveCard]) -> [String; 4] {
    let stats = card.stats.iter().map(|(&stat, value)| format!(", {} {value}", stat_name(stat)));
    let ability = card.abilities.first().map(|ability| format!("{}: {}", ability.name, ability.about));
    let known = card.moves.iter().filter_map(|id| moves.get(usize::from(id.0)));
    [
        format!("{}, {}", card.name, types(&card.types)),
        format!("HP {}{}", card.hp, stats.collect::<String>()),
        ability.unwrap_or_default(),
        format!("Moves: {}", list(known.map(|card| &card.name), "and")),
    ]
}

pub fn effect(effect: &EffectView) -> String {
    let layers = if effect.layers > 1 { format!(" ×{}", effect.layers) } else { String::new() };
    let turns = effect.turns.map(|turns| format!(" for {}", count(turns, "turn", "turns"))).unwrap_or_default();
    let hp = effect.hp.map(|hp| format!(" {hp} HP")).unwrap_or_default();
    format!("{}{layers}{hp}{turns}", effect.name)
}

pub fn types(tags: &[TypeTag]) -> String {
    tags.iter().map(|tag| &*tag.name).collect::<Vec<_>>().join("/")
}

pub fn gender(gender: Gender) -> &'static str {
    match gender {
        Gender::Male => " ♂",
        Gender::Female => " ♀",
        Gender::Genderless => "",
    }
}

pub fn category(category: Category) -> &'static str {
    match category {
        Category::Physical => "physical",
        Category::Special => "special",
        Category::Status => "status",
    }
}

pub fn aim_name(aim: Aim) -> &'static str {
    match aim {
        Aim::Accuracy => "Accuracy",
        Aim::Evasion => "Evasion",
    }
}

pub fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Attack => "Attack",
        Stat::Defence => "Defence",
        Stat::SpecialAttack => "Sp. Attack",
        Stat::SpecialDefence => "Sp. Defence",
        Stat::Speed => "Speed",
    }
}
