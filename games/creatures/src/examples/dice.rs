//! An example's dice, which are set by what they decide. None is left to luck.

use std::cell::RefCell;

use super::{Complaint, Step, Written};
use crate::event::Event;
use crate::generation::{Condition, Span};
use crate::rules::{Context, Die, Observer, Purpose};
use crate::trace::Trace;

/// How a die is to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    Hit(bool),
    Chance(bool),
    HighestDamage(bool),
    Critical(bool),
    Hits(u8),
    Turns(u8),
    /// Wins a tie in Speed.
    First,
    /// From 1.
    Pick(u8),
}

impl Roll {
    /// The face that it asks of a die that is rolled for its own side, if it is meant for such a die.
    fn face(self, die: Die) -> Option<u32> {
        let end = |low: bool| if low { 1 } else { die.sides };
        match (self, die.purpose) {
            (Roll::Hit(yes), Purpose::Accuracy(_))
            | (Roll::Chance(yes), Purpose::Chance(_))
            | (Roll::Critical(yes), Purpose::Critical(_)) => Some(end(yes)),
            (Roll::HighestDamage(yes), Purpose::Damage) => Some(end(!yes)),
            (Roll::Hits(count), Purpose::Hits { least }) | (Roll::Turns(count), Purpose::Duration { least }) => {
                Some((u32::from(count) + 1).saturating_sub(least.into()))
            }
            (Roll::First, Purpose::Order) => Some(u32::from(die.seat.0) + 1),
            (Roll::Pick(face), Purpose::Pick) => Some(face.into()),
            _ => None,
        }
    }
}

/// Moves hit for their highest damage, and nothing else that needs luck happens.
fn usual_face(die: Die) -> u32 {
    match die.purpose {
        Purpose::Chance(_) | Purpose::Critical(_) | Purpose::Damage => die.sides,
        Purpose::Accuracy(_) | Purpose::Order | Purpose::Hits { .. } | Purpose::Duration { .. } | Purpose::Pick => 1,
    }
}

/// The dice of one step. It passes all else that it sees on to a trace.
pub struct SetDice<'a> {
    /// By seat, those that have not been rolled yet.
    left: RefCell<[Vec<Written<Roll>>; 2]>,
    /// Those that asked for a face that their die lacks.
    impossible: RefCell<Vec<Complaint>>,
    trace: &'a Trace<'a>,
}

impl<'a> SetDice<'a> {
    pub fn new(step: &Step, trace: &'a Trace<'a>) -> SetDice<'a> {
        SetDice { left: RefCell::new(step.rolls.clone()), impossible: RefCell::default(), trace }
    }

    /// What was set and did not fall that way.
    pub fn complaints(self) -> impl Iterator<Item = Complaint> {
        let unrolled = self.left.into_inner().into_iter().flatten();
        let unrolled = unrolled.map(|(at, _)| (at, "this die is never rolled for that side".to_owned()));
        self.impossible.into_inner().into_iter().chain(unrolled)
    }

    fn take(&self, die: Die) -> Option<u32> {
        let left = &mut self.left.borrow_mut()[die.seat.index()];
        let (index, face) = left.iter().enumerate().find_map(|(index, (_, roll))| Some((index, roll.face(die)?)))?;
        let (at, _) = left.remove(index);
        if !(1..=die.sides).contains(&face) {
            let least = match die.purpose {
                Purpose::Hits { least } | Purpose::Duration { least } => least.into(),
                _ => 1,
            };
            let complaint = format!("this cannot be rolled: the die runs from {least} to {}", least + die.sides - 1);
            self.impossible.borrow_mut().push((at, complaint));
        }
        Some(face)
    }
}

impl Observer for SetDice<'_> {
    fn face(&self, die: Die) -> Option<u32> {
        // A tie is rolled for both sides at once.
        let for_foe = || self.take(Die { seat: crate::battle::foe(die.seat), ..die });
        let set = self.take(die).or_else(|| (die.purpose == Purpose::Order).then(for_foe)?);
        Some(set.unwrap_or_else(|| usual_face(die)))
    }

    fn rolled(&self, die: Die, face: u32) {
        self.trace.rolled(die, face);
    }

    fn rule(&self, context: Context<'_>, at: &Span, when: &Condition, holds: bool) {
        self.trace.rule(context, at, when, holds);
    }

    fn condition(&self, context: Context<'_>, condition: &Condition, holds: bool) {
        self.trace.condition(context, condition, holds);
    }

    fn event(&self, event: &Event) {
        self.trace.event(event);
    }
}
