//! The strong bot drafts several whole turns with different degrees of caution, and plays out the fight that each would
//! lead to.

use std::cmp::Reverse;

use warren_engine::Dice;

use super::simulation::{Approaches, Attack, OWN, Order, Simulation, THEIRS, Unit, best};
use crate::model::Grid;
use crate::{Points, Position};

/// Drafts times troops. Larger armies get fewer drafts, down to one that is not played out.
const EFFORT: usize = 900;
const MAX_DRAFTS: usize = 40;
/// What a step towards the enemy is worth, beside about 135 for a tank.
const STEP: f32 = 0.6;
/// How much the bot's own next turn counts, being less certain than the reply before it.
const FOLLOW_UP: f32 = 0.7;
/// How much of the gain from a bad reply counts: the enemy need not make it.
const BAIT: f32 = 0.25;

pub(super) fn plan(simulation: &Simulation, quiet_rounds: u32, dice: &mut Dice) -> Vec<Order> {
    best_of(MAX_DRAFTS, simulation, quiet_rounds, dice)
}

pub(super) fn best_of(max_drafts: usize, simulation: &Simulation, quiet_rounds: u32, dice: &mut Dice) -> Vec<Order> {
    // Whoever steps into range first is hit first, so without growing impatience two careful players never meet.
    let impatience = 1.0 + (quiet_rounds.saturating_sub(2) as f32 / 2.0).powi(2);
    let planner = Planner {
        start: simulation,
        approaches: Approaches::new(simulation),
        danger: Danger::new(simulation),
        impatience,
    };
    let drafts = (EFFORT / simulation.units.len().max(1)).min(max_drafts);
    if drafts < 2 {
        return planner.draft(0.5, dice).0;
    }
    let rated = (0..drafts).map(|number| {
        let (orders, after) = planner.draft([1.0, 0.5, 0.25, 0.1, 0.0][number % 5], dice);
        (orders, planner.judge(after))
    });
    best(rated).map(|(orders, _)| orders).unwrap_or_default()
}

struct Planner<'a> {
    start: &'a Simulation<'a>,
    approaches: Approaches,
    danger: Danger,
    impatience: f32,
}

impl<'a> Planner<'a> {
    /// One turn, troop by troop. Attackers go first, so that the others move among the enemies that are left.
    fn draft(&self, caution: f32, dice: &mut Dice) -> (Vec<Order>, Simulation<'a>) {
        let (mut simulation, mut danger) = (self.start.clone(), self.danger.clone());
        let mut waiting = simulation.unspent(OWN);
        dice.shuffle(&mut waiting);
        let mut orders = Vec::new();
        for attackers_only in [true, false] {
            waiting.retain(|&unit| {
                let near = simulation.near(unit);
                if attackers_only && near.is_empty() {
                    return true;
                }
                let chosen = self.choose(&simulation, &danger, unit, &near, caution, dice);
                let Some(order) = chosen.filter(|order| order.attack.is_some() || !attackers_only) else { return true };
                if let Some(Attack { target, damage, .. }) = order.attack {
                    let target = &simulation.units[target];
                    danger.add(&simulation, target, -damage.min(target.life).as_f32());
                }
                simulation.play(order);
                orders.push(order);
                false
            });
        }
        (orders, simulation)
    }

    fn choose(
        &self,
        simulation: &Simulation,
        danger: &Danger,
        index: usize,
        near: &[usize],
        caution: f32,
        dice: &mut Dice,
    ) -> Option<Order> {
        let unit = &simulation.units[index];
        // Each troop is a little more or less cautious than the draft, which is what makes drafts differ.
        let caution = caution * (0.4 + dice.index(13) as f32 / 10.0) / self.impatience;
        let mut rated = Vec::new();
        for to in simulation.stops(index) {
            let place = dice.index(16) as f32 / 16.0 - STEP * self.approaches.steps(unit.kind, to);
            let threat = danger.at(to);
            rated.push((
                Order { unit: index, to, attack: None },
                place - caution * unit.loss(Points::from(threat as u32)),
            ));
            for attack in simulation.attacks(index, to, near) {
                let target = &simulation.units[attack.target];
                let threat = threat - danger_from(simulation, target, to) * attack.damage.min(target.life).as_f32();
                let risk =
                    Unit { life: unit.life.saturating_sub(attack.counter), ..*unit }.loss(Points::from(threat as u32));
                let profit = target.loss(attack.damage) - unit.loss(attack.counter) / self.impatience.sqrt();
                rated.push((Order { unit: index, to, attack: Some(attack) }, place + profit - caution * risk));
            }
        }
        best(rated).map(|(order, _)| order)
    }

    /// The lead after a turn, corrected by the enemy's reply and the answer to that.
    fn judge(&self, mut simulation: Simulation) -> f32 {
        let steps = |unit: usize| self.approaches.steps(simulation.units[unit].kind, simulation.units[unit].at);
        let steps: f32 = self.start.living(OWN).map(steps).sum();
        let (lead, exchange) = (lead(&simulation), exchange(&mut simulation));
        lead + if exchange > 0.0 { exchange } else { exchange / self.impatience } - STEP * steps
    }
}

/// Plays out the enemy's reply to a turn and the answer to that, and gives what they add to the bot's lead.
pub(super) fn exchange(simulation: &mut Simulation) -> f32 {
    let reply = skirmish(simulation, THEIRS);
    let exchange = reply + if reply < 0.0 { FOLLOW_UP * skirmish(simulation, OWN) } else { 0.0 };
    if exchange > 0.0 { BAIT * exchange } else { exchange }
}

fn lead(simulation: &Simulation) -> f32 {
    let [own, theirs] = simulation.strengths();
    own - theirs
}

/// Lets a side make each attack that pays, longest range first, and gives the change in the bot's lead.
fn skirmish(simulation: &mut Simulation, side: usize) -> f32 {
    let before = lead(simulation);
    simulation.start_turn();
    let mut units = simulation.unspent(side);
    units.sort_by_key(|&unit| Reverse(simulation.units[unit].kind.stats().range));
    for unit in units {
        if let Some((order, _)) = simulation.greediest(unit).filter(|&(_, profit)| profit > 0.0) {
            simulation.play(order);
        }
    }
    lead(simulation) - before
}

/// The damage that all enemies together could do at each cell in their next turn.
#[derive(Clone)]
struct Danger(Grid<f32>);

impl Danger {
    fn new(simulation: &Simulation) -> Danger {
        let mut danger = Danger(Grid::new(simulation.cache.extent(), 0.0));
        for enemy in simulation.living(THEIRS).map(|unit| &simulation.units[unit]) {
            danger.add(simulation, enemy, enemy.life.as_f32());
        }
        danger
    }

    fn add(&mut self, simulation: &Simulation, enemy: &Unit, life: f32) {
        for &(at, per_life) in simulation.cache.shots(enemy.kind, enemy.at) {
            if let Some(danger) = self.0.get_mut(at) {
                *danger += per_life * life;
            }
        }
    }

    fn at(&self, at: Position) -> f32 {
        self.0.get(at).copied().unwrap_or(0.0)
    }
}

/// The damage that each point of an enemy's life could do at a cell.
fn danger_from(simulation: &Simulation, enemy: &Unit, at: Position) -> f32 {
    let shots = simulation.cache.shots(enemy.kind, enemy.at);
    shots.binary_search_by_key(&at, |shot| shot.0).map_or(0.0, |found| shots[found].1)
}
