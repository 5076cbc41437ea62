//! A turn as a player gives it, action by action, and the turns that differ from it by one troop.

use warren_engine::review::Advice;

use crate::bots::simulation::{OWN, Order, Simulation, THEIRS};
use crate::{Action, Stage, TroopId};

pub(super) struct Turn<'a> {
    /// Moves and attacks, legal in this order.
    actions: Vec<Action>,
    pub after: Simulation<'a>,
}

impl<'a> Turn<'a> {
    /// Leaves out the actions that cannot be taken, such as an attack on a troop that has already fallen.
    pub fn new(start: &Simulation<'a>, actions: impl IntoIterator<Item = Action>) -> Turn<'a> {
        let mut after = start.clone();
        let actions = actions.into_iter().filter(|&action| take(&mut after, action).is_some()).collect();
        Turn { actions, after }
    }

    pub fn advice(&self, loss: f32) -> Advice<Action> {
        Advice { better: self.actions.iter().copied().chain([Action::End]).collect(), loss }
    }

    /// This turn with each order that a unit could be given last, in place of its own. The first is to do nothing.
    pub fn variations(&self, start: &Simulation<'a>, unit: usize) -> Vec<Turn<'a>> {
        let id = start.units[unit].id;
        let rest = Turn::new(start, self.actions.iter().copied().filter(|&action| actor(action) != Some(id)));
        let (position, near) = (&rest.after, &rest.after.near(unit));
        let orders = position.stops(unit).flat_map(|to| {
            let attacks = [None].into_iter().chain(position.attacks(unit, to, near).map(Some));
            attacks.map(move |attack| Order { unit, to, attack })
        });
        let vary = |order| {
            let mut after = position.clone();
            after.play(order);
            Turn { actions: rest.actions.iter().copied().chain(position.actions(order)).collect(), after }
        };
        orders.map(vary).collect()
    }
}

/// The actions without the moves that were taken back. Nothing if one of those was made before them all.
pub(super) fn standing_orders(actions: &[Action]) -> Option<Vec<Action>> {
    let mut standing = Vec::new();
    for &action in actions {
        match action {
            Action::TakeBack => _ = standing.pop()?,
            _ => standing.push(action),
        }
    }
    Some(standing)
}

pub(super) fn actor(action: Action) -> Option<TroopId> {
    match action {
        Action::Move { troop, .. } | Action::Attack { troop, .. } => Some(troop),
        _ => None,
    }
}

fn take(position: &mut Simulation, action: Action) -> Option<()> {
    let unit = position.find(OWN, actor(action)?)?;
    if let Action::Attack { target, .. } = action {
        let to = position.units[unit].at;
        let attack = position.attacks(unit, to, &[position.find(THEIRS, target)?]).next()?;
        position.play(Order { unit, to, attack: Some(attack) });
    } else if let Action::Move { to, .. } = action {
        position.stops(unit).find(|&stop| stop == to)?;
        position.play(Order { unit, to, attack: None });
        position.units[unit].stage = Some(Stage::Moved);
    }
    Some(())
}
