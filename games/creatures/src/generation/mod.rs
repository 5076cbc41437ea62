//! A compiled generation: tables that a battle reads by number, never by name.

mod behaviour;
mod edition;
mod names;
mod stats;

use std::ops::Index;
use std::sync::Arc;

pub use behaviour::*;
pub use edition::{Edition, SHIPPED};
pub use names::{Names, Space};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use stats::{Aim, Stat};

use crate::Team;
use crate::ratio::Ratio;

/// A name or a sentence from a generation's source, shared rather than copied.
pub type Text = Arc<str>;

/// Everything that one generation defines or inherits.
#[derive(Clone, Debug, Default)]
pub struct Generation {
    pub number: u32,
    pub title: Text,
    /// The text of each generation that this one is built on, oldest first, and then its own.
    pub sources: Vec<Text>,
    pub names: Names,
    pub types: Vec<Type>,
    pub effects: Vec<Effect>,
    pub moves: Vec<Move>,
    pub species: Vec<Species>,
    /// Suggested teams.
    pub teams: Vec<Team>,
    /// Those of its own file only.
    pub examples: Arc<[crate::examples::Example]>,
    pub critical_hits: CriticalHits,
}

/// By default there are none.
#[derive(Clone, Copy, Debug, Default)]
pub struct CriticalHits {
    pub chance: Ratio,
    /// What one multiplies the damage by.
    pub damage: Ratio,
}

/// A number that stands for a name of one [`Space`].
pub trait Id: Copy + From<u16> {
    const SPACE: Space;
}

macro_rules! ids {
    ($($id:ident in $space:ident $(, $table:ident: $item:ty)?;)*) => {$(
        /// A number that stands for a name, within one generation.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[serde(transparent)]
        pub struct $id(pub u16);

        impl From<u16> for $id {
            fn from(index: u16) -> $id {
                $id(index)
            }
        }

        impl Id for $id {
            const SPACE: Space = Space::$space;
        }

        $(impl Index<$id> for Generation {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$table[usize::from(id.0)]
            }
        })?
    )*};
}

ids! {
    TypeId in Type, types: Type;
    TagId in Tag;
    EffectId in Effect, effects: Effect;
    MoveId in Move, moves: Move;
    SpeciesId in Creature, species: Species;
}

impl Generation {
    /// The chart's multiplier for a move of one type against a creature of these.
    pub fn effectiveness(&self, attacking: TypeId, defending: &[TypeId]) -> Ratio {
        defending.iter().map(|kind| self[attacking].against[usize::from(kind.0)]).product()
    }

    pub fn items(&self) -> impl Iterator<Item = EffectId> {
        (0..).zip(&self.effects).filter(|(_, effect)| effect.kind == EffectKind::Item).map(|(id, _)| EffectId(id))
    }

    /// Whether a number that came from outside stands for an effect.
    pub fn has_effect(&self, id: EffectId) -> bool {
        usize::from(id.0) < self.effects.len()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Type {
    pub name: Text,
    pub colour: Text,
    /// This type's row of the chart, by defending type.
    pub against: Vec<Ratio>,
}

#[derive(Clone, Debug, Default)]
pub struct Species {
    pub name: Text,
    /// The last of the [`sources`](Generation::sources) that says anything about it.
    pub file: usize,
    pub types: Vec<TypeId>,
    pub hp: u16,
    /// In the order of [`Stat::ALL`].
    pub stats: [u16; 5],
    /// In kilograms.
    pub weight: Ratio,
    pub genders: Vec<Gender>,
    /// The first is the usual one.
    pub abilities: Vec<EffectId>,
    /// The suggested set.
    pub moves: Vec<MoveId>,
    /// What it may know besides the suggested set and the common moves.
    pub learns: Vec<MoveId>,
}

#[derive(Clone, Debug, Default)]
pub struct Move {
    pub name: Text,
    /// The last of the [`sources`](Generation::sources) that says anything about it.
    pub file: usize,
    pub about: Text,
    pub kind: TypeId,
    pub category: Category,
    /// The last whose condition holds is the move's power.
    pub powers: Vec<(u16, Condition)>,
    /// What each hit takes, in place of a power.
    pub fixed_damage: Option<Amount>,
    /// None hits once.
    pub hits: Option<Hits>,
    /// The volatile status that its user spends a turn in, before the move is carried out.
    pub charges: Option<EffectId>,
    /// None never misses.
    pub accuracy: Option<u8>,
    pub pp: u8,
    pub priority: i8,
    pub target: Who,
    pub tags: Vec<TagId>,
    /// Whether every creature may know it.
    pub common: bool,
    /// Whether it uses another move. No move can use such a one, which is what rules out recursion.
    pub calls: bool,
    pub fails: Vec<Condition>,
    pub behaviour: Behaviour,
}

/// How many times a move hits. Each number is as likely as any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Hits {
    /// From 1.
    pub least: u8,
    /// Up to 10.
    pub most: u8,
}

impl Move {
    /// The power, unless there is none or it depends on the battle.
    pub fn fixed_power(&self) -> Option<u16> {
        match self.powers.as_slice() {
            [(power, _)] => Some(*power),
            _ => None,
        }
    }
}

/// An ability, an item, a status, or a condition of a side or of the field: they differ only in where they live.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    pub name: Text,
    /// The last of the [`sources`](Generation::sources) that says anything about it.
    pub file: usize,
    pub about: Text,
    pub kind: EffectKind,
    pub colour: Option<Text>,
    /// None lasts until something ends it.
    pub lasts: Option<Duration>,
    /// How many times it stacks.
    pub layers: u8,
    /// It does not begin while any of these holds.
    pub never: Vec<Condition>,
    pub reverses_order: bool,
    pub forbids: Vec<Forbidden>,
    /// Its own HP, as a share of its holder's full HP, and the moves whose hits it takes in its holder's place.
    pub absorbs: Option<(Ratio, Condition)>,
    pub begins: Option<Text>,
    pub ends: Option<Text>,
    pub behaviour: Behaviour,
}

/// What a volatile status keeps its holder's trainer from choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    /// All but the one that it remembers.
    OtherMoves,
    Switching,
}

#[derive(Clone, Copy, Debug)]
pub struct Duration {
    pub least: u8,
    pub most: u8,
    /// Whether the turn in which it begins counts only if its holder has yet to act.
    pub own_turns: bool,
}

/// Where an effect lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum EffectKind {
    /// Part of a creature.
    #[default]
    Ability,
    /// Held by a creature until it is discarded.
    Item,
    /// On a creature, one at a time; it survives a switch.
    Status,
    /// On a creature, several at once; a switch clears them.
    Volatile,
    /// On one trainer's side, several at once.
    Side,
    /// On the field, one at a time.
    Weather,
    /// On the field, one at a time.
    Terrain,
    /// On the field, one at a time.
    Room,
}

impl EffectKind {
    /// Whether a creature brings it to the battle, so that it never begins or runs out.
    pub fn is_brought(self) -> bool {
        matches!(self, EffectKind::Ability | EffectKind::Item)
    }

    pub fn is_field(self) -> bool {
        matches!(self, EffectKind::Weather | EffectKind::Terrain | EffectKind::Room)
    }

    /// Whether its place holds only one of this kind at a time.
    pub fn is_exclusive(self) -> bool {
        self == EffectKind::Status || self.is_field()
    }
}

/// Which stats a move's damage uses, if it deals any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Category {
    Physical,
    Special,
    #[default]
    Status,
}

/// A creature's gender.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Gender {
    Male,
    Female,
    #[default]
    Genderless,
}
