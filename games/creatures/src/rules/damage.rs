//! The damage formula, and what can be foreseen of a move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::context::{Context, MoveUse, Origin};
use crate::generation::{Action, Category, MoveId, Quantity, Stat, Trigger, Value, Who};
use crate::ratio::Ratio;

/// The random factor runs from this to 100, in whole percents.
pub const LEAST_LUCK: u8 = 85;
const SAME_TYPE: Ratio = Ratio::new(3, 2);

/// What a move would do if it were used now and landed.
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
        let play = MoveUse { user: self.seat, id, power: 0, damage: 0 };
        let power = self.generation[id].powers.iter().rfind(|(_, when)| self.during(play).check(when));
        MoveUse { power: power.map_or(0, |(power, _)| *power), ..play }
    }

    /// The damage of a move before the random factor: nothing if the target is immune.
    pub(super) fn damage(&self, play: MoveUse) -> Ratio {
        let (user, target, it) = (self.during(play), self.during(play).opposite(), &self.generation[play.id]);
        let (attack, defence) = match it.category {
            Category::Special => (Stat::SpecialAttack, Stat::SpecialDefence),
            _ => (Stat::Attack, Stat::Defence),
        };
        let power = Ratio::from(play.power) * user.scale(Quantity::Power);
        let same_type = if user.species(self.seat).types.contains(&it.kind) { SAME_TYPE } else { Ratio::ONE };
        let scales = user.scale(Quantity::DamageDealt) * target.scale(Quantity::DamageTaken);
        self.base_damage(power, user.stat(attack), target.stat(defence)) * same_type * self.chart(play) * scales
    }

    pub(super) fn base_damage(&self, power: Ratio, attack: Ratio, defence: Ratio) -> Ratio {
        (power * attack / defence / Ratio::from(25_u8)).plus(3) * Ratio::from(self.battle.variants.damage_factor())
    }

    pub(super) fn chart(&self, play: MoveUse) -> Ratio {
        self.during(play).value(Value::Effectiveness(None))
    }

    pub(super) fn accuracy(&self, play: MoveUse) -> Ratio {
        let user = self.during(play);
        self.generation[play.id].accuracy.map_or(Ratio::ONE, |percent| {
            Ratio::percent(percent) * user.scale(Quantity::Accuracy) * user.opposite().scale(Quantity::FoeAccuracy)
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
                hook.body.iter().any(|action| matches!(action, Action::Block(_))) && target.of(origin).holds(&hook.when)
            })
        };
        self.generation[play.id].target == Who::Foe && target.origins().any(bars)
    }

    /// Whether all that the move does is to begin effects that cannot begin.
    fn is_idle(&self, play: MoveUse) -> bool {
        let it = &self.generation[play.id];
        let idle = |action: &Action| match *action {
            Action::Begin { effect, on, replacing, .. } => {
                !Context { seat: self.seat_of(on), ..self.during(play) }.admits(effect, replacing)
            }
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
        let effectiveness = if damage.is_zero() { 0 } else { self.chart(play).in_percent() };
        Forecast { min: (damage * Ratio::percent(LEAST_LUCK)).points(), max: damage.points(), effectiveness }
    }
}
