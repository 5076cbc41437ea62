//! An exam played in memory, and cut at each save.

use anyhow::Context;
use warren_tactics::reports::Change;
use warren_tactics::{Action, Readings, Setup, Tactics};

use super::{Exam, Save};

/// The orders since the save before, and the match at this one.
pub struct Step<'a> {
    pub orders: Vec<Order>,
    pub save: &'a Save,
    pub game: Tactics,
}

/// An order, and what came of it.
pub struct Order {
    /// Counted from 1, so also its line in the script.
    pub number: usize,
    pub changes: Vec<Change>,
}

impl Step<'_> {
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.orders.iter().flat_map(|order| &order.changes)
    }

    /// The death that this step ends in.
    pub fn death(&self) -> Option<&Change> {
        self.changes().find(|change| change.deletion.is_some())
    }
}

impl Exam {
    pub(super) fn replay(&self, readings: Readings) -> anyhow::Result<Vec<Step<'_>>> {
        let (mut game, opening) = Tactics::start(&Setup { readings, ..self.setup.clone() });
        let (mut steps, mut events, mut given) = (Vec::new(), opening.len() as u64, 0);
        for save in &self.saves {
            let orders = (1..).zip(&self.orders).take(save.after).skip(given).map(|(number, &action)| {
                let changes =
                    obey(&mut game, action, &mut events).with_context(|| format!("order {number} is illegal"))?;
                Ok(Order { number, changes })
            });
            steps.push(Step { orders: orders.collect::<anyhow::Result<_>>()?, save, game: game.clone() });
            given = save.after;
        }
        Ok(steps)
    }
}

/// `events` counts those of the match so far.
fn obey(game: &mut Tactics, action: Action, events: &mut u64) -> anyhow::Result<Vec<Change>> {
    // An order destroys one troop at most, so the trees before it are those before that death.
    let before = game.armies().clone();
    let number = |event| {
        *events += 1;
        Change::new(*events, event, &before)
    };
    Ok(game.order(action)?.into_iter().map(number).collect())
}
