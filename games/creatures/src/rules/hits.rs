//! The hits of a move that has reached its target.

use warren_engine::Seat;

use super::context::MoveUse;
use super::damage::LEAST_LUCK;
use super::{Purpose, Resolver};
use crate::battle::foe;
use crate::event::Event;
use crate::generation::{EffectId, Hits, Trigger};
use crate::ratio::Ratio;

impl Resolver<'_> {
    /// Lands every hit, unless either creature falls first. Gives the move with the damage of them all, and the last
    /// hit if the target has yet to [`feel`](Self::feel) it, which it does after the move's own rules.
    pub(super) fn land_hits(&mut self, play: MoveUse, first_damage: Ratio) -> (MoveUse, Option<MoveUse>) {
        let (user, hits) = (play.user, self.generation[play.id].hits);
        let planned =
            hits.map_or(1, |Hits { least, most }| self.roll_between(Purpose::Hits { least }, user, least, most));
        let mut hit = self.land(play, first_damage);
        let (mut landed, mut total, mut felt) = (1, hit.damage, false);
        while landed < planned && self.is_able(foe(user)) && self.step() {
            self.feel(hit);
            let play = self.context(user).with_power(play);
            let damage = self.context(user).damage(play);
            felt = damage.is_zero() || !self.is_able(user) || !self.is_able(foe(user));
            if felt {
                break;
            }
            hit = self.land(play, damage);
            (landed, total) = (landed + 1, total.saturating_add(hit.damage));
        }
        if hits.is_some() {
            self.emit(Event::HitsCounted { seat: user, hits: landed });
        }
        (MoveUse { damage: total, ..hit }, Some(hit).filter(|_| !felt))
    }

    /// Runs the target's rules for a hit, unless an effect took it.
    pub(super) fn feel(&mut self, hit: MoveUse) {
        if !hit.absorbed {
            self.fire(Trigger::Damaged, foe(hit.user), hit);
        }
    }

    /// Deals one hit, and gives the move with what came of it.
    fn land(&mut self, play: MoveUse, damage: Ratio) -> MoveUse {
        let user = play.user;
        let critical = self.roll_chance(Purpose::Critical, user, self.context(user).critical_chance(play));
        let play = if critical { self.context(user).with_power(MoveUse { critical, ..play }) } else { play };
        let damage = if critical { self.context(user).damage(play) } else { damage };
        let fixed = self.generation[play.id].fixed_damage.is_some();
        let points = if fixed { damage.points() } else { self.roll_damage(user, damage) };
        match self.context(user).absorber(play) {
            Some((effect, hp)) => {
                MoveUse { damage: self.hit_absorber(play, points, effect, hp), absorbed: true, ..play }
            }
            None => MoveUse { damage: self.hit_creature(play, points), ..play },
        }
    }

    /// Gives the HP that it took. What is left over when the effect breaks is lost.
    fn hit_absorber(&mut self, play: MoveUse, points: u16, effect: EffectId, hp: u16) -> u16 {
        let (seat, amount) = (foe(play.user), points.min(hp));
        let (creature, by) = (self.name(seat), self.generation[effect].name.clone());
        let (effectiveness, critical) = (self.context(play.user).effectiveness(play), play.critical);
        self.emit(Event::Absorbed { seat, creature, effect, by, amount, hp: hp - amount, effectiveness, critical });
        if amount == hp {
            self.lift(self.battle.creature_place(seat), effect);
        }
        amount
    }

    /// Gives the HP that it took.
    fn hit_creature(&mut self, play: MoveUse, points: u16) -> u16 {
        let seat = foe(play.user);
        let spared = points >= self.battle.active(seat).hp && self.fire(Trigger::Lethal, seat, play);
        let hp = self.battle.active(seat).hp;
        let amount = points.min(hp.saturating_sub(spared.into()));
        let (effectiveness, critical) = (self.context(play.user).effectiveness(play), play.critical);
        self.emit(Event::Hit { seat, creature: self.name(seat), amount, hp: hp - amount, effectiveness, critical });
        if amount == hp {
            self.fatal = Some(MoveUse { damage: amount, ..play });
        }
        amount
    }

    pub(super) fn roll_damage(&mut self, seat: Seat, damage: Ratio) -> u16 {
        (damage * Ratio::percent(self.roll_between(Purpose::Damage, seat, LEAST_LUCK, 100))).points()
    }
}
