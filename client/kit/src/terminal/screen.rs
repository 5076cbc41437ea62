//! A match on the full screen, for a game that wants more than sentences there.

use std::any::Any;

use warren_engine::Seat;

use super::tui::{Buffer, Rect};
use super::{Names, Request, Result, Words};

/// Draws a match and turns keys into requests. The client draws the heading, the log, the status and the hints.
pub trait Screen {
    /// Draws in `area`, which is at least 60 by 17, and returns the part of it that is left for the log.
    fn draw(&mut self, context: &Context, area: Rect, buffer: &mut Buffer) -> Rect;

    fn hints(&self, context: &Context) -> &'static [Hint];

    /// `None` leaves the key to the client, where it may begin a typed line.
    fn press(&mut self, context: &Context, key: Key) -> Result<Option<Request<'_>>>;

    /// Runs before each `draw` and `press`, to bring the screen's own state up to date. Errors are not shown.
    fn refresh(&mut self, _context: &Context) -> Result<Request<'_>> {
        Ok(Request::NOTHING)
    }

    /// Whether letters are keys of the game. If so, only a colon begins a typed line.
    fn uses_letters(&self) -> bool {
        false
    }
}

/// A key's name, and what it does.
pub type Hint = (&'static str, &'static str);

/// The keys that reach a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Backspace,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
}

/// A match as it is known at this keyboard.
pub struct Context<'a> {
    pub names: &'a Names,
    /// The seats that are played here: several if people share the keyboard, and none for a spectator.
    pub own_seats: &'a [Seat],
    /// The seat that an order is for.
    pub seat: Seat,
    /// The seat here that the match is waiting for.
    pub turn: Option<Seat>,
    pub is_over: bool,
    /// The number of the last event that `seat` has seen.
    pub seq: u64,
    /// By seat: its own view if it is played here, and otherwise this keyboard's first.
    pub views: Vec<&'a dyn Words>,
}

impl<'a> Context<'a> {
    /// One of `views`, as the game's own type.
    pub fn view<View: Words>(&self, seat: Seat) -> Option<&'a View> {
        let view: &dyn Any = *self.views.get(seat.index())?;
        view.downcast_ref()
    }
}
