//! What a game gives the terminal client, and the helpers to write it with.
//!
//! A game implements [`Words`] for its view, and passes a [`Terminal`] to [`Package::with_terminal`]. That is enough to
//! play in sentences, in plain mode and on the full screen. A [`Screen`] and a [`Builder`] are optional. A game with no
//! `Terminal` is played in a generic text form.
//!
//! Nothing here does I/O: to reach the server, a game returns a [`Request`]. The client makes all text safe to print.
//!
//! [`Package::with_terminal`]: crate::Package::with_terminal

mod builder;
pub mod input;
pub mod paint;
pub mod phrases;
mod screen;
mod words;

use serde::de::DeserializeOwned;
use serde_json::Value;
use warren_engine::{Refusal, from_value};

pub use self::builder::{Builder, BuilderSetup, NewBuilder, Step};
pub use self::screen::{Context, Hint, Key, Screen};
pub use self::words::{Names, Request, Words, read_event};

/// The parts of `ratatui` that screens are drawn with.
pub mod tui {
    pub use ratatui_core::buffer::Buffer;
    pub use ratatui_core::layout::Constraint::{Fill, Length};
    pub use ratatui_core::layout::{Constraint, Layout, Margin, Position, Rect};
    pub use ratatui_core::style::{Color, Style, Stylize};
    pub use ratatui_core::text::{Line, Span};
    pub use ratatui_core::widgets::Widget;
    pub use ratatui_widgets::block::Block;
    pub use ratatui_widgets::borders::Borders;
    pub use ratatui_widgets::paragraph::{Paragraph, Wrap};
}

/// How a command is typed, and what it does: `("wait TROOP", "spends it")`. `", "` separates several forms.
pub type Usage<'a> = (&'a str, &'a str);

/// All that the terminal client knows of one game: `Terminal { tagline: Some("…"), ..Terminal::new::<View>() }`.
#[derive(Clone, Copy)]
pub struct Terminal {
    pub read_view: fn(Value) -> Result<Box<dyn Words>>,
    /// A few words for the lobby's menu.
    pub tagline: Option<&'static str>,
    /// A command that opens a table, for the lobby's help.
    pub lobby_example: Option<&'static str>,
    /// Such a command and what it does, for `warren play --help`.
    pub shell_example: Option<Usage<'static>>,
    /// The file format of each content slot that is not named after its format.
    pub slot_formats: &'static [(&'static str, &'static str)],
    /// Makes the screen, once for each visit to a match.
    pub screen: Option<fn() -> Box<dyn Screen>>,
    pub builder: Option<NewBuilder>,
}

impl Terminal {
    /// A game that is played in words, given its view.
    pub const fn new<View: Words + DeserializeOwned>() -> Terminal {
        Terminal {
            read_view: |view| Ok(Box::new(from_value::<View>(&view)?)),
            tagline: None,
            lobby_example: None,
            shell_example: None,
            slot_formats: &[],
            screen: None,
            builder: None,
        }
    }
}

/// Why a line or a key was not acted on. The client shows it, and play goes on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A sentence about what was typed.
    #[error("{0}")]
    Mistake(String),
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The server's message is not of the game's type.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl From<String> for Error {
    fn from(sentence: String) -> Error {
        Error::Mistake(sentence)
    }
}

impl From<&str> for Error {
    fn from(sentence: &str) -> Error {
        Error::Mistake(sentence.to_owned())
    }
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;
