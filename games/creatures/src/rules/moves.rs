//! Using a move, from the guards before it to the knock-outs after.

use warren_engine::Seat;

use super::context::{MoveUse, Origin};
use super::damage::LEAST_LUCK;
use super::hooks::Run;
use super::{Purpose, Resolver};
use crate::battle::{Slot, foe};
use crate::event::{Event, Failure};
use crate::generation::{Category, Trigger, Who};
use crate::ratio::Ratio;

impl Resolver<'_> {
    /// A creature that is kept from acting spends no PP.
    pub(super) fn act(&mut self, seat: Seat, index: u8) {
        let Some(slot) = self.battle.active(seat).slot(index) else { return };
        let play = self.context(seat).play(slot.id);
        if self.fire(Trigger::Act, seat, play) || !self.is_able(seat) {
            return;
        }
        let pp = self.battle.active(seat).slot(index).map_or(0, |slot| slot.pp);
        self.announce(seat, index, Slot { pp: pp.saturating_sub(1), ..slot });
        if pp == 0 { self.fail(play, Failure::NoPp) } else { self.carry_out(play) }
    }

    /// Another of the creature's moves, at no cost in PP.
    pub(super) fn use_random_move(&mut self, seat: Seat) {
        let usable = self.battle.active(seat).moves().filter(|(_, slot)| !self.generation[slot.id].calls);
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

        let before = self.events.len();
        if harmful {
            play.damage = self.land(play, damage);
        }
        self.run_move(Trigger::Success, play);
        unless(self.events.len() == before, Failure::NoEffect)?;
        self.fire(Trigger::Success, user, play);
        if harmful {
            self.fire(Trigger::Damaged, target, play);
        }
        Ok(())
    }

    /// Deals a move's damage, and gives the HP that it took.
    fn land(&mut self, play: MoveUse, damage: Ratio) -> u16 {
        let seat = foe(play.user);
        let points = self.roll_damage(play.user, damage);
        let spared = points >= self.battle.active(seat).hp && self.fire(Trigger::Lethal, seat, play);
        let hp = self.battle.active(seat).hp;
        let amount = points.min(hp.saturating_sub(spared.into()));
        let effectiveness = self.context(play.user).chart(play).in_percent();
        self.emit(Event::Hit { seat, creature: self.name(seat), amount, hp: hp - amount, effectiveness });
        if amount == hp {
            self.fatal = Some(MoveUse { damage: amount, ..play });
        }
        amount
    }

    pub(super) fn roll_damage(&mut self, seat: Seat, damage: Ratio) -> u16 {
        let luck = u32::from(LEAST_LUCK) - 1 + self.roll(Purpose::Damage, seat, u32::from(101 - LEAST_LUCK));
        (damage * Ratio::percent(luck)).points()
    }
}
