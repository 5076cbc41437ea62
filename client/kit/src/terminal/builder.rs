//! Making a pick, such as a team, before sitting down at a table.

use std::collections::BTreeMap;

use serde_json::Value;
use warren_engine::text::Source;

use super::tui::{Buffer, Position, Rect};
use super::{Hint, Key, Result, Usage};

/// Makes a pick for each seat at this keyboard, from typed commands or from keys on the full screen.
pub trait Builder {
    /// The commands that `help` lists. Only these reach [`Builder::execute`].
    fn commands(&self) -> &'static [Usage<'static>];

    /// What there is to choose from.
    fn describe(&self) -> Vec<String>;

    /// What to type next.
    fn instructions(&self) -> String;

    /// `command` is in small letters.
    fn execute(&mut self, command: &str, arguments: &str) -> Result<Step>;

    /// Takes the file that [`Step::Read`] asked for, and gives the lines to show.
    fn import(&mut self, file: &Source) -> Result<Vec<String>>;

    /// Goes back to editing the last pick, when the server has refused [`Step::Finish`].
    fn reopen(&mut self);

    /// The full screen's heading.
    fn title(&self) -> &'static str;

    /// Draws in `area`, which is at least 60 by 17, and returns the caret's position, if it has one.
    fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Position>;

    /// The line below `area`.
    fn status(&self) -> String;

    fn hints(&self) -> &'static [Hint];

    /// `None` leaves the key to the client, where a colon begins a typed line.
    fn press(&mut self, key: Key) -> Result<Option<Step>>;
}

pub type NewBuilder = fn(BuilderSetup) -> Result<Box<dyn Builder>>;

/// The table that the picks are for.
pub struct BuilderSetup {
    /// How many picks are needed.
    pub seats: usize,
    /// The game's `Options`. Defaults may be left out.
    pub options: Value,
    /// The game's `Facts`.
    pub facts: Value,
    /// The summary of the upload in each content slot that has one.
    pub uploads: BTreeMap<String, Value>,
}

/// What the client does after a command or a key.
pub enum Step {
    /// Stay in the builder, and show these lines.
    Stay(Vec<String>),
    /// Hand the file at this path to [`Builder::import`].
    Read(String),
    /// Write a file, unless there is one at that path.
    Write { path: String, text: String },
    /// Sit down with these picks.
    Finish(Vec<Value>),
    /// Go back to the lobby.
    Cancel,
}
