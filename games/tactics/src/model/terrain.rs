//! What the ground is made of.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The ground of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Water,
    Grass,
    Forest,
    Road,
    Mountain,
}

impl Terrain {
    /// In the order of their levels.
    pub const ALL: [Terrain; 5] = [Terrain::Water, Terrain::Grass, Terrain::Forest, Terrain::Road, Terrain::Mountain];

    /// The layer that this terrain goes to unless its file was assigned to one.
    pub fn level(self) -> u32 {
        self as u32
    }

    pub fn from_level(level: u32) -> Option<Terrain> {
        Terrain::ALL.get(level as usize).copied()
    }

    /// What it adds to an attack, in percent.
    pub fn bonus(self) -> i32 {
        match self {
            Terrain::Water => -5,
            Terrain::Grass => 10,
            Terrain::Forest => -10,
            Terrain::Road => 0,
            Terrain::Mountain => 25,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Terrain::Water => "water",
            Terrain::Grass => "grass",
            Terrain::Forest => "forest",
            Terrain::Road => "road",
            Terrain::Mountain => "mountain",
        }
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
