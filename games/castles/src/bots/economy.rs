//! A bot's economy: training, and founding castles.

use super::planner::{Garrison, Planner, pick};
use crate::{Goods, Kind, People, ZoneId};

pub fn plan(planner: &mut Planner) {
    for index in 0..planner.garrisons.len() {
        if planner.garrisons[index].sight.castle {
            let plot = plot_beside(planner, planner.garrisons[index]);
            let materials = plot.map_or(Goods::NONE, |_| Goods::each(planner.view.numbers.castle_cost));
            train(planner, index, materials);
            if let Some(plot) = plot {
                settle(planner, index, plot, materials);
            }
        }
    }
}

/// Miners first, then three attackers to two defenders.
fn train(planner: &mut Planner, index: usize, reserve: Goods) {
    let garrison = planner.garrisons[index];
    if garrison.at_peace() && !garrison.sight.deposits.is_empty() {
        planner.train(index, Kind::Worker, planner.style.miners.saturating_sub(garrison.people.worker), Goods::NONE);
    }
    let People { commoner, attacker, defender, .. } = planner.garrisons[index].people;
    let affordable = commoner.min((planner.garrisons[index].spare - reserve).buys(planner.view.numbers.attacker.cost));
    let shields =
        (People { attacker, defender, commoner: affordable, worker: 0 }.total() / 5 * 2).saturating_sub(defender);
    planner.train(index, Kind::Defender, shields, reserve);
    planner.train(index, Kind::Attacker, commoner, reserve);
    planner.train(index, Kind::Defender, commoner, reserve);
}

/// A neighbour that a castle is big enough to settle: one with no castle, no work going on and no known enemy.
fn plot_beside(planner: &mut Planner, garrison: Garrison) -> Option<ZoneId> {
    if !garrison.at_peace() || garrison.people.total() < planner.share(planner.style.settles_at) {
        return None;
    }
    let materials = Goods::each(planner.view.numbers.castle_cost);
    let mut plots = planner.neighbours(garrison.id);
    plots.retain(|&zone| match planner.garrison(zone) {
        Some(own) => {
            let provided = own.people.worker > 0 && own.spare.covers(materials);
            own.at_peace() && !own.sight.castle && !provided && own.sight.building.is_none_or(|site| site.rate == 0)
        }
        None => !planner.style.wary && planner.foes(zone).is_empty(),
    });
    plots.into_iter().max_by_key(|zone| planner.view.zones.get(zone).map(|sight| sight.deposits.iron))
}

fn settle(planner: &mut Planner, index: usize, plot: ZoneId, materials: Goods) {
    let garrison = planner.garrisons[index];
    if !garrison.spare.covers(materials) {
        return;
    }
    let builders = planner.style.miners * 2 / 3;
    planner.train(index, Kind::Worker, builders.saturating_sub(garrison.people.worker), materials);
    let ready = planner.garrisons[index].ready;
    let workers = pick(ready, builders, &[Kind::Worker]);
    let families = pick(ready, garrison.people.total() / 4, &[Kind::Commoner, Kind::Attacker, Kind::Defender]);
    if !workers.is_empty() {
        planner.send(
            index,
            plot,
            workers + families,
            materials + (planner.garrisons[index].spare - materials).map(|rest| rest / 3),
        );
    }
}
