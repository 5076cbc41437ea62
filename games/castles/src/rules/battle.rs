//! Battles: everyone in a zone strikes at once.

use warren_engine::Seat;

use super::Step;
use crate::zone::{Camp, Zone};
use crate::{Blow, Event, Goods, Kind, Meter, Numbers, Outcome, People, Sight, ZoneId};

const FIRST_TO_DIE: [Kind; 4] = [Kind::Defender, Kind::Attacker, Kind::Commoner, Kind::Worker];

/// One player's part in a battle.
#[derive(Clone, Copy)]
struct Side {
    seat: Seat,
    people: People,
    wounds: u32,
}

fn sides(zone: &Zone) -> Vec<Side> {
    zone.camps.iter().map(|camp| Side { seat: camp.seat, people: camp.people, wounds: camp.wounds }).collect()
}

/// The wounds that one side takes in a tick: its share of each other side's attack.
fn incoming(numbers: &Numbers, sides: &[Side], seat: Seat) -> u32 {
    let attack = |people: People| {
        people
            .iter()
            .map(|(kind, count)| count.saturating_mul(numbers.person(kind).attack))
            .fold(0, u32::saturating_add)
    };
    let targets = sides.len().saturating_sub(1).max(1) as u32;
    let others = sides.iter().filter(|side| side.seat != seat);
    others.map(|side| attack(side.people).div_ceil(targets)).fold(0, u32::saturating_add)
}

fn fatal_wounds(numbers: &Numbers, kind: Kind) -> u32 {
    numbers.toughness.saturating_mul(numbers.person(kind).defence).max(1)
}

fn blows(numbers: &Numbers, sides: &[Side]) -> Vec<Blow> {
    let suffer = |&Side { seat, people, wounds }: &Side| {
        let mut blow = Blow { seat, dead: People::NONE, wounds: wounds.saturating_add(incoming(numbers, sides, seat)) };
        for kind in FIRST_TO_DIE {
            let each = fatal_wounds(numbers, kind);
            blow.dead[kind] = people[kind].min(blow.wounds / each);
            blow.wounds -= blow.dead[kind] * each;
            if blow.dead[kind] < people[kind] {
                break;
            }
        }
        blow
    };
    sides.iter().map(suffer).collect()
}

pub(super) fn fight(step: &mut Step, zone: ZoneId) {
    if step.zone(zone).camps.len() < 2 {
        return;
    }
    step.emit(Event::Fought { zone, blows: blows(&step.numbers, &sides(step.zone(zone))) });
    while let Some(loser) = step.zone(zone).camps.iter().find(|camp| camp.people.is_empty()) {
        step.emit(Event::BattleLost { zone, seat: loser.seat, goods: loser.stores });
    }
    // What does not divide evenly stays on the field until one side has it alone.
    let survivors: Vec<Seat> = step.zone(zone).seats().collect();
    if survivors.len() > 1 {
        let goods = step.zone(zone).loose.map(|count| count / survivors.len() as u32);
        for seat in survivors.into_iter().filter(|_| goods != Goods::NONE) {
            step.emit(Event::Looted { zone, seat, goods });
        }
    }
    end_if_alone(step, zone);
}

/// Call when a side has gone from a battle.
pub(super) fn end_if_alone(step: &mut Step, zone: ZoneId) {
    if let Some(winner) = step.zone(zone).lone() {
        step.emit(Event::BattleWon { zone, seat: winner.seat, goods: step.zone(zone).loose });
    }
}

/// How near a camp is to its next death.
pub fn wounds(numbers: &Numbers, zone: &Zone, camp: &Camp) -> Meter {
    let next = FIRST_TO_DIE.into_iter().find(|&kind| camp.people[kind] > 0).unwrap_or(Kind::Worker);
    Meter { done: camp.wounds, of: fatal_wounds(numbers, next), rate: incoming(numbers, &sides(zone), camp.seat) }
}

/// Fights out the battle in a zone, with `more` of a seat's people added to it.
pub fn forecast(numbers: &Numbers, sight: &Sight, seat: Seat, more: People) -> Outcome {
    let wounds = |meter: Option<Meter>| meter.map_or(0, |meter| meter.done);
    let mut sides: Vec<Side> =
        sight.camps().map(|camp| Side { seat: camp.seat, people: camp.people, wounds: wounds(camp.wounds) }).collect();
    match sides.iter_mut().find(|side| side.seat == seat) {
        Some(own) => own.people += more,
        None => sides.push(Side { seat, people: more, wounds: 0 }),
    }
    for _ in 0..numbers.tick_limit {
        sides.retain(|side| !side.people.is_empty());
        if sides.len() < 2 || sides.iter().all(|side| side.seat != seat) {
            break;
        }
        let blows = blows(numbers, &sides);
        for (side, blow) in sides.iter_mut().zip(blows) {
            (side.people, side.wounds) = (side.people - blow.dead, blow.wounds);
        }
    }
    let count =
        |own: bool| sides.iter().filter(|side| (side.seat == seat) == own).map(|side| side.people).sum::<People>();
    Outcome { survivors: count(true).total(), enemies: count(false).total() }
}
