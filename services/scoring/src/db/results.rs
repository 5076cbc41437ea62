//! Finished matches, and counting them.

use std::collections::BTreeMap;

use diesel::prelude::*;
use warren_protocol::combat::Ended;
use warren_protocol::matches::Visibility;
use warren_protocol::scoring::MatchResult;
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::{Conn, both, column};

use super::{players, ratings, scoring_history as history, scoring_results as results, usage};
use crate::rating::{self, Record};
use crate::totals::{finishers, is_bot_account, is_rated};

const PAGE: usize = 50;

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
        players::add(conn, user, ended)?;
        let when = (history::user_id.eq(user.as_str()), history::ended_at.eq(ended.ended_at));
        let which = (history::match_id.eq(id), history::listed.eq(ended.about.visibility == Visibility::Public));
        diesel::insert_into(history::table).values((when, which)).execute(conn)?;
    }
    if is_rated(ended) {
        let changes = column::json(&rate(conn, ended, &users)?)?;
        diesel::update(results::table.find(id)).set(results::rating_changes.eq(changes)).execute(conn)?;
    }
    usage::add(conn, ended)
}

/// Moves the ratings of `users`, and returns each seat's change. One whose account is gone is rated as a newcomer.
fn rate(conn: &mut Conn, ended: &Ended, users: &[&UserId]) -> QueryResult<Vec<i64>> {
    let game = &ended.about.game;
    let (mut holders, mut seats) = (Vec::new(), Vec::new());
    for finisher in finishers(ended) {
        let user = finisher.player.user.as_ref().filter(|user| users.contains(user));
        let before: Option<Record> = user.map(|user| ratings::of(conn, user, game)).transpose()?.flatten();
        holders.push(user.map(|user| (user, is_bot_account(finisher.player))));
        seats.push((before.unwrap_or_default(), finisher.standing, finisher.won()));
    }
    let mut changes = Vec::new();
    for ((holder, (before, ..)), after) in holders.into_iter().zip(&seats).zip(rating::rate(&seats)) {
        holder.map(|(user, bot)| ratings::set(conn, user, game, bot, after)).transpose()?;
        changes.push(after.rating() - before.rating());
    }
    Ok(changes)
}

pub fn by_match(conn: &mut Conn, id: &MatchId) -> QueryResult<Option<MatchResult>> {
    Ok(load(conn, vec![id.to_string()])?.pop())
}

/// A page of a user's matches that ended before a moment, newest first.
pub fn history(conn: &mut Conn, user: &UserId, before: Millis, listed_only: bool) -> QueryResult<Vec<MatchResult>> {
    let theirs = || {
        let all = history::table.filter(history::user_id.eq(user.as_str())).into_boxed();
        if listed_only { all.filter(history::listed.eq(true)) } else { all }
    };
    let newest = theirs().filter(history::ended_at.lt(before)).order(history::ended_at.desc()).limit(PAGE as i64);
    let page: Vec<(Millis, String)> = newest.select((history::ended_at, history::match_id)).load(conn)?;
    // The next page starts before the last moment of this one, so this one must have all of that moment.
    let mut ids = match page.get(PAGE - 1) {
        Some((last, _)) => theirs().filter(history::ended_at.eq(*last)).select(history::match_id).load(conn)?,
        None => Vec::new(),
    };
    ids.extend(page.into_iter().map(|(_, id)| id));
    load(conn, ids)
}

/// Results, newest first, with their players' names as they are now.
fn load(conn: &mut Conn, ids: Vec<String>) -> QueryResult<Vec<MatchResult>> {
    let wanted = results::table.filter(results::match_id.eq_any(ids));
    let rows: Vec<(String, String)> = wanted.select((results::ended, results::rating_changes)).load(conn)?;
    let read = |(ended, changes): &(String, String)| {
        Ok(MatchResult { ended: column::from_json(ended)?, rating_changes: column::from_json(changes)? })
    };
    let mut found = rows.iter().map(read).collect::<QueryResult<Vec<_>>>()?;
    found.sort_by_key(|result| -result.ended.ended_at);

    let users = found.iter().flat_map(|result| &result.ended.about.players).filter_map(|player| player.user.as_ref());
    let names = players::names(conn, users.map(UserId::as_str).collect())?;
    for player in found.iter_mut().flat_map(|result| &mut result.ended.about.players) {
        player.name = player.user.as_ref().and_then(|user| names.get(user.as_str())).cloned();
        player.user.take_if(|_| player.name.is_none());
    }
    Ok(found)
}
