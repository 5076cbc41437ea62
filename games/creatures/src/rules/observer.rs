//! Watching the rules at work, and setting their dice: for traces, examples and the balance report.

use warren_engine::Seat;

use super::Context;
use crate::event::Event;
use crate::generation::{Condition, Span};
use crate::ratio::Ratio;

/// Told of each step of a [`Resolver`](super::Resolver), in order. A real match has none.
///
/// A [`Context`] is read through shared references, so an observer keeps its notes in a cell.
pub trait Observer {
    /// The face that a die shows, from 1 to its sides, if it is not left to chance.
    fn face(&self, _die: Die) -> Option<u32> {
        None
    }

    fn rolled(&self, _die: Die, _face: u32) {}

    /// An `on` whose trigger has come, or a `scale` whose quantity is being read, and whether its condition holds.
    fn rule(&self, _context: Context<'_>, _at: &Span, _when: &Condition, _holds: bool) {}

    /// The condition of an `if`, a `fails if`, a `never if` or a `power … if`.
    fn condition(&self, _context: Context<'_>, _condition: &Condition, _holds: bool) {}

    fn event(&self, _event: &Event) {}
}

/// A die of at least two sides, which is about to be rolled.
#[derive(Clone, Copy, Debug)]
pub struct Die {
    pub purpose: Purpose,
    /// Whose move or rule it is rolled for.
    pub seat: Seat,
    pub sides: u32,
}

/// What a die decides. Where there is a chance, the low faces make it come true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Whether a move hits.
    Accuracy(Ratio),
    /// A `chance`.
    Chance(Ratio),
    /// Whether a hit is critical.
    Critical(Ratio),
    /// How many times a move hits, from the least to the most.
    Hits { least: u8 },
    /// The random factor of a blow, from the least to the most.
    Damage,
    /// Who acts first at equal Speed: 1 is the first seat.
    Order,
    /// How long an effect lasts, from the shortest to the longest.
    Duration { least: u8 },
    /// One of several actions, moves or creatures, in their order.
    Pick,
}
