//! The bots that do not look ahead.

use warren_engine::Dice;

use super::simulation::{Approaches, OWN, Order, Simulation, best};

/// Each troop goes anywhere, and attacks anyone whom it finds there.
pub(super) fn random(simulation: Simulation, dice: &mut Dice) -> Vec<Order> {
    one_by_one(simulation, dice, |simulation, unit, dice| {
        let to = *dice.pick(&simulation.stops(unit).collect::<Vec<_>>())?;
        let attacks: Vec<_> = simulation.attacks(unit, to, &simulation.near(unit)).collect();
        Some(Order { unit, to, attack: dice.pick(&attacks).copied() })
    })
}

/// Each troop makes its best attack or heads for the enemy, with no thought for the reply.
pub(super) fn casual(simulation: Simulation, dice: &mut Dice) -> Vec<Order> {
    let approaches = Approaches::new(&simulation);
    one_by_one(simulation, dice, |simulation, unit, dice| {
        let attack = simulation.greediest(unit);
        let kind = simulation.units[unit].kind;
        // The random noise is worth up to two steps, so that no two matches are alike.
        let mut rate = |to| dice.index(20) as f32 / 10.0 - approaches.steps(kind, to);
        let advance = || best(simulation.stops(unit).map(|to| (Order { unit, to, attack: None }, rate(to))));
        attack.or_else(advance).map(|(order, _)| order)
    })
}

fn one_by_one(
    mut simulation: Simulation,
    dice: &mut Dice,
    choose: impl Fn(&Simulation, usize, &mut Dice) -> Option<Order>,
) -> Vec<Order> {
    let mut units = simulation.unspent(OWN);
    dice.shuffle(&mut units);
    let orders =
        units.into_iter().filter_map(|unit| choose(&simulation, unit, dice).inspect(|&order| simulation.play(order)));
    orders.collect()
}
