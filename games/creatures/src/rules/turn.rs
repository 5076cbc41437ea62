//! A turn: the order of its actions, its end, and the end of the battle.

use std::cmp::Ordering;

use warren_engine::{Ending, Seat};

use super::context::TriggerArgs;
use super::{Purpose, Resolver};
use crate::battle::{Battle, Choice, SEATS, Side, foe};
use crate::event::Event;
use crate::generation::{Stat, Trigger};
use crate::phase::Phase;

/// After this many turns the larger share of HP left wins.
pub const MAX_TURNS: u16 = 300;
/// And likewise after this many in a row in which no HP changed.
pub const IDLE_TURNS: u16 = 10;
const SWITCH_PRIORITY: i8 = 6;

impl Resolver<'_> {
    /// The first creatures take the field, unless their trainers are to choose them.
    pub fn open(&mut self) {
        if self.battle.variants.team_preview && self.battle.sides.iter().any(Side::has_several_candidates) {
            self.emit(Event::TeamsShown);
        } else {
            self.send_in();
            self.begin_turn();
        }
    }

    /// Carries out what the trainers have chosen, and goes on to their next choice or to the end.
    pub fn resolve(&mut self) {
        let Battle { phase, turn_over, .. } = self.battle;
        (self.steps, self.closing) = (0, false);
        self.fresh.clear();
        let actions_over = match self.battle.leaving() {
            Some(seat) => self.resume(seat),
            None if phase == Phase::Turn => self.take_actions(),
            None => {
                self.send_in();
                return if phase == Phase::Replacements && !turn_over {
                    self.await_choices()
                } else {
                    self.begin_turn()
                };
            }
        };
        if actions_over {
            self.end_turn();
            self.begin_turn();
        }
    }

    /// False if the turn must wait for a trainer's choice.
    fn take_actions(&mut self) -> bool {
        let choices = SEATS.map(|seat| *self.battle.side_mut(seat).choice.get_or_insert(Choice::Move { slot: 0 }));
        let priorities = SEATS.map(|seat| self.priority(seat, choices[seat.index()]));
        let order = self.order(priorities[0].cmp(&priorities[1]));
        order.into_iter().all(|seat| self.take_action(seat, choices[seat.index()]))
    }

    /// False if the turn must wait for a trainer's choice.
    pub(super) fn take_action(&mut self, seat: Seat, choice: Choice) -> bool {
        // A replacement counts as having acted, so it does not take over the choice of the one that it replaces.
        if self.is_over() || std::mem::replace(&mut self.battle.side_mut(seat).acted, true) {
            return true;
        }
        match choice {
            Choice::Move { slot } => self.act(seat, slot),
            Choice::Switch { member } => self.switch(seat, member, true),
        }
        self.settle();
        self.depart()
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
    pub(super) fn order(&mut self, priority: Ordering) -> [Seat; 2] {
        let first = match priority.then_with(|| self.pace()) {
            Ordering::Equal => SEATS[usize::from(self.roll(Purpose::Order, SEATS[0], 2) == 2)],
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
        if self.refill(true) {
            self.emit(Event::TurnBegan { turn: self.battle.turn + 1 });
            self.fire_both(Trigger::TurnStart);
            self.await_choices();
        }
    }

    /// A creature that comes in at a turn's start has the whole turn before it.
    fn await_choices(&mut self) {
        self.refill(false);
        self.battle.sides.iter_mut().for_each(|side| side.acted = false);
    }

    /// `lead` is how the first seat compares with the second.
    pub(super) fn finish(&mut self, ending: Ending, lead: Ordering) {
        self.emit(Event::Ended { ending, winner: lead.is_ne().then(|| SEATS[usize::from(lead.is_lt())]) });
    }
}
