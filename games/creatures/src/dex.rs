//! A generation described for clients: all that a team builder shows.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Team;
use crate::generation::*;
use crate::ratio::Ratio;

/// What clients need before there is a match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// The shipped generations, from number 1.
    pub generations: Vec<Dex>,
    /// The source of a short generation, as a start for one's own.
    pub example: String,
}

/// The catalogue of one generation.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Dex {
    /// The generation's number.
    pub number: u32,
    /// Its title.
    pub title: Text,
    /// Its types.
    pub types: Vec<TypeTag>,
    /// Multipliers in percent, by attacking and then defending type; pairs left out are 100.
    pub chart: BTreeMap<Text, BTreeMap<Text, u16>>,
    /// Its creatures.
    pub species: Vec<SpeciesCard>,
    /// Its moves, by their numbers.
    pub moves: Vec<MoveCard>,
    /// The teams that it suggests.
    pub teams: Vec<Team>,
    /// The items that any creature may hold. Absent if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<ItemCard>,
}

/// An item, as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ItemCard {
    /// Its number in the generation.
    pub id: EffectId,
    /// Its name.
    pub name: Text,
    /// What it does.
    pub about: Text,
}

/// A type, as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TypeTag {
    /// Its name.
    pub name: Text,
    /// As `#rrggbb`.
    pub colour: Text,
}

/// An ability, as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AbilityCard {
    /// Its number in the generation.
    pub id: EffectId,
    /// Its name.
    pub name: Text,
    /// What it does.
    pub about: Text,
}

/// A move, as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MoveCard {
    /// Its number in the generation.
    pub id: MoveId,
    /// Its name.
    pub name: Text,
    /// What it does besides damage.
    pub about: Text,
    /// Its type.
    pub move_type: TypeTag,
    /// Physical, special or status.
    pub category: Category,
    /// Absent for a status move, where it varies, and where the damage is fixed.
    pub power: Option<u16>,
    /// Absent if it hits once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hits: Option<Hits>,
    /// Whether its user first spends a turn charging it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub charges: bool,
    /// In percent; absent if it never misses.
    pub accuracy: Option<u8>,
    /// Its uses in one battle.
    pub pp: u8,
    /// From −7 to 6.
    pub priority: i8,
}

/// A species, as it is shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SpeciesCard {
    /// Its name.
    pub name: Text,
    /// One or two.
    pub types: Vec<TypeTag>,
    /// Its full HP.
    pub hp: u16,
    /// Its other stats.
    pub stats: BTreeMap<Stat, u16>,
    /// In kilograms.
    pub weight: f64,
    /// The genders that it may have, the usual one first.
    pub genders: Vec<Gender>,
    /// The abilities that it may have, the usual one first.
    pub abilities: Vec<AbilityCard>,
    /// Its suggested moves.
    pub moves: Vec<MoveId>,
    /// Every move that it may know.
    pub learns: Vec<MoveId>,
}

impl TypeTag {
    pub(crate) fn new(generation: &Generation, id: TypeId) -> TypeTag {
        TypeTag { name: generation[id].name.clone(), colour: generation[id].colour.clone() }
    }
}

impl AbilityCard {
    pub(crate) fn new(generation: &Generation, id: EffectId) -> AbilityCard {
        AbilityCard { id, name: generation[id].name.clone(), about: generation[id].about.clone() }
    }
}

impl ItemCard {
    pub(crate) fn new(generation: &Generation, id: EffectId) -> ItemCard {
        ItemCard { id, name: generation[id].name.clone(), about: generation[id].about.clone() }
    }
}

impl MoveCard {
    pub(crate) fn new(generation: &Generation, id: MoveId) -> MoveCard {
        let it = &generation[id];
        MoveCard {
            id,
            name: it.name.clone(),
            about: it.about.clone(),
            move_type: TypeTag::new(generation, it.kind),
            category: it.category,
            power: it.fixed_power(),
            hits: it.hits,
            charges: it.charges.is_some(),
            accuracy: it.accuracy,
            pp: it.pp,
            priority: it.priority,
        }
    }
}

impl Dex {
    pub(crate) fn new(generation: &Generation) -> Dex {
        let move_ids = || (0..generation.moves.len() as u16).map(MoveId);
        let row = |attacker: &Type| {
            let cells = generation.types.iter().zip(&attacker.against).filter(|(_, cell)| **cell != Ratio::ONE);
            (attacker.name.clone(), cells.map(|(defender, cell)| (defender.name.clone(), cell.in_percent())).collect())
        };
        let card = |species: &Species| SpeciesCard {
            name: species.name.clone(),
            types: species.types.iter().map(|kind| TypeTag::new(generation, *kind)).collect(),
            hp: species.hp,
            stats: Stat::ALL.into_iter().zip(species.stats).collect(),
            weight: species.weight.approximate(),
            genders: species.genders.clone(),
            abilities: species.abilities.iter().map(|ability| AbilityCard::new(generation, *ability)).collect(),
            moves: species.moves.clone(),
            learns: move_ids().filter(|id| species.may_know(generation, *id)).collect(),
        };
        Dex {
            number: generation.number,
            title: generation.title.clone(),
            types: (0..generation.types.len() as u16).map(|id| TypeTag::new(generation, TypeId(id))).collect(),
            chart: generation.types.iter().map(row).collect(),
            species: generation.species.iter().map(card).collect(),
            moves: move_ids().map(|id| MoveCard::new(generation, id)).collect(),
            teams: generation.teams.clone(),
            items: generation.items().map(|id| ItemCard::new(generation, id)).collect(),
        }
    }
}
