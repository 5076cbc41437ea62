//! The six kinds of troop.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Terrain;

/// What a troop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Infantry,
    Mech,
    Recon,
    Tank,
    Megatank,
    Artillery,
}

/// The figures of a kind of troop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Stats {
    /// The most steps in one move.
    pub movement: u32,
    /// Life at the start.
    pub full_life: u32,
    /// Damage at full life, before the terrain's bonus.
    pub attack: u32,
    /// How far it strikes.
    pub range: u32,
}

impl Kind {
    pub const ALL: [Kind; 6] = [Kind::Infantry, Kind::Mech, Kind::Recon, Kind::Tank, Kind::Megatank, Kind::Artillery];

    pub const fn stats(self) -> Stats {
        let (movement, full_life, attack, range) = match self {
            Kind::Infantry => (3, 50, 30, 1),
            Kind::Mech => (2, 50, 50, 3),
            Kind::Recon => (6, 100, 50, 2),
            Kind::Tank => (4, 150, 80, 2),
            Kind::Megatank => (3, 200, 100, 2),
            Kind::Artillery => (3, 50, 150, 6),
        };
        Stats { movement, full_life, attack, range }
    }

    pub fn enters(self, terrain: Terrain) -> bool {
        match self {
            Kind::Infantry => true,
            Kind::Mech => terrain != Terrain::Water,
            Kind::Recon => matches!(terrain, Terrain::Grass | Terrain::Road | Terrain::Forest),
            Kind::Tank => matches!(terrain, Terrain::Grass | Terrain::Road),
            Kind::Megatank | Kind::Artillery => terrain == Terrain::Road,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Kind::Infantry => "infantry",
            Kind::Mech => "mech",
            Kind::Recon => "recon",
            Kind::Tank => "tank",
            Kind::Megatank => "megatank",
            Kind::Artillery => "artillery",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
