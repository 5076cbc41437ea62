//! The damage formula, and what can be foreseen of a move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::{Context, MoveUse, Origin};
use crate::battle::foe;
use crate::generation::{Action, Aim, Category, EffectId, Hits, MoveId, Quantity, Stat, Trigger, Value, Who, Whole};
use crate::ratio::Ratio;

/// The random factor runs from this to 100, in whole percents.
pub const LEAST_LUCK: u8 = 85;
const SAME_TYPE: Ratio = Ratio::new(3, 2);

/// What a move would do if it were used now and landed: all its hits together, and none of them critical.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Forecast {
    /// The least damage; 0 for a status move.
    pub min: u16,
    /// The most damage; 0 for a status move.
    pub max: u16,
    /// The type chart's multiplier in percent: 100 for a status move, and 0 for any move that is sure to do nothing.
    pub effectiveness: u16,
}

impl Context<'_> {
    /// This creature's use of a move, before anything has come of it.
    pub(super) fn play(&self, id: MoveId) -> MoveUse {
        self.with_power(MoveUse { user: self.seat, id, power: 0, damage: 0, critical: false, absorbed: false })
    }

    /// The move with the power that it has now.
    pub(super) fn with_power(&self, play: MoveUse) -> MoveUse {
        let play = MoveUse { power: 0, ..play };
        let power = self.generation[play.id].powers.iter().rfind(|(_, when)| self.during(play).check(when));
        MoveUse { power: power.map_or(0, |(power, _)| *power), ..play }
    }

    /// The damage of one hit before the random factor: nothing if the target is immune.
    pub(super) fn damage(&self, play: MoveUse) -> Ratio {
        let (user, target, it) = (self.during(play), self.during(play).opposite(), &self.generation[play.id]);
        let scales = || user.scale(Quantity::DamageDealt) * target.scale(Quantity::DamageTaken);
        if let Some(fixed) = self.fixed_damage(play) {
            return if (self.chart(play) * scales()).is_zero() { Ratio::ZERO } else { fixed };
        }
        let (attack, defence) = match it.category {
            Category::Special => (Stat::SpecialAttack, Stat::SpecialDefence),
            _ => (Stat::Attack, Stat::Defence),
        };
        let power = Ratio::from(play.power) * user.scale(Quantity::Power);
        let same_type = if user.species(self.seat).types.contains(&it.kind) { SAME_TYPE } else { Ratio::ONE };
        let scales = scales() * if play.critical { self.generation.critical_hits.damage } else { Ratio::ONE };
        self.base_damage(power, user.stat(attack), target.stat(defence)) * same_type * self.chart(play) * scales
    }

    fn fixed_damage(&self, play: MoveUse) -> Option<Ratio> {
        let amount = self.generation[play.id].fixed_damage?;
        let pace = if matches!(amount.of, Whole::Points(_)) { self.battle.variants.damage_factor() } else { 1 };
        Some(self.during(play).amount(foe(self.seat), amount) * Ratio::from(pace))
    }

    pub(super) fn base_damage(&self, power: Ratio, attack: Ratio, defence: Ratio) -> Ratio {
        (power * attack / defence / Ratio::from(25_u8)).plus(3) * Ratio::from(self.battle.variants.damage_factor())
    }

    pub(super) fn chart(&self, play: MoveUse) -> Ratio {
        self.during(play).value(Value::Effectiveness(None))
    }

    pub(super) fn accuracy(&self, play: MoveUse) -> Ratio {
        let user = self.during(play);
        let it = &self.generation[play.id];
        it.accuracy.map_or(Ratio::ONE, |percent| {
            let stage = |seat, aim: Aim| self.battle.side(seat).aim[aim as usize];
            let evasion = if it.target == Who::Foe { stage(foe(self.seat), Aim::Evasion) } else { 0 };
            Ratio::percent(percent)
                * user.scale(Quantity::Accuracy)
                * user.opposite().scale(Quantity::FoeAccuracy)
                * Aim::multiplier(stage(self.seat, Aim::Accuracy) - evasion)
        })
    }

    pub(super) fn critical_chance(&self, play: MoveUse) -> Ratio {
        let (user, chance) = (self.during(play), self.generation.critical_hits.chance);
        if chance.is_zero() || self.generation[play.id].fixed_damage.is_some() {
            return Ratio::ZERO;
        }
        chance * user.scale(Quantity::CriticalChance) * user.opposite().scale(Quantity::FoeCriticalChance)
    }

    /// The chart's multiplier as it is told, in percent. Fixed damage takes none.
    pub(super) fn effectiveness(&self, play: MoveUse) -> u16 {
        if self.generation[play.id].fixed_damage.is_some() { 100 } else { self.chart(play).in_percent() }
    }

    /// The effect that would take a hit of this creature's move in the target's place, and its HP.
    pub(super) fn absorber(&self, play: MoveUse) -> Option<(EffectId, u16)> {
        let target = self.during(play).opposite();
        self.battle.at(self.battle.creature_place(target.seat)).find_map(|held| {
            let ((_, when), hp) = self.generation[held.effect].absorbs.as_ref().zip(held.hp)?;
            target.of(Origin::Effect(held.effect)).check(when).then_some((held.effect, hp))
        })
    }

    pub(super) fn is_futile(&self, play: MoveUse) -> bool {
        self.generation[play.id].fails.iter().any(|condition| self.during(play).check(condition))
    }

    /// Whether a rule of the target blocks the move whatever the dice say.
    fn is_barred(&self, play: MoveUse) -> bool {
        let target = self.during(play).opposite();
        let bars = |origin: Origin| {
            origin.behaviour(self.generation).on(Trigger::Targeted).any(|hook| {
                hook.body.iter().any(|action| matches!(action, Action::Block(_)))
                    && target.of(origin).check_rule(&hook.at, &hook.when)
            })
        };
        self.generation[play.id].target == Who::Foe && target.origins().any(bars)
    }

    /// Whether all that the move does is to begin effects that cannot begin, or to call on an empty bench.
    fn is_idle(&self, play: MoveUse) -> bool {
        let it = &self.generation[play.id];
        let idle = |action: &Action| match *action {
            Action::Begin { effect, on, replacing, .. } => {
                !Context { seat: self.seat_of(on), ..self.during(play) }.admits(effect, replacing)
            }
            Action::SwitchOut { who, .. } => self.battle.side(self.seat_of(who)).bench().next().is_none(),
            _ => false,
        };
        it.category == Category::Status && it.behaviour.on(Trigger::Success).all(|hook| hook.body.iter().all(idle))
    }

    /// It reads nothing that is hidden from the move's user.
    pub fn forecast(&self, id: MoveId) -> Forecast {
        let play = self.play(id);
        let wasted = self.is_futile(play) || self.is_idle(play);
        if wasted { Forecast { min: 0, max: 0, effectiveness: 0 } } else { self.forecast_play(play) }
    }

    /// The forecast of a move whose own conditions, such as that its user sleeps, are taken to be met.
    pub fn potential(&self, id: MoveId) -> Forecast {
        self.forecast_play(self.play(id))
    }

    fn forecast_play(&self, play: MoveUse) -> Forecast {
        let works = !self.is_barred(play);
        if !works || self.generation[play.id].category == Category::Status {
            return Forecast { min: 0, max: 0, effectiveness: if works { 100 } else { 0 } };
        }
        let damage = self.damage(play);
        let it = &self.generation[play.id];
        let least_luck = if it.fixed_damage.is_some() { Ratio::ONE } else { Ratio::percent(LEAST_LUCK) };
        let Hits { least, most } = it.hits.unwrap_or(Hits { least: 1, most: 1 });
        Forecast {
            min: self.total(play, damage, least_luck, least),
            max: self.total(play, damage, Ratio::ONE, most),
            effectiveness: if damage.is_zero() { 0 } else { self.effectiveness(play) },
        }
    }

    /// The damage of so many hits with the same luck. The second meets the HP that the first has left, and stands for
    /// the rest unless the damage is fixed: bots ask for thousands of forecasts, and each reads every rule.
    fn total(&self, play: MoveUse, first: Ratio, luck: Ratio, hits: u8) -> u16 {
        let mut total = (first * luck).points();
        if hits == 1 || total == 0 {
            return total;
        }
        let (mut battle, hp) = (self.battle.clone(), self.battle.active(foe(self.seat)).hp);
        let (cover, mut second) = (self.absorber(play).map_or(0, |(_, hp)| hp), None);
        for _ in 1..hits {
            battle.side_mut(foe(self.seat)).active_mut().hp = hp.saturating_sub(total.saturating_sub(cover)).max(1);
            let later = Context::new(self.generation, &battle, self.seat);
            let next = later
                .fixed_damage(play)
                .unwrap_or_else(|| *second.get_or_insert_with(|| later.damage(later.with_power(play))));
            total = total.saturating_add((next * luck).points());
        }
        total
    }
}
