//! From users' files and a table's choices to a set-up.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use warren_text::{Fault, Faults, Source};

use crate::{Refusal, Seat};

/// A kind of file that a game reads.
#[derive(Clone, Copy)]
pub struct Format {
    /// Unique among all games, such as `map` or `board`.
    pub kind: &'static str,
    /// False for a file that is only read where it is, such as a script.
    pub uploadable: bool,
    /// How much a file looks like this format, from 0 to 100. From [`Format::LIKELY`] up, the best match reads it,
    /// faults and all.
    pub likeness: fn(&Source) -> u8,
    /// Reads the files that together make one map, army, board…
    pub read: fn(&[Upload]) -> Result<Reading, Faults>,
    pub basis: Option<Basis>,
    pub preview: Option<Preview>,
    /// Without one, `warren check` reads each file on its own.
    pub check: Option<Check>,
}

/// Reads a file for `warren check`, and runs any examples in it. It may build on the others that were named with it,
/// of whatever kind they are.
pub type Check = fn(&Source, &[Source]) -> Result<(Reading, Vec<ExampleRun>), Faults>;

/// What came of one example in a file.
#[derive(Clone, Debug)]
pub struct ExampleRun {
    pub name: String,
    /// Where it did not go as it says. Empty if it passed.
    pub faults: Vec<Fault>,
    /// What happened and why, a line for each step.
    pub trace: Vec<String>,
}

/// How an upload is shown to other players, at a table and in the gallery.
#[derive(Clone, Copy)]
pub struct Preview {
    /// From [`Reading::content`], what the game's view needs for a small picture: at most [`Preview::MAX_BYTES`] of
    /// JSON, however large the content is.
    pub make: fn(&Value) -> serde_json::Result<Value>,
    /// Whether it is all that a table needs, and so may go in the gallery.
    pub publishable: bool,
}

impl Preview {
    pub const MAX_BYTES: usize = 6 << 10;
}

/// Another kind of file that gives a format's names their meaning, as a generation does a team's.
#[derive(Clone, Copy)]
pub struct Basis {
    pub kind: &'static str,
    /// As [`Format::read`], with the contents of some files of that kind at hand beside the shipped ones.
    pub read: fn(&[Upload], &[Value]) -> Result<Reading, Faults>,
}

impl Format {
    /// The least likeness at which a file is taken to be meant as this format, whatever is wrong with it.
    pub const LIKELY: u8 = 40;

    /// Reads files that may build on any of `bases`, which are contents of its [`Basis`].
    pub fn read_on(&self, uploads: &[Upload], bases: &[Value]) -> Result<Reading, Faults> {
        self.basis.map_or_else(|| (self.read)(uploads), |basis| (basis.read)(uploads, bases))
    }
}

/// One file, with the layer that its owner assigned it to.
pub struct Upload {
    pub source: Source,
    pub layer: Option<u32>,
}

impl Upload {
    /// The text, for a format that has no layers.
    pub fn without_layer(&self) -> Result<&Source, Fault> {
        match self.layer {
            None => Ok(&self.source),
            Some(_) => Err(self.source.fault_in_file("only a map's files can be given a layer")),
        }
    }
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
    /// Each turn takes days, on a clock that the server keeps. The game then sets no clock or time limit of its own, rated
    /// or not, and asks its players as seldom as its rules allow.
    pub by_the_day: bool,
    /// Uploads by the slot that the game names for them, such as `map`. An empty slot means shipped content.
    pub content: BTreeMap<String, Value>,
    /// What each seat brings in secret, such as a team. The game chooses for a seat that brings nothing.
    pub picks: BTreeMap<Seat, Value>,
}

impl<Options> Draft<Options> {
    /// An unrated table with shipped content.
    pub fn new(options: Options, seats: u8) -> Self {
        Draft { options, seats, rated: false, by_the_day: false, content: BTreeMap::new(), picks: BTreeMap::new() }
    }

    pub fn content<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>, Refusal> {
        Ok(self.content.get(slot).map(crate::from_value).transpose()?)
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

impl<Setup> Prepared<Setup> {
    /// Adds a warning for each option, marked true, that the host changed and a rated match overrides.
    #[must_use]
    pub fn overriding<const N: usize>(mut self, options: [(&str, bool); N]) -> Self {
        let warning = |option| Fault::in_file("options", format!("a rated match does not use this choice of {option}"));
        self.warnings.extend(options.into_iter().filter(|(_, changed)| *changed).map(|(option, _)| warning(option)));
        self
    }
}

impl<Setup> From<Setup> for Prepared<Setup> {
    fn from(setup: Setup) -> Self {
        Prepared { setup, warnings: Vec::new() }
    }
}
