//! How creatures take and leave the field: leads, switches, knock-outs and replacements.

use std::cmp::Ordering;

use warren_engine::{Ending, Seat};

use super::Resolver;
use super::context::TriggerArgs;
use crate::battle::{Choice, SEATS, Side, foe};
use crate::event::Event;
use crate::generation::Trigger;
use crate::phase::Phase;

impl Resolver<'_> {
    pub(super) fn switch(&mut self, seat: Seat, member: u8, by_choice: bool) {
        self.fire(Trigger::Exit, seat, TriggerArgs::default());
        if self.is_able(seat) {
            self.leave(seat);
            self.enter(&[(seat, member)], by_choice);
        }
    }

    /// Fills each empty place in the field: with the creature that was chosen for it, or else with the next.
    pub(super) fn send_in(&mut self) {
        let entrant = |seat| match (self.battle.phase, self.battle.side(seat).choice) {
            (Phase::Leads | Phase::Replacements, Some(Choice::Switch { member })) => Some((seat, member)),
            _ => self.battle.side(seat).candidates().next().map(|member| (seat, member)),
        };
        let entrants: Vec<_> = SEATS.into_iter().filter_map(entrant).collect();
        self.enter(&entrants, false);
    }

    /// Deals with knock-outs during a turn. Trainers who choose their replacements do so once it is over.
    pub(super) fn settle(&mut self) {
        if self.battle.variants.choose_replacement {
            self.knock_out_fallen();
        } else {
            self.refill(false);
        }
    }

    /// Replaces creatures until both sides have an able one in the field. False if the battle ends first, or has to
    /// wait for a trainer's choice.
    pub(super) fn refill(&mut self, turn_over: bool) -> bool {
        loop {
            self.knock_out_fallen();
            if self.is_over() || SEATS.into_iter().all(|seat| self.is_able(seat)) {
                return !self.is_over();
            }
            if self.battle.variants.choose_replacement && self.battle.sides.iter().any(Side::has_several_candidates) {
                self.emit(Event::ReplacementsAsked { turn_over });
                return false;
            }
            self.send_in();
        }
    }

    /// Takes out those who have no HP left, and ends the battle if that was a trainer's last.
    fn knock_out_fallen(&mut self) {
        if self.is_over() || SEATS.into_iter().all(|seat| self.is_able(seat)) {
            return;
        }
        while let Some(seat) = SEATS.into_iter().find(|seat| !self.is_able(*seat) && !self.battle.active(*seat).down) {
            self.knock_out(seat);
        }
        let [first, second] = SEATS.map(|seat| !self.battle.side(seat).share_left().is_zero());
        if !(first && second) {
            self.finish(Ending::Goal, first.cmp(&second));
        }
    }

    fn knock_out(&mut self, seat: Seat) {
        self.emit(Event::KnockedOut { seat, creature: self.name(seat) });
        let play = self.fatal.take_if(|play| play.user != seat);
        self.fire(Trigger::KnockOut, seat, TriggerArgs { play, ..TriggerArgs::default() });
        if let Some(play) = play {
            self.fire(Trigger::Victory, play.user, play);
        }
        self.leave(seat);
    }

    fn leave(&mut self, seat: Seat) {
        self.fire(Trigger::FoeExit, foe(seat), TriggerArgs::default());
        self.clear_on_exit(seat);
    }

    /// Creatures that come in together are both in the field before either one's entry takes effect.
    fn enter(&mut self, entrants: &[(Seat, u8)], switched: bool) {
        for &(seat, member) in entrants {
            let creature = self.member_name(seat, member);
            self.emit(Event::Entered { seat, member, creature, switched });
            self.battle.side_mut(seat).acted = true;
        }
        match entrants {
            [(seat, _)] => _ = self.fire(Trigger::Entry, *seat, TriggerArgs::default()),
            _ => self
                .order(Ordering::Equal)
                .into_iter()
                .for_each(|seat| _ = self.fire(Trigger::Entry, seat, TriggerArgs::default())),
        }
    }
}
