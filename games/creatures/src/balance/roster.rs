//! All that a team can be made of, and which creatures may have it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::battle::Creature;
use crate::generation::{EffectId, EffectKind, Generation, MoveId, SpeciesId, Text};

/// Something that a team has or lacks, and so has a win rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Creature(SpeciesId),
    Move(MoveId),
    Ability(EffectId),
    Item(EffectId),
}

/// What a win rate is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Creature,
    Move,
    Ability,
    Item,
}

impl Subject {
    /// What one member brings to its team.
    pub fn all_of(creature: &Creature) -> impl Iterator<Item = Subject> {
        let moves = creature.moves().map(|(_, slot)| Subject::Move(slot.id));
        let effects = [creature.ability.map(Subject::Ability), creature.item.map(|item| Subject::Item(item.id))];
        moves.chain([Subject::Creature(creature.species)]).chain(effects.into_iter().flatten())
    }

    pub fn kind(self) -> Kind {
        match self {
            Subject::Creature(_) => Kind::Creature,
            Subject::Move(_) => Kind::Move,
            Subject::Ability(_) => Kind::Ability,
            Subject::Item(_) => Kind::Item,
        }
    }

    /// Its name, and the last source that says anything about it.
    pub fn declaration(self, generation: &Generation) -> (&Text, usize) {
        match self {
            Subject::Creature(id) => (&generation[id].name, generation[id].file),
            Subject::Move(id) => (&generation[id].name, generation[id].file),
            Subject::Ability(id) | Subject::Item(id) => (&generation[id].name, generation[id].file),
        }
    }
}

pub struct Roster {
    /// Every subject, with the species that may have it.
    pub holders: BTreeMap<Subject, Vec<SpeciesId>>,
    /// By species, every move that it may know.
    pub learnable: Vec<Vec<MoveId>>,
    pub items: Vec<EffectId>,
    /// What the author declares and some creature may have.
    pub featured: Vec<Subject>,
}

impl Roster {
    pub fn new(generation: &Generation, first_own_file: usize) -> Roster {
        let moves = || (0..generation.moves.len() as u16).map(MoveId);
        let effects = (0..generation.effects.len() as u16).map(EffectId);
        let abilities = effects.filter(|id| generation[*id].kind == EffectKind::Ability).map(Subject::Ability);
        let mut holders: BTreeMap<_, _> = moves().map(Subject::Move).chain(abilities).map(|it| (it, vec![])).collect();

        let (mut learnable, items) = (Vec::new(), Vec::from_iter(generation.items()));
        for (id, species) in (0..).map(SpeciesId).zip(&generation.species) {
            let known: Vec<MoveId> = moves().filter(|it| species.may_know(generation, *it)).collect();
            let abilities = species.abilities.iter().copied().map(Subject::Ability);
            let effects = abilities.chain(items.iter().copied().map(Subject::Item));
            for subject in known.iter().copied().map(Subject::Move).chain(effects).chain([Subject::Creature(id)]) {
                holders.entry(subject).or_default().push(id);
            }
            learnable.push(known);
        }

        let available = holders.iter().filter(|(_, holders)| !holders.is_empty()).map(|(subject, _)| *subject);
        let featured = available.filter(|subject| subject.declaration(generation).1 >= first_own_file).collect();
        Roster { holders, learnable, items, featured }
    }
}
