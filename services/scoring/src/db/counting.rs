//! Counting a finished match.

use std::collections::BTreeMap;

use diesel::prelude::*;
use warren_protocol::combat::Ended;
use warren_protocol::matches::Visibility;
use warren_protocol::{Millis, UserId};
use warren_store::{Conn, both, column};

use super::{pairs, players, ratings, scoring_history as history, scoring_results as results, trends, usage};
use crate::rating::{self, Entrant};
use crate::totals::{finishers, is_bot_account, is_rated};

/// Counts a match, unless it has been counted. Must be one transaction.
pub fn count(conn: &mut Conn, ended: &Ended, now: Millis) -> QueryResult<()> {
    let (id, mut nameless) = (ended.about.id.as_str(), ended.clone());
    nameless.about.players.iter_mut().for_each(|player| player.name = None);
    let row = (results::match_id.eq(id), results::ended.eq(column::json(&nameless)?), results::rating_changes.eq("[]"));
    if both!(conn, |c| diesel::insert_into(results::table).values(row).on_conflict_do_nothing().execute(c))? == 0 {
        return Ok(());
    }

    let named = ended.about.players.iter().filter_map(|player| Some((player.user.as_ref()?, player.name.as_deref())));
    let mut users = Vec::new();
    for (user, name) in named.collect::<BTreeMap<_, _>>() {
        users.extend(players::lock(conn, user, name, now)?.then_some(user));
    }
    for user in &users {
        let when = (history::user_id.eq(user.as_str()), history::ended_at.eq(ended.ended_at));
        let which = (history::match_id.eq(id), history::listed.eq(ended.about.visibility == Visibility::Public));
        diesel::insert_into(history::table).values((when, which)).execute(conn)?;
        if !ended.void && !ended.result.practice {
            players::add(conn, user, ended)?;
            trends::add_shared(conn, user, &users, ended)?;
        }
    }
    if is_rated(ended) {
        rate(conn, ended, &users)?;
    }
    if ended.result.practice { Ok(()) } else { usage::add(conn, ended) }
}

/// Pays `users`, and notes on the result what each seat got. One whose account is gone is rated as a newcomer.
fn rate(conn: &mut Conn, ended: &Ended, users: &[&UserId]) -> QueryResult<()> {
    let (game, finishers) = (&ended.about.game, finishers(ended));
    let holders: Vec<Option<&UserId>> =
        finishers.iter().map(|it| it.player.user.as_ref().filter(|user| users.contains(user))).collect();
    let mut entrants = Vec::new();
    for (finisher, holder) in finishers.into_iter().zip(&holders) {
        let (record, pairs) = match holder {
            Some(user) => (ratings::of(conn, user, game)?, pairs::of(conn, user, game, &holders)?),
            None => (None, vec![Default::default(); holders.len()]),
        };
        entrants.push(Entrant { finisher, record: record.unwrap_or_default(), pairs });
    }

    let (mut changes, mut payouts) = (Vec::new(), Vec::new());
    for (before, holder) in entrants.iter().zip(&holders) {
        let (after, payout) = rating::rate(before, &entrants, ended);
        changes.push(after.record.rating() - before.record.rating());
        payouts.push(payout);
        let Some(user) = holder else { continue };
        ratings::set(conn, user, game, is_bot_account(before.finisher.player), after.record)?;
        pairs::set(conn, user, game, &holders, &after.pairs)?;
        if after.record.matches > before.record.matches {
            trends::add_rated(conn, user, ended)?;
        }
    }
    if payouts.iter().all(|payout| payout.reduced.is_none()) {
        payouts.clear();
    }
    let paid = (results::rating_changes.eq(column::json(&changes)?), results::payouts.eq(column::json(&payouts)?));
    diesel::update(results::table.find(ended.about.id.as_str())).set(paid).execute(conn).map(drop)
}
