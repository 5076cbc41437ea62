//! A game in sentences: what happened, how things stand, and the orders that can be typed.

use std::any::Any;
use std::ops::Index;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, to_value};
use warren_engine::{Json, Seat, from_value};

use super::phrases::list;
use super::{Result, Usage};

/// A game's text, implemented by its view.
pub trait Words: Any {
    /// The orders that `help` lists.
    fn orders(&self) -> Vec<Usage<'_>>;

    /// The whole position.
    fn describe(&self, names: &Names) -> Vec<String>;

    /// An event that led to this view, unless it needs no mention. Decode it with [`read_event`].
    fn describe_event(&self, event: &Json, names: &Names) -> Option<String>;

    /// What a seat that may act needs to know. The last line is also the full screen's status.
    fn instructions(&self, seat: Seat, names: &Names) -> Vec<String>;

    /// Reads a typed order. A spectator's is read as the first seat's.
    fn parse<'a>(&'a self, line: &str, seat: Seat, names: &'a Names) -> Result<Request<'a>>;

    /// A name that a seat has for this match alone, in place of its player's.
    fn seat_name(&self, _seat: Seat) -> Option<String> {
        None
    }
}

/// Decodes an event. One that this version does not know is `None`, and so goes unmentioned.
pub fn read_event<Event: DeserializeOwned>(json: &Json) -> Option<Event> {
    serde_json::from_str(json.get()).ok()
}

type Callback<'a> = Box<dyn FnOnce(Value) -> Result<Vec<String>> + 'a>;

/// What a line or a key asks the client to do.
pub enum Request<'a> {
    /// Send these actions for a seat, in order, until one is refused.
    Act(Seat, Vec<Value>),
    /// Send a query, and show the lines that the callback makes of its answer.
    Query(Value, Callback<'a>),
    Show(Vec<String>),
}

impl<'a> Request<'a> {
    pub const NOTHING: Request<'a> = Request::Show(Vec::new());

    pub fn act(seat: Seat, action: impl Serialize) -> Result<Request<'a>> {
        Ok(Request::Act(seat, vec![to_value(action)?]))
    }

    pub fn query<Answer: DeserializeOwned>(
        query: impl Serialize,
        callback: impl FnOnce(Answer) -> Result<Vec<String>> + 'a,
    ) -> Result<Request<'a>> {
        Ok(Request::Query(to_value(query)?, Box::new(|answer| callback(from_value(&answer)?))))
    }
}

/// What each seat is called, in order. Index it by [`Seat`].
#[derive(Clone)]
pub struct Names(pub Vec<String>);

impl Names {
    /// "Ana, Ben and Cy".
    pub fn all(&self) -> String {
        list(&self.0, "and")
    }

    /// The same, for some seats.
    pub fn of(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        list(seats.into_iter().map(|seat| &self[seat]), "and")
    }
}

impl Index<Seat> for Names {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("Someone", String::as_str)
    }
}
