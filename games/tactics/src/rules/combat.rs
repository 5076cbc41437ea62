//! Attacks, counter-attacks and damage.

use warren_engine::Refusal;

use super::{Step, finish, goals};
use crate::refusal::{NOT_IN_LINE, OUT_OF_RANGE};
use crate::state::enemy;
use crate::{
    Blow, Event, Kind, Points, Position, Readings, Rounding, Stats, Tactics, Terrain, Troop, TroopId, Verdict,
};

/// All that decides a troop's part in a fight.
#[derive(Clone, Copy)]
pub(crate) struct Fighter {
    pub kind: Kind,
    pub life: Points,
    pub at: Position,
    pub ground: Option<Terrain>,
}

/// An attack, and the answer to it if there is one.
#[derive(Clone, Copy)]
pub(crate) struct Exchange {
    pub blow: Blow,
    pub counter: Option<Blow>,
}

impl Exchange {
    /// Nothing if the defender is out of range.
    pub fn between(attacker: Fighter, defender: Fighter, readings: Readings) -> Option<Exchange> {
        let in_range = |striker: Fighter| readings.in_range(attacker.at, defender.at, striker.kind.stats().range);
        if !in_range(attacker) {
            return None;
        }
        let blow = strike(attacker, defender, readings);
        let defender = Fighter { life: defender.life.saturating_sub(blow.damage), ..defender };
        let answers = !defender.life.is_zero() && in_range(defender);
        Some(Exchange { blow, counter: answers.then(|| strike(defender, attacker, readings)) })
    }

    pub fn counter_damage(&self) -> Points {
        self.counter.map_or(Points::ZERO, |counter| counter.damage)
    }
}

fn strike(striker: Fighter, target: Fighter, readings: Readings) -> Blow {
    let terrain = readings.bonus.pick(striker.ground, target.ground);
    let bonus = terrain.map_or(0, Terrain::bonus);
    let Stats { attack, full_life, .. } = striker.kind.stats();
    let life = striker.life.min(full_life.into());
    let product = u64::from(attack * 100_u32.saturating_add_signed(bonus)) * life.millionths();
    let damage = divide(product, u64::from(full_life * 100), readings.rounding);
    Blow { attack, life, full_life, terrain, bonus, damage }
}

/// The quotient in the smallest unit that the rounding has, and at least one of those.
fn divide(millionths: u64, divisor: u64, rounding: Rounding) -> Points {
    let unit = if rounding == Rounding::Exact { 1 } else { Points::ONE.millionths() };
    let divisor = divisor * unit;
    let units = match rounding {
        Rounding::Down => millionths / divisor,
        Rounding::Nearest | Rounding::Exact => (millionths + divisor / 2) / divisor,
        Rounding::Up => millionths.div_ceil(divisor),
    };
    Points::from_millionths(units.max(1) * unit)
}

pub(super) fn attack(step: &mut Step, attacker: Troop, target: TroopId) -> Result<(), Refusal> {
    let defender = step.armies.require(enemy(attacker.seat), target)?;
    let readings = step.board.readings();
    let fighters = [attacker, defender].map(|troop| step.fighter(&troop, troop.at));
    let Some(exchange) = Exchange::between(fighters[0], fighters[1], readings) else {
        let (range, distance) = (attacker.kind.stats().range, readings.directions.distance(attacker.at, defender.at));
        let refusal = match distance > range {
            true => OUT_OF_RANGE.with("kind", attacker.kind).with("range", range).with("distance", distance),
            false => NOT_IN_LINE.with("kind", attacker.kind),
        };
        return Err(refusal.with("troop", attacker.id));
    };
    land(step, exchange.blow, attacker, defender);
    if let Some(counter) = exchange.counter {
        land(step, counter, defender, attacker);
    }
    Ok(())
}

fn land(step: &mut Step, blow: Blow, striker: Troop, target: Troop) {
    let life_left = target.life.saturating_sub(blow.damage);
    let counter = striker.seat != step.turn.seat;
    step.emit(Event::Struck { striker: striker.piece(), target: target.piece(), counter, blow, life_left });
    if life_left.is_zero() {
        step.emit(Event::Destroyed { troop: target.piece() });
        if step.armies.tree(target.seat).is_none_or(|tree| tree.is_empty()) {
            finish(step, Some(striker.seat), Verdict::Rout);
        } else {
            goals::after_loss(step, target.seat);
        }
    }
}

impl Tactics {
    /// A troop as it would fight from `at`.
    pub(crate) fn fighter(&self, troop: &Troop, at: Position) -> Fighter {
        Fighter { kind: troop.kind, life: troop.life, at, ground: self.board.terrain(at) }
    }
}
