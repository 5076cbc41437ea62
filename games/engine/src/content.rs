//! From users' files and a table's choices to a set-up.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use warren_text::{Fault, Faults, Source};

use crate::{Refusal, Seat};

/// A kind of file that a game reads.
#[derive(Clone, Copy)]
pub struct Format {
    /// Unique among all games, such as `map` or `board`.
    pub kind: &'static str,
    pub shelf: Shelf,
    /// How much a file looks like this format, from 0 to 100. The best match reads it, faults and all.
    pub likeness: fn(&Source) -> u8,
    /// Reads the files that together make one map, army, board…
    pub read: fn(&[Upload]) -> Result<Reading, Faults>,
}

/// Which service keeps uploads of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    /// Maps and boards, in map-store.
    Maps,
    /// Armies, teams and generations, in army.
    Armies,
}

/// One file, with the layer that its owner assigned it to.
pub struct Upload {
    pub source: Source,
    pub layer: Option<u32>,
}

impl From<Source> for Upload {
    fn from(source: Source) -> Upload {
        Upload { source, layer: None }
    }
}

/// What a [`Format`] made of some files.
#[derive(Clone, Debug)]
pub struct Reading {
    /// Stored, and handed to [`Game::prepare`](crate::Game::prepare) in [`Draft::content`].
    pub content: Value,
    /// What `warren check --json` prints beside `kind`, and what clients draw a preview from. An object.
    pub summary: Value,
    /// One line for people: "15×15 cells in 5 layers".
    pub description: String,
    pub warnings: Vec<Fault>,
}

/// Everything that a table has decided before its match starts.
#[derive(Clone, Debug, Default)]
pub struct Draft<Options> {
    pub options: Options,
    pub seats: u8,
    /// A rated match must be fair and must end: the game overrides the options with a clock and a limit.
    pub rated: bool,
    /// Uploads by the slot that the game names for them, such as `map`. An empty slot means shipped content.
    pub content: BTreeMap<String, Value>,
    /// What each seat brings in secret, such as a team. The game chooses for a seat that brings nothing.
    pub picks: BTreeMap<Seat, Value>,
}

impl<Options> Draft<Options> {
    /// An unrated table with shipped content.
    pub fn new(options: Options, seats: u8) -> Self {
        Draft { options, seats, rated: false, content: BTreeMap::new(), picks: BTreeMap::new() }
    }

    pub fn content<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>, Refusal> {
        Ok(self.content.get(slot).map(T::deserialize).transpose()?)
    }

    pub fn pick<T: DeserializeOwned>(&self, seat: Seat) -> Result<Option<T>, Refusal> {
        Ok(self.picks.get(&seat).map(T::deserialize).transpose()?)
    }
}

/// A set-up, with what is odd about it but allowed.
#[derive(Clone, Debug)]
pub struct Prepared<Setup> {
    pub setup: Setup,
    pub warnings: Vec<Fault>,
}

impl<Setup> From<Setup> for Prepared<Setup> {
    fn from(setup: Setup) -> Self {
        Prepared { setup, warnings: Vec::new() }
    }
}
