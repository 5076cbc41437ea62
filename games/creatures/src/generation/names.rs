//! From names, as people type them, to numbers. Used to compile and to check teams, and never in a battle.

use std::collections::BTreeMap;

use warren_engine::text::{fold, suggest};

use super::{EffectId, EffectKind, Id, Text};

/// A set of names. The same name may stand in several: Psychic is a type and a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Type,
    Tag,
    Effect,
    Move,
    Creature,
}

impl Space {
    pub fn noun(self) -> &'static str {
        match self {
            Space::Type => "type",
            Space::Tag => "tag",
            Space::Effect => "ability, status or field effect",
            Space::Move => "move",
            Space::Creature => "creature",
        }
    }

    /// How many names it may hold, counting inherited ones.
    pub fn capacity(self) -> usize {
        match self {
            Space::Type | Space::Tag => 40,
            Space::Effect | Space::Move | Space::Creature => 500,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Names {
    spaces: [NameTable; 5],
    /// By [`EffectId`], so that a use can be checked before the effect's own lines have been read.
    kinds: Vec<EffectKind>,
}

#[derive(Clone, Debug, Default)]
struct NameTable {
    spellings: Vec<Text>,
    by_fold: BTreeMap<String, u16>,
}

impl Names {
    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.index(I::SPACE, name).map(I::from)
    }

    pub fn index(&self, space: Space, name: &str) -> Option<u16> {
        self.spaces[space as usize].by_fold.get(&fold(name)).copied()
    }

    pub fn suggest(&self, space: Space, name: &str) -> Option<&str> {
        suggest(name, self.spaces[space as usize].spellings.iter().map(|spelling| &**spelling))
    }

    pub fn count(&self, space: Space) -> usize {
        self.spaces[space as usize].spellings.len()
    }

    pub fn kind(&self, effect: EffectId) -> EffectKind {
        self.kinds[usize::from(effect.0)]
    }

    /// Numbers a new name, unless its space is full. `kind` matters only for effects.
    pub fn add(&mut self, space: Space, name: &Text, kind: EffectKind) -> Option<u16> {
        let register = &mut self.spaces[space as usize];
        let index = Some(register.spellings.len()).filter(|count| *count < space.capacity())? as u16;
        register.spellings.push(name.clone());
        register.by_fold.insert(fold(name), index);
        if space == Space::Effect {
            self.kinds.push(kind);
        }
        Some(index)
    }
}
