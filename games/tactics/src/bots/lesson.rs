//! The opponent in a lesson. It uses no dice, so a lesson that a test has won can always be won in the same way.

use super::simulation::{Approaches, OWN, Order, Simulation, Unit, best};
use crate::Opponent;

/// The troops act in the order of their ids.
pub(super) fn plan(mut simulation: Simulation, opponent: Opponent) -> Vec<Order> {
    let units = simulation.unspent(OWN).into_iter();
    units.filter_map(|unit| choose(&simulation, unit, opponent).inspect(|&order| simulation.play(order))).collect()
}

fn choose(simulation: &Simulation, unit: usize, opponent: Opponent) -> Option<Order> {
    let Unit { kind, at, life, .. } = simulation.units[unit];
    let near = simulation.near(unit);
    let stops = simulation.stops(unit).filter(|&to| to == at || opponent != Opponent::Hold);
    let attacks = stops.flat_map(|to| {
        // A troop that threw itself away would finish the player's lesson for them.
        let survived = simulation.attacks(unit, to, &near).filter(|attack| attack.counter < life);
        survived.map(move |attack| (Order { unit, to, attack: Some(attack) }, simulation.profit(unit, attack)))
    });
    let advance = || {
        let approaches = (opponent == Opponent::Advance).then(|| Approaches::new(simulation))?;
        best(simulation.stops(unit).map(|to| (Order { unit, to, attack: None }, -approaches.steps(kind, to))))
    };
    best(attacks).or_else(advance).map(|(order, _)| order)
}
