//! Using a move, from the guards before it to the knock-outs after.

use warren_engine::Seat;

use super::context::{MoveUse, Origin};
use super::hooks::Run;
use super::{Purpose, Resolver};
use crate::battle::{Slot, foe};
use crate::event::{Event, Failure};
use crate::generation::{Category, Move, Trigger, Who};
use crate::ratio::Ratio;

impl Resolver<'_> {
    /// A creature that is kept from acting spends no PP, and loses its charge. A charged move has been paid for.
    pub(super) fn act(&mut self, seat: Seat, index: u8) {
        let Some(slot) = self.battle.active(seat).slot(index) else { return };
        let play = self.context(seat).play(slot.id);
        let charged = self.battle.charging(self.generation, seat).map(|(_, effect)| effect);
        let stopped = self.fire(Trigger::Act, seat, play) || !self.is_able(seat);
        if let Some(effect) = charged {
            self.lift(self.battle.creature_place(seat), effect);
        }
        if stopped {
            return;
        }
        let pp = self.battle.active(seat).slot(index).map_or(0, |slot| slot.pp);
        if charged.is_some() {
            self.announce(seat, index, Slot { pp, ..slot });
            return self.carry_out(play);
        }
        self.announce(seat, index, Slot { pp: pp.saturating_sub(1), ..slot });
        if pp == 0 {
            self.fail(play, Failure::NoPp);
        } else if !self.begin_charging(play) {
            self.carry_out(play);
        }
    }

    /// True if the move goes no further this turn. One whose charge cannot begin is carried out at once.
    fn begin_charging(&mut self, play: MoveUse) -> bool {
        let (seat, Some(effect)) = (play.user, self.generation[play.id].charges) else { return false };
        self.begin(effect, seat, None, false, Run { seat, origin: Origin::Move(play.id), args: play.into() });
        self.battle.charging(self.generation, seat).is_some() || !self.is_able(seat)
    }

    /// Another of the creature's moves, at no cost in PP.
    pub(super) fn use_random_move(&mut self, seat: Seat) {
        let callable = |it: &Move| !it.calls && it.charges.is_none();
        let usable = self.battle.active(seat).moves().filter(|(_, slot)| callable(&self.generation[slot.id]));
        let usable: Vec<(u8, Slot)> = usable.filter(|_| self.is_able(seat)).collect();
        if let Some(&(index, slot)) = self.pick(seat, &usable) {
            self.announce(seat, index, slot);
            self.carry_out(self.context(seat).play(slot.id));
        }
    }

    fn announce(&mut self, seat: Seat, index: u8, slot: Slot) {
        let it = &self.generation[slot.id];
        let (name, move_type) = (it.name.clone(), self.generation[it.kind].name.clone());
        self.emit(Event::Used {
            seat,
            creature: self.name(seat),
            slot: index,
            name,
            move_type,
            category: it.category,
            pp: slot.pp,
        });
    }

    fn carry_out(&mut self, play: MoveUse) {
        if let Err(why) = self.attempt(play) {
            self.fail(play, why);
        }
    }

    fn fail(&mut self, play: MoveUse, why: Failure) {
        self.emit(Event::Failed { seat: play.user, why });
        self.run_move(Trigger::Failure, play);
        self.fire(Trigger::Failure, play.user, play);
    }

    fn run_move(&mut self, trigger: Trigger, play: MoveUse) {
        self.run_rules(trigger, Run { seat: play.user, origin: Origin::Move(play.id), args: play.into() });
    }

    fn attempt(&mut self, mut play: MoveUse) -> Result<(), Failure> {
        let (it, user, target) = (&self.generation[play.id], play.user, foe(play.user));
        let unless = |failed: bool, why| if failed { Err(why) } else { Ok(()) };
        let (aimed, harmful) = (it.target == Who::Foe, it.category != Category::Status);
        unless(self.context(user).is_futile(play), Failure::NoEffect)?;
        unless(aimed && self.fire(Trigger::Targeted, target, play), Failure::Blocked)?;
        unless(aimed && !self.is_able(target), Failure::NoEffect)?;
        let damage = if harmful { self.context(user).damage(play) } else { Ratio::ZERO };
        unless(harmful && damage.is_zero(), Failure::Immune)?;
        unless(!self.roll_chance(Purpose::Accuracy, user, self.context(user).accuracy(play)), Failure::Missed)?;

        let before = (self.events.len(), self.departure);
        let mut last_hit = None;
        if harmful {
            (play, last_hit) = self.land_hits(play, damage);
        }
        self.run_move(Trigger::Success, play);
        unless((self.events.len(), self.departure) == before, Failure::NoEffect)?;
        self.fire(Trigger::Success, user, play);
        if let Some(hit) = last_hit {
            self.feel(hit);
        }
        Ok(())
    }
}
