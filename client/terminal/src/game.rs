//! What this client knows of one game: its package's terminal words, only its rules, or nothing.

use std::rc::Rc;

use serde_json::Value;
use warren_kit::terminal::{Result, Terminal, Words};
use warren_kit::{Games, Package};
use warren_protocol::session::GameInfo;

use crate::generic::{GenericView, Schemas};

#[derive(Clone, Copy)]
pub struct KnownGame(Option<&'static Package>);

impl KnownGame {
    pub fn find(games: Games, name: &str) -> KnownGame {
        KnownGame(games.iter().copied().find(|package| package.name() == name))
    }

    pub fn terminal(self) -> Option<&'static Terminal> {
        self.0?.terminal.as_ref()
    }

    /// The format of the files that a content slot takes, if the game has that slot.
    pub fn slot_format(self, slot: &str) -> Option<&'static str> {
        let slot = *self.0?.rules.slots().iter().find(|known| **known == slot)?;
        let renamed = self.terminal().and_then(|it| it.slot_formats.iter().find(|(name, _)| *name == slot));
        Some(renamed.map_or(slot, |(_, format)| format))
    }

    pub fn view_reader(self) -> ViewReader {
        match self.terminal() {
            Some(terminal) => ViewReader::Own(terminal),
            None => ViewReader::Generic(Rc::new(self.0.map_or_else(Schemas::unknown, |it| Schemas::of(it.rules)))),
        }
    }
}

/// Turns a game's views into [`Words`].
pub enum ViewReader {
    Own(&'static Terminal),
    Generic(Rc<Schemas>),
}

impl ViewReader {
    pub fn read(&self, view: Value) -> Result<Rc<dyn Words>> {
        Ok(match self {
            ViewReader::Own(terminal) => (terminal.read_view)(view)?.into(),
            ViewReader::Generic(schemas) => Rc::new(GenericView { view, schemas: schemas.clone() }),
        })
    }
}

/// The command that opens a table of a game: its title, or its name if the title is not one word.
pub fn command(game: &GameInfo) -> String {
    if game.title.contains(char::is_whitespace) { game.name.clone() } else { game.title.to_lowercase() }
}
