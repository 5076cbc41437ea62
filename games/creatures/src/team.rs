//! Teams as players write them, by name, and the check that turns them into creatures.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Dice;
use warren_engine::text::{printable, quote, suggest};

use crate::battle::{Creature, Item, Slot};
use crate::generation::{EffectId, EffectKind, Gender, Generation, Id, MoveId, Species, SpeciesId, Text};
use crate::language::MAX_NAME;

pub const MAX_MEMBERS: usize = 6;
pub const MAX_MOVES: usize = 4;

/// What a trainer brings to a battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Team {
    /// What its owner calls the team.
    pub name: Option<Text>,
    /// The trainer's name, if it is not to be the player's.
    pub trainer: Option<Text>,
    /// 1 to 6, in the order in which they come out. With none, the team is drawn at random.
    pub members: Vec<Member>,
}

/// One creature of a team. What is left out is what its generation suggests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Its species.
    pub species: Text,
    /// One of its species' abilities.
    pub ability: Option<Text>,
    /// One of its generation's items. Left out, it holds none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Text>,
    /// One of its species' genders.
    pub gender: Option<Gender>,
    /// Up to 4 moves that its species may know.
    #[serde(default)]
    pub moves: Vec<Text>,
}

/// Why a team cannot play.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TeamFault {
    #[error("a team has 1 to {0} creatures here")]
    Size(usize),
    #[error("a name has at most {MAX_NAME} printable characters")]
    Name,
    #[error("{0} is in the team twice")]
    SpeciesTwice(Text),
    #[error("{0}")]
    Unknown(String),
    #[error("{0} cannot have {1}")]
    NotAllowed(Text, Text),
    #[error("{0} cannot be of that gender")]
    Gender(Text),
    #[error("{0} may know up to {MAX_MOVES} different moves")]
    Moves(Text),
}

/// Looks up a name that a person typed. The error is a phrase, with a suggestion if there is one.
pub fn find<I: Id>(generation: &Generation, name: &str) -> Result<I, String> {
    let missing = || unknown(generation, I::SPACE.noun(), name, generation.names.suggest(I::SPACE, name));
    generation.names.find(name).ok_or_else(missing)
}

/// Like [`find`], among the items alone.
pub fn find_item(generation: &Generation, name: &str) -> Result<EffectId, String> {
    generation.names.find(name).filter(|id: &EffectId| generation[*id].kind == EffectKind::Item).ok_or_else(|| {
        let meant = suggest(name, generation.items().map(|id| &*generation[id].name));
        unknown(generation, "item", name, meant)
    })
}

fn unknown(generation: &Generation, noun: &str, name: &str, meant: Option<&str>) -> String {
    let hint = meant.map(|meant| format!(" (did you mean {meant}?)")).unwrap_or_default();
    format!("generation {} has no {noun} called {}{hint}", generation.number, quote(name))
}

impl Species {
    pub fn may_know(&self, generation: &Generation, id: MoveId) -> bool {
        generation[id].common || self.moves.contains(&id) || self.learns.contains(&id)
    }
}

impl Member {
    pub fn recruit(&self, generation: &Generation) -> Result<Creature, TeamFault> {
        let id: SpeciesId = find(generation, &self.species).map_err(TeamFault::Unknown)?;
        let (species, mut creature) = (&generation[id], Creature::usual(generation, id));
        let name = || species.name.clone();
        if let Some(ability) = &self.ability {
            let ability: EffectId = find(generation, ability).map_err(TeamFault::Unknown)?;
            if !species.abilities.contains(&ability) {
                return Err(TeamFault::NotAllowed(name(), generation[ability].name.clone()));
            }
            creature.ability = Some(ability);
        }
        if let Some(item) = &self.item {
            creature.item = Some(Item::fresh(find_item(generation, item).map_err(TeamFault::Unknown)?));
        }
        creature.gender = self.gender.unwrap_or(creature.gender);
        if !species.genders.contains(&creature.gender) {
            return Err(TeamFault::Gender(name()));
        }
        if !self.moves.is_empty() {
            creature.slots = [None; MAX_MOVES];
        }
        for (index, wanted) in self.moves.iter().enumerate() {
            let id: MoveId = find(generation, wanted).map_err(TeamFault::Unknown)?;
            if !species.may_know(generation, id) {
                return Err(TeamFault::NotAllowed(name(), generation[id].name.clone()));
            }
            if index >= MAX_MOVES || creature.moves().any(|(_, slot)| slot.id == id) {
                return Err(TeamFault::Moves(name()));
            }
            creature.slots[index] = Some(Slot::fresh(generation, id));
        }
        Ok(creature)
    }
}

impl Team {
    /// What can be checked without a generation.
    pub fn check_shape(&self, most: usize) -> Result<(), TeamFault> {
        let fits = |name: &Text| name.chars().count() <= MAX_NAME && printable(name) == **name;
        let named = self
            .members
            .iter()
            .flat_map(|member| member.moves.iter().chain(&member.ability).chain(&member.item).chain([&member.species]));
        if !self.name.iter().chain(&self.trainer).chain(named).all(fits) {
            return Err(TeamFault::Name);
        }
        if let Some(member) = self.members.iter().find(|member| member.moves.len() > MAX_MOVES) {
            return Err(TeamFault::Moves(member.species.clone()));
        }
        if (1..=most).contains(&self.members.len()) { Ok(()) } else { Err(TeamFault::Size(most)) }
    }

    pub fn recruit(&self, generation: &Generation, most: usize, unique: bool) -> Result<Vec<Creature>, TeamFault> {
        self.check_shape(most)?;
        let mut creatures: Vec<Creature> = Vec::new();
        for member in &self.members {
            let creature = member.recruit(generation)?;
            if unique && creatures.iter().any(|earlier| earlier.species == creature.species) {
                return Err(TeamFault::SpeciesTwice(generation[creature.species].name.clone()));
            }
            creatures.push(creature);
        }
        Ok(creatures)
    }

    /// Different species with their suggested moves, and any of their abilities and genders, and any item.
    pub fn draw(generation: &Generation, size: usize, dice: &mut Dice) -> Vec<Member> {
        let mut pool: Vec<&Species> = generation.species.iter().collect();
        let items: Vec<EffectId> = generation.items().collect();
        let draw = |_| {
            let species = pool.swap_remove(dice.index(pool.len()));
            let ability = dice.pick(&species.abilities).map(|id| generation[*id].name.clone());
            let gender = dice.pick(&species.genders).copied();
            let item = dice.pick(&items).map(|id| generation[*id].name.clone());
            Member { species: species.name.clone(), ability, item, gender, moves: Vec::new() }
        };
        (0..size.min(generation.species.len())).map(draw).collect()
    }
}
