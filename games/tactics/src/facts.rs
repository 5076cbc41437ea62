//! What clients need before there is a match.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Army, Kind, Sheet, ShippedLesson, Stats, Terrain, lessons, shipped};

/// The game's tables of figures, and its maps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// In the order of their levels.
    pub terrains: Vec<TerrainFacts>,
    pub kinds: Vec<KindFacts>,
    /// Smallest first.
    pub maps: Vec<ShippedMap>,
    /// In the order in which they are best taken.
    pub lessons: Vec<ShippedLesson>,
}

/// One terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TerrainFacts {
    pub terrain: Terrain,
    /// What it adds to an attack, in percent.
    pub bonus: i32,
}

/// One kind of troop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct KindFacts {
    pub kind: Kind,
    #[serde(flatten)]
    pub stats: Stats,
    /// The terrain that it may step on.
    pub enters: Vec<Terrain>,
}

/// A map that comes with the game, with enough to draw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShippedMap {
    /// What the option `map` calls it.
    pub name: String,
    pub ground: Sheet,
    /// In seat order.
    pub armies: [Army; 2],
}

impl Facts {
    pub(crate) fn gather() -> Facts {
        let enters = |kind: Kind| Terrain::ALL.into_iter().filter(|&terrain| kind.enters(terrain)).collect();
        let maps = shipped::MAPS.iter().map(|setup| ShippedMap {
            name: setup.map.name.clone(),
            ground: setup.map.merged(),
            armies: setup.armies.clone(),
        });
        Facts {
            terrains: Terrain::ALL.map(|terrain| TerrainFacts { terrain, bonus: terrain.bonus() }).into(),
            kinds: Kind::ALL.map(|kind| KindFacts { kind, stats: kind.stats(), enters: enters(kind) }).into(),
            maps: maps.collect(),
            lessons: lessons::all(),
        }
    }
}
