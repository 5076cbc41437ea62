//! A bot abroad: scouting, massing, attacking and retreating.

use super::realm::{Post, Realm, pick};
use crate::rules::battle;
use crate::{Goods, Kind, Numbers, People, ZoneId};

/// What was seen longer ago than this is scouted again before an attack.
const FRESH_TICKS: u32 = 25;
const SOLDIERS_FIRST: [Kind; 4] = [Kind::Attacker, Kind::Defender, Kind::Commoner, Kind::Worker];

pub fn wage(realm: &mut Realm) {
    let rally = rally_point(realm);
    for index in 0..realm.posts.len() {
        let post = realm.posts[index];
        if !post.at_peace() {
            retreat(realm, index);
            continue;
        }
        let mut abroad = realm.neighbours(post.id);
        abroad.retain(|&zone| !realm.holds(zone));
        scout(realm, index, &abroad);
        let army = army(realm, &realm.posts[index]);
        if let Some(target) = target(realm, army, &abroad) {
            realm.send(index, target, army, Goods::NONE);
        } else if let Some(next) = rally.and_then(|rally| towards(realm, post.id, rally)) {
            realm.send(index, next, army, Goods::NONE);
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
fn army(realm: &Realm, post: &Post) -> People {
    let (all, working) = (post.people.total(), post.sight.building.is_some() || !post.sight.deposits.is_empty());
    let kinds = if working { &SOLDIERS_FIRST[..3] } else { &SOLDIERS_FIRST };
    let free = match post.sight.building {
        _ if post.sight.castle && all < realm.share(realm.style.keeps + 25) => 0,
        _ if post.sight.castle => all - realm.share(realm.style.keeps),
        Some(site) if site.rate > 0 => 0,
        _ if post.people.worker > 0 && post.spare.covers(Goods::each(realm.view.numbers.castle_cost)) => 0,
        _ => all.saturating_sub(1),
    };
    let sentry = pick(post.ready, u32::from(post.ready == post.people), &[Kind::Commoner]);
    pick(post.ready - sentry, free, kinds)
}

/// One commoner to each neighbour that has not been seen of late; where it finds nobody, it stays as a sentry.
fn scout(realm: &mut Realm, index: usize, abroad: &[ZoneId]) {
    let post = realm.posts[index];
    let least = realm.share(if post.sight.castle { realm.style.settles_at.saturating_sub(5) } else { 5 });
    if realm.style.wary && post.people.total() > least.max(abroad.len() as u32) {
        for &zone in abroad {
            if realm.age(zone) > FRESH_TICKS {
                let scout = pick(realm.posts[index].ready, 1, &[Kind::Commoner, Kind::Attacker, Kind::Defender]);
                realm.send(index, zone, scout, Goods::NONE);
            }
        }
    }
}

/// The best neighbour that an army can expect to take. As time runs out, the bot asks for less of a margin.
fn target(realm: &Realm, army: People, abroad: &[ZoneId]) -> Option<ZoneId> {
    let numbers = &realm.view.numbers;
    if realm.view.tick < numbers.truce_ticks || army.is_empty() {
        return None;
    }
    let margin = 1.8 - 1.2 * f64::from(realm.view.tick) / f64::from(numbers.tick_limit.max(1));
    let beaten = |&zone: &ZoneId| {
        let own = army + realm.post(zone).map_or(People::NONE, |post| post.people);
        let stronger = strength(numbers, own) > margin * strength(numbers, realm.foes(zone));
        match realm.age(zone) {
            ..=FRESH_TICKS => stronger,
            _ => !realm.style.wary && army.total() >= realm.share(30),
        }
    };
    let prize = |zone: &ZoneId| (realm.view.zones.get(zone).is_some_and(|sight| sight.castle), realm.age(*zone));
    abroad.iter().copied().filter(beaten).max_by_key(prize)
}

/// The strongest zone on the border, where everyone who can be spared gathers.
fn rally_point(realm: &Realm) -> Option<ZoneId> {
    let on_border = |post: &&Post| realm.view.grid.neighbours(post.id).any(|next| !realm.holds(next));
    let might = |post: &&Post| (strength(&realm.view.numbers, post.people) as u64, post.id);
    realm.posts.iter().filter(on_border).max_by_key(might).map(|post| post.id)
}

/// A step nearer to a zone, over the bot's own land.
fn towards(realm: &mut Realm, from: ZoneId, goal: ZoneId) -> Option<ZoneId> {
    let (grid, steps) = (realm.view.grid, realm.neighbours(from));
    let nearer = |&next: &ZoneId| grid.distance(next, goal) < grid.distance(from, goal);
    steps.into_iter().filter(nearer).find(|&next| realm.post(next).is_some())
}

fn retreat(realm: &mut Realm, index: usize) {
    let post = realm.posts[index];
    if !realm.style.wary || post.ready.is_empty() {
        return;
    }
    let outcome = battle::forecast(&realm.view.numbers, post.sight, realm.seat, People::NONE);
    let refuge = realm.neighbours(post.id).into_iter().filter(|&zone| realm.holds(zone));
    let refuge = refuge.max_by_key(|&zone| realm.post(zone).map(|post| post.people.total()));
    if let Some(refuge) = refuge.filter(|_| outcome.survivors == 0) {
        realm.send(index, refuge, post.ready, post.spare);
    }
}
