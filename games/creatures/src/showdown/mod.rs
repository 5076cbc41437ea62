//! The text in which Pokémon Showdown exports and imports a team.
//!
//! Such a team was made for a larger game. So [`parse`] refuses only text that it cannot follow, and `fit` keeps
//! what a generation has and lists what is left out.

mod fit;
mod left_out;
mod parse;

pub use left_out::warnings;
pub use parse::{is_likely, parse};

use crate::{Gender, Member, Team};

/// The team as Showdown imports it. The trainer's name has no place there.
pub fn write(team: &Team) -> String {
    let header = team.name.iter().map(|name| format!("=== [gen9] {name} ===\n"));
    header.chain(team.members.iter().map(write_member)).collect::<Vec<_>>().join("\n")
}

fn write_member(member: &Member) -> String {
    let mark = match member.gender {
        Some(Gender::Male) => " (M)",
        Some(Gender::Female) => " (F)",
        Some(Gender::Genderless) | None => "",
    };
    let item = member.item.as_ref().map(|name| format!(" @ {name}")).unwrap_or_default();
    let ability = member.ability.iter().map(|name| format!("Ability: {name}\n"));
    let moves = member.moves.iter().map(|name| format!("- {name}\n"));
    format!("{}{mark}{item}\n{}", member.species, ability.chain(moves).collect::<String>())
}
