//! Each game in sentences: what happened, how things stand, and the orders that can be typed.

mod castles;
pub mod creatures;
mod dice421;
pub mod frame;
mod invasion;
pub mod tactics;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value};
use warren_protocol::{Json, Seat};

pub use self::frame::Names;
use crate::Outcome;
use crate::typed::Usage;

/// A game's view, able to speak.
pub trait Words {
    fn orders(&self) -> &'static [Usage];

    /// An event that led to this view, unless it needs no mention.
    fn tell(&self, event: &Json, names: &Names) -> Option<String>;

    /// The whole position.
    fn look(&self, names: &Names) -> Vec<String>;

    /// What a seat that may act needs to know.
    fn cue(&self, seat: Seat, names: &Names) -> Vec<String>;

    /// What a line asks for. A spectator's is read as the first seat's.
    fn read<'a>(&'a self, line: &str, seat: Seat, names: &'a Names) -> Outcome<Wish<'a>>;
}

type Wording<'a> = Box<dyn FnOnce(Value) -> Outcome<Vec<String>> + 'a>;

pub enum Wish<'a> {
    Act(Value),
    /// A query, and what puts its answer into words.
    Ask(Value, Wording<'a>),
    Show(Vec<String>),
}

impl<'a> Wish<'a> {
    fn act(action: impl Serialize) -> Outcome<Wish<'a>> {
        Ok(Wish::Act(serde_json::to_value(action)?))
    }

    fn ask<A: DeserializeOwned>(query: impl Serialize, word: impl FnOnce(A) -> Vec<String> + 'a) -> Outcome<Wish<'a>> {
        Ok(Wish::Ask(serde_json::to_value(query)?, Box::new(|answer| Ok(word(from_value(answer)?)))))
    }
}

/// An event that this version does not know needs no mention.
fn event<Event: DeserializeOwned>(json: &Json) -> Option<Event> {
    serde_json::from_str(json.get()).ok()
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// A view of any game.
pub enum View {
    Tactics(warren_tactics::View),
    Invasion(warren_invasion::View),
    Castles(warren_castles::View),
    Creatures(warren_creatures::View),
    Dice421(warren_dice421::View),
}

impl View {
    pub fn read(game: &str, view: Value) -> Outcome<View> {
        Ok(match game {
            "tactics" => View::Tactics(from_value(view)?),
            "invasion" => View::Invasion(from_value(view)?),
            "castles" => View::Castles(from_value(view)?),
            "creatures" => View::Creatures(from_value(view)?),
            "dice421" => View::Dice421(from_value(view)?),
            _ => return Err(format!("This terminal client does not know {game}. Play it in a browser.").into()),
        })
    }

    pub fn words(&self) -> &dyn Words {
        match self {
            View::Tactics(view) => view,
            View::Invasion(view) => view,
            View::Castles(view) => view,
            View::Creatures(view) => view,
            View::Dice421(view) => view,
        }
    }
}
