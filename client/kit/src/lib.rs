//! What a game gives the server and the clients, as one value.

pub mod terminal;
mod waits;
mod web;

#[doc(hidden)]
pub use rust_embed;
use warren_engine::{Catalog, Game, Rules, rules};

use crate::terminal::Terminal;
pub use crate::waits::{Waits, waits};
pub use crate::web::WebFiles;

/// All of one game. Keep it in a `static`, so that the game's generic code is compiled once, in its own crate.
pub struct Package {
    pub rules: &'static dyn Rules,
    /// Without these, the game cannot be played in a browser.
    pub web: Option<WebFiles>,
    /// Without this, the terminal client shows the game in a generic text form.
    pub terminal: Option<Terminal>,
}

impl Package {
    /// A game with nothing but its rules.
    pub const fn new<G: Game>() -> Package {
        Package { rules: rules::<G>(), web: None, terminal: None }
    }

    /// Adds a web view: `.with_web(web_files!())`.
    pub const fn with_web(self, files: WebFiles) -> Package {
        Package { web: Some(files), ..self }
    }

    /// Gives the game its own words in the terminal client.
    pub const fn with_terminal(self, terminal: Terminal) -> Package {
        Package { terminal: Some(terminal), ..self }
    }

    pub fn name(&self) -> &'static str {
        self.rules.info().name
    }
}

/// The games of a program, in the order that players see them.
pub type Games = &'static [&'static Package];

/// The games' rules alone, which are all that the services know. The list lives as long as the program does.
pub fn catalog(games: Games) -> Catalog {
    Catalog(games.iter().map(|game| game.rules).collect::<Vec<_>>().leak())
}
