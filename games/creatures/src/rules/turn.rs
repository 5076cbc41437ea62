//! A turn: the order of its actions, switches and replacements, its end, and the end of the battle.

use std::cmp::Ordering;

use warren_engine::{Ending, Seat};

use super::Resolver;
use super::context::TriggerArgs;
use crate::battle::{Choice, SEATS, foe};
use crate::event::Event;
use crate::generation::{Stat, Trigger};

/// After this many turns the larger share of HP left wins.
pub const MAX_TURNS: u16 = 300;
/// And likewise after this many in a row in which no HP changed.
pub const IDLE_TURNS: u16 = 10;
const SWITCH_PRIORITY: i8 = 6;

impl Resolver<'_> {
    /// The first creatures take the field.
    pub fn open(&mut self) {
        self.enter(&SEATS.map(|seat| (seat, 0)), false);
        self.settle();
        self.begin_turn();
    }

    /// Carries out both choices, by seat, and goes on to the next turn or to the end.
    pub fn play_turn(&mut self, choices: [Choice; 2]) {
        (self.steps, self.closing) = (0, false);
        self.fresh.clear();
        let priorities = SEATS.map(|seat| self.priority(seat, choices[seat.index()]));
        for seat in self.order(priorities[0].cmp(&priorities[1])) {
            // A replacement counts as having acted, so it does not take over the choice of the one that it replaces.
            if self.is_over() || std::mem::replace(&mut self.battle.side_mut(seat).acted, true) {
                continue;
            }
            match choices[seat.index()] {
                Choice::Move { slot } => self.act(seat, slot),
                Choice::Switch { member } => self.switch(seat, member),
            }
            self.settle();
        }
        self.end_turn();
        self.begin_turn();
    }

    fn priority(&self, seat: Seat, choice: Choice) -> i8 {
        match choice {
            Choice::Move { slot } => {
                self.battle.active(seat).slot(slot).map_or(0, |slot| self.generation[slot.id].priority)
            }
            Choice::Switch { .. } => SWITCH_PRIORITY,
        }
    }

    /// Who goes first, given how the first seat's priority compares: then Speed decides, and then a die of 2.
    fn order(&mut self, priority: Ordering) -> [Seat; 2] {
        let first = match priority.then_with(|| self.pace()) {
            Ordering::Equal => SEATS[self.dice.index(2)],
            Ordering::Greater => SEATS[0],
            Ordering::Less => SEATS[1],
        };
        [first, foe(first)]
    }

    /// `Greater` if Speed puts the first seat first.
    fn pace(&self) -> Ordering {
        let [first, second] = SEATS.map(|seat| self.context(seat).stat(Stat::Speed));
        let reversed = self.battle.held.iter().any(|held| {
            self.generation[held.effect].reverses_order
                && SEATS.iter().any(|seat| self.battle.place(*seat, self.generation[held.effect].kind) == held.place)
        });
        if reversed { second.cmp(&first) } else { first.cmp(&second) }
    }

    /// Fires a trigger for both creatures, the quicker first.
    fn fire_both(&mut self, trigger: Trigger) {
        let first = SEATS[usize::from(self.pace().is_lt())];
        for seat in [first, foe(first)] {
            self.fire(trigger, seat, TriggerArgs::default());
        }
    }

    fn switch(&mut self, seat: Seat, member: u8) {
        self.fire(Trigger::Exit, seat, TriggerArgs::default());
        if self.is_able(seat) {
            self.leave(seat);
            self.enter(&[(seat, member)], true);
        }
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

    /// Deals with knock-outs until both sides have an able creature in the field, or the battle is over.
    fn settle(&mut self) {
        while !self.is_over() && !SEATS.into_iter().all(|seat| self.is_able(seat)) {
            while let Some(seat) =
                SEATS.into_iter().find(|seat| !self.is_able(*seat) && !self.battle.active(*seat).down)
            {
                self.knock_out(seat);
            }
            let [first, second] = SEATS.map(|seat| !self.battle.side(seat).share_left().is_zero());
            if first && second {
                let fallen = SEATS.into_iter().filter(|seat| !self.is_able(*seat));
                let next: Vec<_> =
                    fallen.filter_map(|seat| Some((seat, self.battle.side(seat).bench().next()?))).collect();
                self.enter(&next, false);
            } else {
                self.finish(Ending::Goal, first.cmp(&second));
            }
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

    fn end_turn(&mut self) {
        if self.is_over() {
            return;
        }
        self.closing = true;
        self.fire_both(Trigger::TurnEnd);
        self.run_down();
        self.settle();
        let (turn, idle) = (self.battle.turn, self.battle.turn.saturating_sub(self.battle.last_change));
        if !self.is_over() && (turn >= MAX_TURNS || idle >= IDLE_TURNS) {
            let [first, second] = SEATS.map(|seat| self.battle.side(seat).share_left());
            self.finish(Ending::Limit, first.cmp(&second));
        }
    }

    fn begin_turn(&mut self) {
        if !self.is_over() {
            self.emit(Event::TurnBegan { turn: self.battle.turn + 1 });
            self.fire_both(Trigger::TurnStart);
            self.settle();
            // One that comes in now has the whole turn before it.
            self.battle.sides.iter_mut().for_each(|side| side.acted = false);
        }
    }

    /// `lead` is how the first seat compares with the second.
    fn finish(&mut self, ending: Ending, lead: Ordering) {
        self.emit(Event::Ended { ending, winner: lead.is_ne().then(|| SEATS[usize::from(lead.is_lt())]) });
    }
}
