//! Each player's name, and their totals over all matches.

use std::collections::HashMap;

use diesel::prelude::*;
use warren_protocol::accounts::UserChanged;
use warren_protocol::combat::Ended;
use warren_protocol::scoring::GameStats;
use warren_protocol::{Millis, UserId};
use warren_runtime::Call;
use warren_store::{Conn, both, column};

use super::{
    ratings, scoring_history, scoring_pairs, scoring_players as players, scoring_rated_history, scoring_ratings,
    scoring_shared_history, scoring_totals as totals,
};
use crate::totals::PlayerTotals;

/// Locks a player, who is noted under `name` if they are new. Says whether their account still exists.
pub fn lock(conn: &mut Conn, user: &UserId, name: Option<&str>, now: Millis) -> QueryResult<bool> {
    let row = (players::user_id.eq(user.as_str()), players::name.eq(name), players::changed_at.eq(now));
    let known: Option<String> = both!(conn, |c| {
        let upsert = diesel::insert_into(players::table).values(row).on_conflict(players::user_id).do_update();
        upsert.set(players::changed_at.eq(now)).returning(players::name).get_result(c)
    })?;
    Ok(known.is_some())
}

/// Follows a change of name, a ban or its end, or the deletion of an account, after which nothing changes it.
pub fn change(conn: &mut Conn, call: &Call, change: &UserChanged, now: Millis) -> QueryResult<()> {
    let UserChanged { user, name, banned, .. } = change;
    let (id, name, number) = (user.as_str(), name.as_deref(), call.id as i64);
    if lock(conn, user, name, now)? {
        let is_newer = players::sender.ne(&call.sender).or(players::number.le(number));
        let request = (players::sender.eq(&call.sender), players::number.eq(number));
        let state = (players::name.eq(name), players::banned.eq(banned));
        diesel::update(players::table.find(id).filter(is_newer)).set((request, state)).execute(conn)?;
    }
    if name.is_none() {
        diesel::delete(totals::table.filter(totals::user_id.eq(id))).execute(conn)?;
        diesel::delete(scoring_ratings::table.filter(scoring_ratings::user_id.eq(id))).execute(conn)?;
        diesel::delete(scoring_history::table.filter(scoring_history::user_id.eq(id))).execute(conn)?;
        diesel::delete(scoring_pairs::table.filter(scoring_pairs::user_id.eq(id))).execute(conn)?;
        diesel::delete(scoring_rated_history::table.filter(scoring_rated_history::user_id.eq(id))).execute(conn)?;
        diesel::delete(scoring_shared_history::table.filter(scoring_shared_history::user_id.eq(id))).execute(conn)?;
    }
    Ok(())
}

/// The names of those of these users who still exist, by id.
pub fn names(conn: &mut Conn, users: Vec<&str>) -> QueryResult<HashMap<String, String>> {
    let named = players::table.filter(players::user_id.eq_any(users).and(players::name.is_not_null()));
    Ok(named.select((players::user_id, players::name.assume_not_null())).load(conn)?.into_iter().collect())
}

pub fn forget_deleted(conn: &mut Conn, before: Millis) -> QueryResult<()> {
    diesel::delete(players::table.filter(players::name.is_null().and(players::changed_at.lt(before)))).execute(conn)?;
    Ok(())
}

/// Adds a match to the totals of a player who is locked.
pub fn add(conn: &mut Conn, user: &UserId, ended: &Ended) -> QueryResult<()> {
    let (id, game) = (user.as_str(), &ended.about.game);
    let stored: Option<String> = totals::table.find((id, game)).select(totals::totals).first(conn).optional()?;
    let mut sums: PlayerTotals = column::from_json(stored.as_deref().unwrap_or("{}"))?;
    sums.add(user, ended);
    let sums = column::json(&sums)?;
    let row = (totals::user_id.eq(id), totals::game.eq(game), totals::totals.eq(&sums));
    both!(conn, |c| {
        let upsert = diesel::insert_into(totals::table).values(row).on_conflict((totals::user_id, totals::game));
        upsert.do_update().set(totals::totals.eq(&sums)).execute(c).map(drop)
    })
}

pub fn stats(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<GameStats>> {
    let theirs = totals::table.filter(totals::user_id.eq(user.as_str())).order(totals::game);
    let rows: Vec<(String, String)> = theirs.select((totals::game, totals::totals)).load(conn)?;
    let shown = |(game, sums): (String, String)| {
        let rated = ratings::of(conn, user, &game)?;
        Ok(column::from_json::<PlayerTotals>(&sums)?.shown(game, rated))
    };
    rows.into_iter().map(shown).collect()
}
