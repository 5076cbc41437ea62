//! Reads students' drawings of Tactics' structures, and finds their mistakes.
//!
//! The truth is known, so a drawing need not be understood blindly. Each of `tree`, `matrix` and `ring` looks for the
//! interpretation that explains the most of it: which part of a label is which field, which colour is which terrain,
//! which way up it is. An interpretation holds for a whole drawing, and a reading of the specification for all of a
//! student's drawings. What is left over is a difference, or a doubt; a drawing is right only if there is neither.

#[macro_use]
extern crate warren_tactics;

mod assessment;
mod difference;
mod finding;
mod interpretation;
mod judgement;
mod matrix;
mod mistake;
mod picture;
mod ring;
mod sketch;
#[cfg(test)]
mod tests;
mod tree;
mod truth;

pub use difference::Difference;
pub use judgement::{Assessment, Drawing, Field, Judgement, Subject, Summary, Verdict};
pub use mistake::Mistake;
pub use tree::blame::{Blame, Bug};
pub use truth::{IllegalOrder, Truth};
