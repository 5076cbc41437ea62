//! A bot's war: scouting, massing, attacking and retreating.

use super::planner::{Garrison, Planner, pick};
use crate::rules::battle;
use crate::{Goods, Kind, Numbers, People, ZoneId};

/// What was seen longer ago than this is scouted again before an attack.
const FRESH_TICKS: u32 = 25;
const SOLDIERS_FIRST: [Kind; 4] = [Kind::Attacker, Kind::Defender, Kind::Commoner, Kind::Worker];

pub fn plan(planner: &mut Planner) {
    let rally = rally_point(planner);
    for index in 0..planner.garrisons.len() {
        let garrison = planner.garrisons[index];
        if !garrison.at_peace() {
            retreat(planner, index);
            continue;
        }
        let mut abroad = planner.neighbours(garrison.id);
        abroad.retain(|&zone| !planner.holds(zone));
        scout(planner, index, &abroad);
        let army = army(planner, &planner.garrisons[index]);
        if let Some(target) = target(planner, army, &abroad) {
            planner.send(index, target, army, Goods::NONE);
        } else if let Some(next) = rally.and_then(|rally| towards(planner, garrison.id, rally)) {
            planner.send(index, next, army, Goods::NONE);
        }
    }
}

/// By Lanchester's law, a force is as strong as its attack times the wounds that it can take.
fn strength(numbers: &Numbers, people: People) -> f64 {
    let sum = |figure: fn(crate::Person) -> u32| -> f64 {
        people.iter().map(|(kind, count)| f64::from(count) * f64::from(figure(numbers.person(kind)))).sum()
    };
    sum(|person| person.attack) * sum(|person| person.defence)
}

/// Those that a zone can do without. They leave in batches, which keeps the orders few.
fn army(planner: &Planner, garrison: &Garrison) -> People {
    let (all, working) =
        (garrison.people.total(), garrison.sight.building.is_some() || !garrison.sight.deposits.is_empty());
    let kinds = if working { &SOLDIERS_FIRST[..3] } else { &SOLDIERS_FIRST };
    let free = match garrison.sight.building {
        _ if garrison.sight.castle && all < planner.share(planner.style.keeps + 25) => 0,
        _ if garrison.sight.castle => all - planner.share(planner.style.keeps),
        Some(site) if site.rate > 0 => 0,
        _ if garrison.people.worker > 0 && garrison.spare.covers(Goods::each(planner.view.numbers.castle_cost)) => 0,
        _ => all.saturating_sub(1),
    };
    let sentry = pick(garrison.ready, u32::from(garrison.ready == garrison.people), &[Kind::Commoner]);
    pick(garrison.ready - sentry, free, kinds)
}

/// One commoner to each neighbour that has not been seen of late; where it finds nobody, it stays as a sentry.
fn scout(planner: &mut Planner, index: usize, abroad: &[ZoneId]) {
    let garrison = planner.garrisons[index];
    let least = planner.share(if garrison.sight.castle { planner.style.settles_at.saturating_sub(5) } else { 5 });
    if planner.style.wary && garrison.people.total() > least.max(abroad.len() as u32) {
        for &zone in abroad {
            if planner.age(zone) > FRESH_TICKS {
                let scout = pick(planner.garrisons[index].ready, 1, &[Kind::Commoner, Kind::Attacker, Kind::Defender]);
                planner.send(index, zone, scout, Goods::NONE);
            }
        }
    }
}

/// The best neighbour that an army can expect to take. As time runs out, the bot asks for less of a margin.
fn target(planner: &Planner, army: People, abroad: &[ZoneId]) -> Option<ZoneId> {
    let numbers = &planner.view.numbers;
    if planner.view.tick < numbers.truce_ticks || army.is_empty() {
        return None;
    }
    let margin = 1.8 - 1.2 * f64::from(planner.view.tick) / f64::from(numbers.tick_limit.max(1));
    let beaten = |&zone: &ZoneId| {
        let own = army + planner.garrison(zone).map_or(People::NONE, |garrison| garrison.people);
        let stronger = strength(numbers, own) > margin * strength(numbers, planner.foes(zone));
        match planner.age(zone) {
            ..=FRESH_TICKS => stronger,
            _ => !planner.style.wary && army.total() >= planner.share(30),
        }
    };
    let prize = |zone: &ZoneId| (planner.view.zones.get(zone).is_some_and(|sight| sight.castle), planner.age(*zone));
    abroad.iter().copied().filter(beaten).max_by_key(prize)
}

/// The strongest zone on the border, where everyone who can be spared gathers.
fn rally_point(planner: &Planner) -> Option<ZoneId> {
    let on_border = |garrison: &&Garrison| planner.view.grid.neighbours(garrison.id).any(|next| !planner.holds(next));
    let might = |garrison: &&Garrison| (strength(&planner.view.numbers, garrison.people) as u64, garrison.id);
    planner.garrisons.iter().filter(on_border).max_by_key(might).map(|garrison| garrison.id)
}

/// A step nearer to a zone, over the bot's own land.
fn towards(planner: &mut Planner, from: ZoneId, goal: ZoneId) -> Option<ZoneId> {
    let (grid, steps) = (planner.view.grid, planner.neighbours(from));
    let nearer = |&next: &ZoneId| grid.distance(next, goal) < grid.distance(from, goal);
    steps.into_iter().filter(nearer).find(|&next| planner.garrison(next).is_some())
}

fn retreat(planner: &mut Planner, index: usize) {
    let garrison = planner.garrisons[index];
    if !planner.style.wary || garrison.ready.is_empty() {
        return;
    }
    let outcome = battle::forecast(&planner.view.numbers, garrison.sight, planner.seat, People::NONE);
    let refuge = planner.neighbours(garrison.id).into_iter().filter(|&zone| planner.holds(zone));
    let refuge = refuge.max_by_key(|&zone| planner.garrison(zone).map(|garrison| garrison.people.total()));
    if let Some(refuge) = refuge.filter(|_| outcome.survivors == 0) {
        planner.send(index, refuge, garrison.ready, garrison.spare);
    }
}
