//! The bots that do not look ahead.

use warren_engine::Dice;

use super::field::{Approaches, Field, OWN, Order, best};

/// Each troop goes anywhere, and attacks anyone whom it finds there.
pub(super) fn random(field: Field, dice: &mut Dice) -> Vec<Order> {
    one_by_one(field, dice, |field, unit, dice| {
        let to = *dice.pick(&field.stops(unit).collect::<Vec<_>>())?;
        let attacks: Vec<_> = field.attacks(unit, to, &field.near(unit)).collect();
        Some(Order { unit, to, attack: dice.pick(&attacks).copied() })
    })
}

/// Each troop makes its best attack or heads for the enemy, with no thought for the reply.
pub(super) fn casual(field: Field, dice: &mut Dice) -> Vec<Order> {
    let approaches = Approaches::new(&field);
    one_by_one(field, dice, |field, unit, dice| {
        let attack = field.greediest(unit);
        let kind = field.units[unit].kind;
        // The wavering is worth up to two steps, so that no two matches are alike.
        let mut rate = |to| dice.index(20) as f32 / 10.0 - approaches.steps(kind, to);
        let advance = || best(field.stops(unit).map(|to| (Order { unit, to, attack: None }, rate(to))));
        attack.or_else(advance).map(|(order, _)| order)
    })
}

fn one_by_one(
    mut field: Field,
    dice: &mut Dice,
    choose: impl Fn(&Field, usize, &mut Dice) -> Option<Order>,
) -> Vec<Order> {
    let mut units = field.unspent(OWN);
    dice.shuffle(&mut units);
    let orders = units.into_iter().filter_map(|unit| choose(&field, unit, dice).inspect(|&order| field.play(order)));
    orders.collect()
}
