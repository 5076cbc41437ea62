//! What a pasted team had and Creatures does not keep.

use serde::Serialize;
use warren_engine::text::{Faults, Source, quote};

use crate::generation::Text;
use crate::team::{MAX_MEMBERS, MAX_MOVES};

/// A part of a creature's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Species,
    /// A creature after the team is full.
    ExtraMember,
    /// Such as the `Mega` of `Gyarados-Mega`.
    Form,
    Gender,
    Ability,
    Move,
    /// A move that is repeated, or comes after the last that a creature can know.
    ExtraMove,
    Nickname,
    /// In a generation that has no items.
    Item,
    /// In a generation that has others.
    #[serde(rename = "item")]
    UnknownItem,
    Level,
    Evs,
    Ivs,
    Nature,
    TeraType,
    /// Such as `Shiny: Yes`.
    Other,
}

/// One thing that was left out. Clients word these themselves, from an upload's summary.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LeftOut {
    pub line: usize,
    pub part: Part,
    /// Whose it was.
    pub species: Text,
    /// As it was written.
    pub text: String,
    /// The name that was probably meant.
    pub suggestion: Option<Text>,
}

impl Part {
    /// What to call all such parts, if the generation has none of them.
    fn lacking(self) -> Option<&'static str> {
        match self {
            Part::Nickname => Some("nicknames"),
            Part::Item => Some("items"),
            Part::Level => Some("levels"),
            Part::Evs => Some("EVs"),
            Part::Ivs => Some("IVs"),
            Part::Nature => Some("natures"),
            Part::TeraType => Some("Tera types"),
            _ => None,
        }
    }
}

impl LeftOut {
    fn message(&self, generation: u32) -> String {
        let (species, text) = (&self.species, quote(&self.text));
        match (self.part, self.part.lacking()) {
            (Part::Item, _) => format!("items are left out, since generation {generation} has none"),
            (Part::UnknownItem, _) => format!("{text} is left out, since generation {generation} has no such item"),
            (_, Some(parts)) => format!("{parts} are left out, since Creatures has none"),
            (Part::Species, _) => format!("{text} is left out, since generation {generation} has no such creature"),
            (Part::ExtraMember, _) => {
                format!("{species} is left out, since a team has at most {MAX_MEMBERS} creatures")
            }
            (Part::Form, _) => format!("the form {text} is left out, and it is a plain {species}"),
            (Part::Gender, _) => format!("the gender is left out, since {species} cannot be of it"),
            (Part::Ability, _) => format!("the ability {text} is left out, since {species} cannot have it here"),
            (Part::Move, _) => format!("the move {text} is left out, since {species} cannot know it here"),
            (Part::ExtraMove, _) => {
                format!("{text} is left out, since {species} knows up to {MAX_MOVES} different moves")
            }
            _ => format!("{text} is left out, since Creatures has no such detail"),
        }
    }
}

/// A warning for each thing left out. What the generation lacks altogether is told of once, where it first comes up.
pub fn warnings(left_out: &[LeftOut], source: &Source, generation: u32) -> Faults {
    let (mut warnings, mut told) = (Faults::new(), Vec::new());
    for it in left_out {
        if !told.contains(&it.part) {
            told.extend(it.part.lacking().map(|_| it.part));
            warnings.push_with(|| source.fault(it.line, it.message(generation)).suggesting(it.suggestion.as_deref()));
        }
    }
    warnings
}
