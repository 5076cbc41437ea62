//! The examples inside a generation, as described in `docs/testing-generations.md`: short battles with set dice.

mod claims;
mod dice;
mod play;
mod set_up;

use std::ops::Range;

pub use claims::{Claim, Deed, Measure};
pub use dice::Roll;
pub use set_up::{impose, stage_mut};
use warren_engine::ExampleRun;
use warren_engine::text::Source;

use crate::generation::{Edition, EffectId, Gender, MoveId, SpeciesId, Staged, Text};
use crate::ratio::Ratio;
use crate::setup::Variants;
use crate::trace::Files;

/// Something with the bytes of its file that say it.
pub type Written<T> = (Range<usize>, T);
/// Where an example does not go as it says, and how.
type Complaint = Written<String>;

#[derive(Clone, Debug, Default)]
pub struct Example {
    pub name: Text,
    pub variants: Variants,
    /// By seat: `self` is the first, and `foe` the second.
    pub teams: [Vec<Entrant>; 2],
    pub field: Vec<Written<StartingEffect>>,
    /// The entry of the first creatures, and then each turn.
    pub steps: Vec<Step>,
}

/// A creature as an example sets it up. It may have any ability and any moves, so that one can be tried alone.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub species: SpeciesId,
    /// The inner `None` is `ability none`.
    pub ability: Option<Option<EffectId>>,
    pub item: Option<EffectId>,
    pub gender: Option<Gender>,
    pub moves: Vec<MoveId>,
    pub hp: Option<Written<StartingHp>>,
    pub effects: Vec<Written<StartingEffect>>,
    pub stages: Vec<Written<(Staged, i8)>>,
}

#[derive(Clone, Copy, Debug)]
pub enum StartingHp {
    Points(u16),
    Share(Ratio),
}

#[derive(Clone, Copy, Debug)]
pub struct StartingEffect {
    pub effect: EffectId,
    pub turns: Option<u8>,
}

/// What is played up to the next choice of moves, and what must then be true.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub at: Range<usize>,
    /// By seat, as are the next two.
    pub orders: [Option<Written<Order>>; 2],
    /// Who comes in, each time that the trainer is asked.
    pub sends: [Vec<Written<SpeciesId>>; 2],
    pub rolls: [Vec<Written<Roll>>; 2],
    pub claims: Vec<Written<Claim>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Use(MoveId),
    Switch(SpeciesId),
}

/// Runs the examples of an edition's own file, which is among `sources` unless it is shipped. Those of the files that
/// it extends are not run, since it is free to change what they show.
pub fn run(edition: &Edition, sources: &[&Source]) -> Vec<ExampleRun> {
    let files = Files::new(edition, sources);
    edition.examples.iter().map(|example| play::run(edition, &files, example)).collect()
}
