//! Tactics: two armies on a layered map.
//!
//! The state has two parts, each built from the [`Setup`] and changed only by [`Event`]s, so that a service can follow
//! one alone: the [`Board`] (a ring of sparse matrices) and the [`Armies`] (two search trees).

mod action;
mod armies;
mod board;
mod bots;
mod deletion;
mod event;
mod facts;
pub mod files;
mod forecasts;
mod game;
mod lessons;
mod model;
mod options;
mod orders;
mod query;
pub mod refusal;
pub mod reports;
mod rules;
pub mod script;
mod shipped;
mod state;
pub mod structures;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use action::Action;
pub use armies::{Armies, Troop};
pub use board::{Board, Square, Visit};
pub use deletion::{Children, Deletion, NodePlace};
pub use event::{Blow, Event, March, Outcome, Piece, Verdict};
pub use facts::{Facts, KindFacts, ShippedMap, TerrainFacts};
pub use lessons::{Goal, Hint, Lesson, Opponent, ShippedLesson, Situation};
pub use model::*;
pub use options::{ARMY_SLOTS, BATTLEFIELD_SLOT, MAP_SLOT, Options};
pub use query::{Answer, Details, Forecast, Query, Run, Stand};
pub use state::{Stage, Tactics};
pub use view::View;
use warren_kit::{Package, web_files};

/// The game's entry in a catalog.
pub static PACKAGE: Package = Package::new::<Tactics>().with_web(web_files!()).with_terminal(terminal::TERMINAL);
