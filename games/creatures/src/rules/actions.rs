//! The primitive actions of the language.

use warren_engine::Seat;

use super::context::{Origin, TriggerArgs};
use super::hooks::Run;
use super::{Purpose, Resolver};
use crate::battle::{ActiveEffect, Place, foe};
use crate::event::Event;
use crate::generation::{Action, Amount, EffectKind, Gate, Staged, Stat, Trigger, Who};

/// The most rolls that one `chance … per` makes.
const MAX_ROLLS: u64 = 16;

impl Resolver<'_> {
    /// True if one of the actions blocks. Those after it still run.
    pub(super) fn run(&mut self, actions: &[Action], run: Run) -> bool {
        actions.iter().fold(false, |blocked, action| (self.step() && self.perform(action, run)) | blocked)
    }

    fn perform(&mut self, action: &Action, run: Run) -> bool {
        let seat_of = |who| if who == Who::Own { run.seat } else { foe(run.seat) };
        let absorbed = run.args.play.is_some_and(|play| play.absorbed && play.user == run.seat);
        match *action {
            _ if absorbed && self.touches_foe(action) => {}
            Action::Branch(ref arms) => {
                return arms
                    .iter()
                    .find(|(gate, _)| self.opens(gate, run))
                    .is_some_and(|(_, body)| self.run(body, run));
            }
            Action::OneOf(ref options) => {
                return self.pick(run.seat, options).is_some_and(|one| self.perform(one, run));
            }
            Action::Block(ref text) => {
                self.emit(Event::Blocked {
                    seat: run.seat,
                    creature: self.name(run.seat),
                    by: run.origin.name(self.generation),
                    text: text.clone(),
                });
                return true;
            }
            Action::Say(ref text) => {
                self.emit(Event::Said { seat: run.seat, creature: self.name(run.seat), text: text.clone() })
            }
            Action::Hurt(who, amount) => _ = self.hurt(seat_of(who), amount, run),
            Action::Heal(who, amount) => self.heal(seat_of(who), self.points(seat_of(who), amount, run), run),
            Action::Drain(who, amount) => {
                let taken = self.hurt(seat_of(who), amount, run);
                self.heal(foe(seat_of(who)), taken, run);
            }
            Action::Strike(who, power) => self.strike(seat_of(who), power, run),
            Action::Shift(who, ref stats, by) => stats.iter().for_each(|stat| self.shift(seat_of(who), *stat, by, run)),
            Action::ResetStages(who) => Staged::all().for_each(|stat| self.set_stage(seat_of(who), stat, 0)),
            Action::Begin { effect, on, turns, replacing } => self.begin(effect, seat_of(on), turns, replacing, run),
            Action::End(effect, who) => {
                self.lift(self.battle.place(seat_of(who), self.generation[effect].kind), effect)
            }
            Action::Cure(who) => {
                let place = self.battle.creature_place(seat_of(who));
                self.lift_all(true, |held, kind| kind == EffectKind::Status && held.place == place);
            }
            Action::CureTeam => self.lift_all(true, |held, kind| {
                kind == EffectKind::Status && matches!(held.place, Place::Creature { seat, .. } if seat == run.seat)
            }),
            Action::CountUp => {
                if let Some(&ActiveEffect { place, effect, count, .. }) = self.context_of(run).own() {
                    self.emit(Event::Counted { place, effect, count: count.saturating_add(1) });
                }
            }
            Action::Sap(pp) => self.sap(pp, run),
            Action::UseRandomMove => self.use_random_move(run.seat),
            Action::SwitchOut { who, forced } => self.plan_departure(seat_of(who), forced),
            Action::DiscardItem(who) => self.discard_item(seat_of(who), run),
        }
        false
    }

    /// Whether an action does something to the foe's creature, which an effect that took the hit shields it from.
    fn touches_foe(&self, action: &Action) -> bool {
        use Action::*;
        match *action {
            Begin { effect, on: who, .. } | End(effect, who) => {
                who == Who::Foe && matches!(self.generation[effect].kind, EffectKind::Status | EffectKind::Volatile)
            }
            Hurt(who, _) | Heal(who, _) | Drain(who, _) | Strike(who, _) | Shift(who, ..) => who == Who::Foe,
            ResetStages(who) | Cure(who) | DiscardItem(who) | SwitchOut { who, .. } => who == Who::Foe,
            Branch(_) | OneOf(_) | CureTeam | CountUp | Sap(_) | UseRandomMove | Say(_) | Block(_) => false,
        }
    }

    fn opens(&mut self, gate: &Gate, run: Run) -> bool {
        self.step()
            && match *gate {
                Gate::If(ref condition) => self.context_of(run).check(condition),
                Gate::Chance(chance, per) => {
                    let rolls = per.map_or(1, |value| self.context_of(run).value(value).floor().min(MAX_ROLLS));
                    (0..rolls).all(|_| self.roll_chance(Purpose::Chance, run.seat, chance))
                }
            }
    }

    fn points(&self, seat: Seat, amount: Amount, run: Run) -> u16 {
        self.context_of(run).amount(seat, amount).points()
    }

    /// Gives the HP that it took.
    fn hurt(&mut self, seat: Seat, amount: Amount, run: Run) -> u16 {
        let points = self.points(seat, amount, run);
        if points > 0 && !self.fire(Trigger::Hurt, seat, run.args) { self.take_hp(seat, points, run) } else { 0 }
    }

    fn strike(&mut self, seat: Seat, power: u16, run: Run) {
        if self.is_able(seat) {
            let (attack, defence) = (self.context(run.seat).stat(Stat::Attack), self.context(seat).stat(Stat::Defence));
            let points = self.roll_damage(run.seat, self.context(seat).base_damage(power.into(), attack, defence));
            self.take_hp(seat, points, run);
        }
    }

    fn take_hp(&mut self, seat: Seat, points: u16, run: Run) -> u16 {
        let hp = self.battle.active(seat).hp;
        let amount = points.min(hp);
        if amount > 0 {
            self.emit(Event::Hurt {
                seat,
                creature: self.name(seat),
                amount,
                hp: hp - amount,
                cause: run.origin.name(self.generation),
            });
        }
        amount
    }

    fn heal(&mut self, seat: Seat, points: u16, run: Run) {
        let creature = self.battle.active(seat);
        let amount = points.min(creature.max_hp - creature.hp);
        if amount > 0 && creature.hp > 0 {
            self.emit(Event::Healed {
                seat,
                creature: self.name(seat),
                amount,
                hp: creature.hp + amount,
                cause: run.origin.name(self.generation),
            });
        }
    }

    fn shift(&mut self, seat: Seat, stat: Staged, by: i8, run: Run) {
        let hostile = by < 0 && seat != run.seat;
        if !(hostile && self.fire(Trigger::Lowering, seat, TriggerArgs { stat: Some(stat), ..run.args })) {
            let stage = self.battle.side(seat).stage(stat) + by;
            self.set_stage(seat, stat, stage.clamp(-Stat::MAX_STAGE, Stat::MAX_STAGE));
        }
    }

    fn set_stage(&mut self, seat: Seat, stat: Staged, stage: i8) {
        let by = stage - self.battle.side(seat).stage(stat);
        if by != 0 && self.is_able(seat) {
            let creature = self.name(seat);
            self.emit(match stat {
                Staged::Stat(stat) => Event::Shifted { seat, creature, stat, by, stage },
                Staged::Aim(stat) => Event::AimShifted { seat, creature, stat, by, stage },
            });
        }
    }

    fn discard_item(&mut self, seat: Seat, run: Run) {
        if let Some(id) = self.battle.active(seat).held_item() {
            let used = seat == run.seat && matches!(run.origin, Origin::Effect(origin) if origin == id);
            self.emit(Event::ItemLost {
                seat,
                creature: self.name(seat),
                item: self.generation[id].name.clone(),
                used,
            });
        }
    }

    fn sap(&mut self, pp: u8, run: Run) {
        let Some(play) = run.args.play else { return };
        let found = self.battle.active(play.user).moves().find(|(_, slot)| slot.id == play.id && slot.pp > 0);
        if let Some((slot, known)) = found {
            let name = self.generation[play.id].name.clone();
            self.emit(Event::Sapped {
                seat: play.user,
                creature: self.name(play.user),
                slot,
                name,
                pp: known.pp.saturating_sub(pp),
            });
        }
    }
}
