//! Finished matches, as they were counted.

use diesel::prelude::*;
use warren_protocol::scoring::MatchResult;
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::{Conn, column};

use super::{players, scoring_history as history, scoring_results as results};

const PAGE: usize = 50;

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
pub fn load(conn: &mut Conn, ids: Vec<String>) -> QueryResult<Vec<MatchResult>> {
    let wanted = results::table.filter(results::match_id.eq_any(ids));
    let rows: Vec<(String, String, String)> =
        wanted.select((results::ended, results::rating_changes, results::payouts)).load(conn)?;
    let read = |(ended, changes, payouts): &(String, String, String)| {
        let (ended, rating_changes) = (column::from_json(ended)?, column::from_json(changes)?);
        Ok(MatchResult { ended, rating_changes, payouts: column::from_json(payouts)? })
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
