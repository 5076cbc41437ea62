//! Plays Warren in a terminal.
//!
//! `app` is the client: it executes typed lines, and follows the server. `plain` shows it as printed lines, and `screen`
//! on the whole terminal. A game's text and screens come from its package, through [`warren_kit::terminal`], or else from
//! `generic`. What is legal, and what will come of it, is asked of the server.

mod app;
mod fields;
mod game;
mod generic;
mod narration;
mod plain;
mod screen;

use std::io::{self, IsTerminal, stdin, stdout};

use warren_engine::text::printable;
use warren_kit::{Games, terminal};
use warren_protocol::Refusal;
use warren_sdk::Client;

use crate::app::App;
pub use crate::fields::{json_or_text, set_field};

/// Keeps a login's token for next time, or with none, forgets it.
pub type Remember = Box<dyn Fn(Option<&str>) -> io::Result<()>>;

/// How to begin.
pub struct Start {
    pub client: Client,
    /// The server may have other games too, which are played in the generic form.
    pub games: Games,
    /// The server's address, with no password in it. Absent for a private one, which nobody else can reach.
    pub server: Option<String>,
    pub remember: Remember,
    /// A line to execute before any is read.
    pub first: Option<String>,
    /// Asks for lines even where a full screen is possible.
    pub plain: bool,
}

/// Why something was not done.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// In what was typed.
    #[error("{0}")]
    Mistake(String),
    #[error(transparent)]
    Server(#[from] warren_sdk::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Problem {
    /// Faults in a file take several lines. None has a control character.
    pub fn lines(&self) -> Vec<String> {
        self.to_string().lines().map(printable).collect()
    }
}

impl From<String> for Problem {
    fn from(sentence: String) -> Problem {
        Problem::Mistake(sentence)
    }
}

impl From<&str> for Problem {
    fn from(sentence: &str) -> Problem {
        Problem::Mistake(sentence.to_owned())
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::Server(refusal.into())
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Problem {
        Problem::Server(error.into())
    }
}

impl From<terminal::Error> for Problem {
    fn from(error: terminal::Error) -> Problem {
        match error {
            terminal::Error::Mistake(sentence) => sentence.into(),
            terminal::Error::Refused(refusal) => refusal.into(),
            terminal::Error::Json(error) => error.into(),
        }
    }
}

type Result<T = (), E = Problem> = std::result::Result<T, E>;

/// Plays until the user quits. Only the first line's problem is returned; later ones are shown, and play goes on.
///
/// The terminal is put back as it was when this returns, panics or is dropped.
pub async fn play(start: Start) -> Result<(), Problem> {
    let mut app = App::new(start.client, start.games, start.server, start.remember).await?;
    let answer = app.execute(start.first.as_deref().unwrap_or_default()).await?;
    let capable = stdin().is_terminal() && stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb");
    if capable && !start.plain { screen::run(app, answer).await } else { plain::run(app, answer).await }
}
