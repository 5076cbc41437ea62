//! Matches that were played on from another: where each came from, and how much of the other's log it has copied.

use diesel::prelude::*;
use warren_protocol::matches::Source;
use warren_protocol::{MatchId, Millis, UserId};
use warren_store::Conn;

use super::{combat_seats as seats, combat_sources as sources};

pub fn add(conn: &mut Conn, id: &MatchId, source: &Source, bytes: usize) -> QueryResult<()> {
    let values = (
        sources::match_id.eq(id.as_str()),
        sources::source.eq(source.id.as_str()),
        sources::event.eq(source.at as i64),
        sources::bytes.eq(bytes as i64),
    );
    diesel::insert_into(sources::table).values(values).execute(conn).map(drop)
}

/// How many bytes have been copied for the matches that a user has started since a moment.
pub fn copied_for(conn: &mut Conn, user: &UserId, since: Millis) -> QueryResult<usize> {
    let theirs = seats::table.filter(seats::user_id.eq(user.as_str()).and(seats::started_at.gt(since)));
    let copies = sources::table.filter(sources::match_id.eq_any(theirs.select(seats::match_id)));
    Ok(copies.select(sources::bytes).load::<i64>(conn)?.into_iter().sum::<i64>() as usize)
}
