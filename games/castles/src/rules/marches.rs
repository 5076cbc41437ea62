//! The end of a tick: everyone under orders leaves, and then everyone arrives.

use std::collections::{BTreeMap, BTreeSet};

use warren_engine::Seat;

use super::{Step, battle};
use crate::{Event, Goods, People, ZoneId};

/// Who comes to each zone. One seat's parties are merged, so that a watcher cannot tell which ways they came by.
type Arrivals = BTreeMap<(ZoneId, Seat), (People, Goods)>;

pub fn march(step: &mut Step) {
    let rest_until = step.tick + step.numbers.rest_ticks;
    if step.tick <= step.numbers.truce_ticks {
        keep_truce(step, rest_until);
    }
    let camps = |zone: ZoneId| step.zone(zone).seats().map(move |seat| (zone, seat));
    let fighting: Vec<_> = step.grid.zones().filter(|&zone| step.zone(zone).camps.len() > 1).flat_map(camps).collect();
    let mut arrivals = Arrivals::new();
    for zone in step.grid.zones() {
        depart(step, zone, &mut arrivals);
    }
    let mut entered = BTreeSet::new();
    for ((zone, seat), (people, goods)) in arrivals {
        if step.zone(zone).camp(seat).is_none() {
            entered.insert(zone);
        }
        step.emit(Event::Arrived { zone, seat, people, goods, rest_until });
    }
    // Only a side that stood its ground wins; a newcomer must not learn that there was a battle.
    for (zone, seat) in fighting {
        if step.zone(zone).camp(seat).is_some() {
            battle::end_if_alone(step, zone);
        }
    }
    for zone in entered {
        let here = step.zone(zone);
        match here.lone() {
            None => step.emit(Event::BattleStarted { zone, seats: here.seats().collect() }),
            Some(_) if here.loose.is_empty() => {}
            Some(finder) => step.emit(Event::Found { zone, seat: finder.seat, goods: here.loose }),
        }
    }
}

/// Refusing such a move when it is ordered would show who is where for free, so it is turned back at the border.
/// So are two players who make for the same empty zone at once.
fn keep_truce(step: &mut Step, rest_until: u32) {
    let camps = step.grid.zones().flat_map(|zone| step.zone(zone).camps.iter().map(move |camp| (zone, camp)));
    let marches: Vec<(ZoneId, Seat, ZoneId)> =
        camps.flat_map(|(zone, camp)| camp.marches.iter().map(move |march| (zone, camp.seat, march.to))).collect();
    for &(zone, seat, to) in &marches {
        let barred = match step.zone(to).lone() {
            Some(holder) => holder.seat != seat,
            None => marches.iter().any(|&(_, other, also_to)| other != seat && also_to == to),
        };
        if barred {
            step.emit(Event::TurnedBack { zone, seat, to, rest_until });
        }
    }
}

fn depart(step: &mut Step, zone: ZoneId, arrivals: &mut Arrivals) {
    while let Some(camp) = step.zone(zone).camps.iter().find(|camp| !camp.marches.is_empty()) {
        let (seat, mut marches) = (camp.seat, camp.marches.clone());
        if let Some(last) = marches.last_mut().filter(|_| camp.staying().is_empty()) {
            last.carry += camp.spare();
        }
        for march in &marches {
            let (people, goods) = arrivals.entry((march.to, seat)).or_default();
            *people += march.people;
            *goods += march.carry;
        }
        let people = marches.iter().map(|march| march.people).sum();
        step.emit(Event::Departed { zone, seat, people, goods: marches.iter().map(|march| march.carry).sum() });
    }
}
