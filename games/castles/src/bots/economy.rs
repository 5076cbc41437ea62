//! A bot at home: training, and founding castles.

use super::realm::{Post, Realm, pick};
use crate::{Goods, Kind, People, ZoneId};

pub fn govern(realm: &mut Realm) {
    for index in 0..realm.posts.len() {
        if realm.posts[index].sight.castle {
            let plot = plot_beside(realm, realm.posts[index]);
            let materials = plot.map_or(Goods::NONE, |_| Goods::each(realm.view.numbers.castle_cost));
            train(realm, index, materials);
            if let Some(plot) = plot {
                settle(realm, index, plot, materials);
            }
        }
    }
}

/// Miners first, then three attackers to two defenders.
fn train(realm: &mut Realm, index: usize, reserve: Goods) {
    let post = realm.posts[index];
    if post.at_peace() && !post.sight.deposits.is_empty() {
        realm.train(index, Kind::Worker, realm.style.miners.saturating_sub(post.people.worker), Goods::NONE);
    }
    let People { commoner, attacker, defender, .. } = realm.posts[index].people;
    let affordable = commoner.min((realm.posts[index].spare - reserve).buys(realm.view.numbers.attacker.cost));
    let shields =
        (People { attacker, defender, commoner: affordable, worker: 0 }.total() / 5 * 2).saturating_sub(defender);
    realm.train(index, Kind::Defender, shields, reserve);
    realm.train(index, Kind::Attacker, commoner, reserve);
    realm.train(index, Kind::Defender, commoner, reserve);
}

/// A neighbour that a castle is big enough to settle: one with no castle, no work going on and no known enemy.
fn plot_beside(realm: &mut Realm, post: Post) -> Option<ZoneId> {
    if !post.at_peace() || post.people.total() < realm.share(realm.style.settles_at) {
        return None;
    }
    let materials = Goods::each(realm.view.numbers.castle_cost);
    let mut plots = realm.neighbours(post.id);
    plots.retain(|&zone| match realm.post(zone) {
        Some(own) => {
            let provided = own.people.worker > 0 && own.spare.covers(materials);
            own.at_peace() && !own.sight.castle && !provided && own.sight.building.is_none_or(|site| site.rate == 0)
        }
        None => !realm.style.wary && realm.foes(zone).is_empty(),
    });
    plots.into_iter().max_by_key(|zone| realm.view.zones.get(zone).map(|sight| sight.deposits.iron))
}

fn settle(realm: &mut Realm, index: usize, plot: ZoneId, materials: Goods) {
    let post = realm.posts[index];
    if !post.spare.covers(materials) {
        return;
    }
    let builders = realm.style.miners * 2 / 3;
    realm.train(index, Kind::Worker, builders.saturating_sub(post.people.worker), materials);
    let ready = realm.posts[index].ready;
    let workers = pick(ready, builders, &[Kind::Worker]);
    let families = pick(ready, post.people.total() / 4, &[Kind::Commoner, Kind::Attacker, Kind::Defender]);
    if !workers.is_empty() {
        realm.send(
            index,
            plot,
            workers + families,
            materials + (realm.posts[index].spare - materials).map(|rest| rest / 3),
        );
    }
}
