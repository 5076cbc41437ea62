//! Invasion: three to six players conquer a board of territories with red and blue dice.
//!
//! A [`Board`] never changes, and a [`Position`] says who holds what on it. `rules` decides inputs, phase by phase,
//! and `state` applies the events. The only secrets are the [`Card`]s, in a match that has them.

mod board;
mod bots;
mod calculator;
mod cards;
mod combat;
mod files;
mod game;
mod messages;
mod odds;
mod position;
mod query;
pub mod reasons;
mod report;
mod review;
mod rules;
mod setup;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use board::{Board, Chart, Point, Region, ShippedBoard, Territory, TerritoryId};
pub use cards::{Card, Set};
pub use messages::{Action, Battle, Colour, Defence, Event, Placement};
pub use odds::Chance;
pub use position::{Holding, Holdings};
pub use query::{Answer, Query, RollOdds, Route, Target};
pub use setup::{Facts, Options, Setup};
pub use state::{Departure, Invasion, Phase};
pub use view::{Hand, Play, PlayerView, View};
use warren_kit::{Package, web_files};

/// The game's entry in a catalog.
pub static PACKAGE: Package = Package::new::<Invasion>().with_web(web_files!()).with_terminal(terminal::TERMINAL);
