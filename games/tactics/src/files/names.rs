//! What terrains and troops are called, in Spanish and in English.

use warren_engine::text::{Fault, fold, suggest};

use super::table::Cell;
use crate::{Kind, Terrain};

/// Each value's spellings, already folded. The first is the one that messages offer.
type Spellings<T> = [(T, &'static [&'static str])];

const TERRAINS: &Spellings<Terrain> = &[
    (Terrain::Water, &["agua", "water"]),
    (Terrain::Grass, &["grama", "grass", "hierba", "pasto", "cesped"]),
    (Terrain::Forest, &["arbol", "forest", "arboles", "bosque", "bosques", "tree", "trees"]),
    (Terrain::Road, &["carretera", "road", "carreteras", "roads", "camino"]),
    (Terrain::Mountain, &["montania", "mountain", "montana", "montanias", "montanas", "mountains"]),
];

const KINDS: &Spellings<Kind> = &[
    (Kind::Infantry, &["infanteria", "infantry"]),
    (
        Kind::Mech,
        &["infanteriam", "mech", "infanteriamecanizada", "mecanizada", "mechanizedinfantry", "mechanisedinfantry"],
    ),
    (Kind::Recon, &["reconocimiento", "recon", "reconnaissance"]),
    (Kind::Tank, &["tanque", "tank"]),
    (Kind::Megatank, &["mtanque", "megatank", "megatanque", "mtank"]),
    (Kind::Artillery, &["artilleria", "artillery"]),
];

/// The terrain that a word names.
pub fn terrain(name: &str) -> Option<Terrain> {
    find(TERRAINS, name)
}

/// The kind of troop that a word names.
pub fn kind(name: &str) -> Option<Kind> {
    find(KINDS, name)
}

/// Whether a word is a terrain or a kind of troop, or one of them mistyped.
pub(super) fn resembles_one(word: &str) -> bool {
    suggest(word, all(TERRAINS).chain(all(KINDS))).is_some()
}

pub(super) fn unknown_terrain(cell: Cell) -> Fault {
    match cell.whole_number() {
        Some(_) => cell.fault(format!("there is no terrain of level {}: the levels are 0 to 4", cell.quoted())),
        None => unknown(TERRAINS, "terrain", cell),
    }
}

pub(super) fn unknown_kind(cell: Cell) -> Fault {
    match cell.whole_number() {
        Some(_) => cell.fault(format!("kinds of troop have no numbers; write one of {}", usual(KINDS))),
        None => unknown(KINDS, "kind of troop", cell),
    }
}

fn find<T: Copy>(spellings: &Spellings<T>, name: &str) -> Option<T> {
    let name = fold(name);
    spellings.iter().find(|(_, names)| names.contains(&name.as_str())).map(|(value, _)| *value)
}

fn all<T>(spellings: &Spellings<T>) -> impl Iterator<Item = &'static str> {
    spellings.iter().flat_map(|(_, names)| names.iter().copied())
}

fn usual<T>(spellings: &Spellings<T>) -> String {
    spellings.iter().filter_map(|(_, names)| names.first().copied()).collect::<Vec<_>>().join(", ")
}

fn unknown<T>(spellings: &Spellings<T>, what: &str, cell: Cell) -> Fault {
    match suggest(cell.text, all(spellings)) {
        Some(name) => cell.fault(format!("unknown {what} {}", cell.quoted())).suggesting(Some(name)),
        None => cell.fault(format!("unknown {what} {}; write one of {}", cell.quoted(), usual(spellings))),
    }
}
