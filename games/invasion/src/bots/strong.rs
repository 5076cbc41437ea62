//! The bot that plays for regions, on the exact odds.

use std::collections::{BTreeMap, BTreeSet};

use warren_engine::Seat;

use super::worth::Worth;
use crate::combat::MAX_DEFENCE;
use crate::{Action, Battle, TerritoryId, View, odds};

/// The least chance to win that it attacks with, for a worthless territory and for a precious one.
const DARING: (f64, f64) = (0.6, 0.36);
/// The worth of a precious territory.
const PRECIOUS: f64 = 4.0;
/// The most placements of one plan, so that people are not kept waiting.
const MAX_PLACEMENTS: usize = 6;
/// The least that it trades a set for, unless it must.
const WORTHWHILE_SET: u32 = 8;

pub(crate) fn best<T>(scored: impl Iterator<Item = (f64, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

/// The attackers that make a conquest very likely.
fn enough_against(defenders: u32) -> u32 {
    (defenders.saturating_mul(8) / 5).saturating_add(2)
}

/// Funds the most rewarding conquests one after another, and leaves what is over with the first.
pub(crate) fn place(view: &View, seat: Seat, mut reserve: u32) -> Vec<Action> {
    let (worth, position) = (Worth::new(view, seat), view.position());
    let mut openings: Vec<(f64, TerritoryId, TerritoryId)> = Vec::new();
    for from in position.held_by(seat) {
        // Of two ways into a territory, the better has more to do afterwards, and armies there already.
        let base = worth.of_manning(from) / 10.0 + f64::from(position.spare(from).min(10)) / 20.0;
        openings.extend(position.enemies(from).map(|to| (worth.of_taking(to) + base, from, to)));
    }
    openings.sort_by(|a, b| b.0.total_cmp(&a.0));
    if view.options.move_in {
        // One army can then make conquest after conquest, and the larger it is the better it rolls.
        openings.truncate(1);
    }

    let mut added: BTreeMap<TerritoryId, u32> = BTreeMap::new();
    let mut needed: BTreeMap<TerritoryId, u32> = BTreeMap::new();
    let mut funded = BTreeSet::new();
    for &(_, from, to) in &openings {
        let room = added.len() < MAX_PLACEMENTS || added.contains_key(&from);
        if room && funded.insert(to) {
            let need = needed.entry(from).or_default();
            *need = need.saturating_add(enough_against(position.armies(to)));
            let there = position.spare(from).saturating_add(added.get(&from).copied().unwrap_or(0));
            let more = need.saturating_sub(there).min(reserve);
            if more > 0 {
                *added.entry(from).or_default() += more;
                reserve -= more;
            }
        }
    }
    if let Some(&(_, first, _)) = openings.first().filter(|_| reserve > 0) {
        *added.entry(first).or_default() += reserve;
    }
    added.into_iter().map(|(territory, armies)| Action::Place { territory, armies }).collect()
}

/// Sets pay more as the match goes on, so the first few are left to others.
pub(super) fn is_worth_trading(view: &View) -> bool {
    view.play.next_set >= Some(WORTHWHILE_SET)
}

pub(super) fn attack(view: &View, seat: Seat) -> Action {
    let worth = Worth::new(view, seat);
    best(assaults(&worth, seat)).or_else(|| fortify(&worth, seat)).unwrap_or(Action::EndTurn)
}

/// The assaults that are likely enough to win, each with its promise.
pub(crate) fn assaults(worth: &Worth<'_>, seat: Seat) -> impl Iterator<Item = (f64, Action)> {
    let position = worth.position();
    position.attacks(seat).filter_map(move |(from, to)| {
        let win = odds::quick_assault(position.spare(from), position.armies(to), MAX_DEFENCE).win;
        let gain = worth.of_taking(to);
        let least = DARING.0 + (DARING.1 - DARING.0) * (gain / PRECIOUS).min(1.0);
        (win >= least).then_some((win * gain, Action::Assault { from, to, keep: 1 }))
    })
}

/// Takes everything forward, unless home has far more to do. Then only what its conquests do not need goes.
pub(crate) fn move_in(view: &View, Battle { attacker, from, to, .. }: Battle) -> Action {
    let (worth, position) = (Worth::new(view, attacker), view.position());
    let (spare, home, ahead) = (position.spare(from), worth.of_manning(from), worth.of_manning(to));
    let armies = if 2.0 * ahead >= home {
        spare
    } else if ahead > 0.0 {
        position.enemies(from).map(|enemy| enough_against(position.armies(enemy))).fold(spare, u32::saturating_sub)
    } else {
        0
    };
    Action::MoveIn { armies }
}

/// Makes the one move that puts the most armies to better use.
fn fortify(worth: &Worth<'_>, seat: Seat) -> Option<Action> {
    let position = worth.position();
    let uses: Vec<f64> = position.board.ids().map(|id| worth.of_manning(id)).collect();
    let idle = |id: TerritoryId| position.spare(id) > 0 && (!position.is_front(id) || worth.at_stake(id) == 0.0);
    let moves = position.held_by(seat).filter(|&from| idle(from)).filter_map(|from| {
        let to = best(position.routes(from).ends().map(|to| (uses[to.index()], to)))?;
        let (armies, gain) = (position.spare(from), uses[to.index()] - 1.5 * uses[from.index()]);
        (gain > 0.0).then(|| (gain * f64::from(armies), Action::Fortify { from, to, armies }))
    });
    best(moves)
}
