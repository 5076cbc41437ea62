//! Forecasts of what a troop could do, worked out by the rules.

use warren_engine::{Dice, Seat};

use crate::model::Grid;
use crate::rules::combat::Exchange;
use crate::{Action, Forecast, Position, Run, Stage, Stand, Tactics, Troop};

/// How many troops a random action tries before it ends the turn.
const TRIES: usize = 3;

impl Tactics {
    pub(crate) fn stands(&self, troop: &Troop) -> Vec<Stand> {
        let stand = |at, path| Stand { at, path, targets: self.forecasts(troop, at).collect() };
        match self.stage(troop.seat, troop.id) {
            Some(Stage::Spent) => Vec::new(),
            Some(Stage::Moved) => vec![stand(troop.at, Vec::new())],
            None => {
                let walk = self.walk(troop, None);
                let stops = walk.cells().filter(|&at| self.may_stop(troop, at));
                stops.filter_map(|at| Some(stand(at, walk.path(at)?))).collect()
            }
        }
    }

    fn forecasts(&self, troop: &Troop, from: Position) -> impl Iterator<Item = Forecast> {
        let readings = self.board.readings();
        let near = readings.within(from, troop.kind.stats().range).filter_map(|at| self.armies.occupant(at));
        near.filter(|other| other.seat != troop.seat).filter_map(move |target| {
            let exchange = Exchange::between(self.fighter(troop, from), self.fighter(target, target.at), readings)?;
            Some(Forecast {
                target: target.id,
                damage: exchange.blow.damage,
                bonus: exchange.blow.bonus,
                target_life: target.life.saturating_sub(exchange.blow.damage),
                counter: exchange.counter_damage(),
                own_life: troop.life.saturating_sub(exchange.counter_damage()),
            })
        })
    }

    pub(crate) fn threat<'a>(&self, troops: impl IntoIterator<Item = &'a Troop>) -> Vec<Run> {
        let (extent, readings) = (self.board.extent(), self.board.readings());
        // The longest range with which anyone can stand on each cell, so that a crowd marks each area once.
        let mut ranges = Grid::new(extent, 0);
        let mut threatened = Grid::new(extent, false);
        for troop in troops {
            let range = troop.kind.stats().range;
            for from in self.walk(troop, None).cells() {
                if let Some(marked) = ranges.get_mut(from).filter(|marked| **marked < range) {
                    *marked = range;
                    readings.within(from, range).for_each(|at| threatened.set(at, true));
                }
            }
        }
        let mut runs: Vec<Run> = Vec::new();
        for at in extent.positions().filter(|&at| threatened.get(at) == Some(&true)) {
            match runs.last_mut() {
                Some(run) if run.from.offset(run.length as i32, 0) == Some(at) => run.length += 1,
                _ => runs.push(Run { from: at, length: 1 }),
            }
        }
        runs
    }

    /// A legal action for the seat whose turn it is, found without making a view.
    pub(crate) fn any_action(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        let tree = self.armies.tree(seat)?;
        if self.turn.last_move.is_some() && dice.chance(3) {
            return Some(Action::TakeBack);
        }
        for _ in 0..TRIES {
            let troop = tree.values().nth(dice.index(tree.len()))?;
            match self.stage(seat, troop.id) {
                Some(Stage::Spent) => {}
                None if dice.chance(80) => {
                    let walk = self.walk(troop, None);
                    let stops: Vec<Position> = walk.cells().filter(|&at| self.may_stop(troop, at)).collect();
                    return Some(Action::Move { troop: troop.id, to: *dice.pick(&stops)? });
                }
                _ => {
                    let forecasts: Vec<Forecast> = self.forecasts(troop, troop.at).collect();
                    return Some(match dice.pick(&forecasts) {
                        Some(forecast) => Action::Attack { troop: troop.id, target: forecast.target },
                        None => Action::Wait { troop: troop.id },
                    });
                }
            }
        }
        Some(Action::End)
    }
}
