//! Switches that a move brings about, and the pause in a turn while a trainer chooses who comes in.

use warren_engine::Seat;

use super::Resolver;
use crate::battle::{Choice, foe};
use crate::event::Event;

/// A creature that is to leave the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Departure {
    seat: Seat,
    member: u8,
    /// Whether chance decides who comes in, rather than its trainer.
    forced: bool,
}

impl Resolver<'_> {
    /// Only one creature leaves after a move: the last to be told to that has somebody to take its place.
    pub(super) fn plan_departure(&mut self, seat: Seat, forced: bool) {
        let side = self.battle.side(seat);
        if self.is_able(seat) && side.bench().next().is_some() {
            self.departure = Some(Departure { seat, member: side.active, forced });
            self.announce_origin();
        }
    }

    /// Carries out the departure that the move has left, if any. False if the turn must wait for a trainer's choice.
    pub(super) fn depart(&mut self) -> bool {
        let Some(Departure { seat, member, forced }) = self.departure.take() else { return true };
        if self.is_over() || !self.is_able(seat) || self.battle.side(seat).active != member {
            return true;
        }
        let bench: Vec<u8> = self.battle.side(seat).bench().collect();
        if forced {
            self.emit(Event::ForcedOut { seat, creature: self.name(seat) });
        } else if bench.len() > 1 {
            self.pause(seat);
            return false;
        }
        if let Some(&member) = self.pick(seat, &bench) {
            self.switch(seat, member, !forced);
            self.settle();
        }
        true
    }

    fn pause(&mut self, seat: Seat) {
        // Only events outlive the pause, so effects for which this turn does not count are given one more instead.
        let fresh = self.battle.held.iter().filter(|held| self.fresh.contains(&(held.place, held.effect)));
        for held in fresh.copied().collect::<Vec<_>>() {
            if let Some(turns) = held.turns {
                self.emit(Event::Timed { place: held.place, effect: held.effect, turns: turns.saturating_add(1) });
            }
        }
        let foe_to_act = !self.battle.side(foe(seat)).acted && self.is_able(foe(seat));
        self.emit(Event::SwitchAsked { seat, creature: self.name(seat), foe_to_act });
    }

    /// Makes the switch that was waited for, and then the foe's action if that is still to come. False if the turn must
    /// wait again.
    pub(super) fn resume(&mut self, seat: Seat) -> bool {
        let member = match self.battle.side(seat).choice {
            Some(Choice::Switch { member }) => Some(member),
            _ => self.battle.side(seat).bench().next(),
        };
        let pending = self.battle.side(foe(seat)).pending;
        self.emit(Event::TurnResumed);
        self.battle.side_mut(seat).acted = true;
        self.battle.side_mut(foe(seat)).acted = pending.is_none();
        if let Some(member) = member {
            self.switch(seat, member, true);
            self.settle();
        }
        pending.is_none_or(|choice| self.take_action(foe(seat), choice))
    }
}
