//! Deleting matches.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use warren_protocol::Millis;
use warren_store::Conn;

use super::{SETUPS, combat_imports as imports, combat_log as log, combat_matches as matches};
use super::{combat_origins as origins, combat_orphans as orphans, combat_outbox as outbox};
use super::{combat_seats as seats, combat_snapshots as snapshots, combat_sources as sources};

/// Deletes a match that ended before `limit` and whose end everyone has heard of. Says false if there is none.
pub fn forget_one(conn: &mut Conn, limit: Millis) -> QueryResult<bool> {
    let old = matches::table.filter(matches::ended_at.lt(limit)).order(matches::ended_at);
    let heard = old.filter(not(exists(outbox::table.filter(outbox::match_id.eq(matches::id)))));
    let Some(id) = heard.select(matches::id).first::<String>(conn).optional()? else { return Ok(false) };
    forget(conn, &id).map(|()| true)
}

/// Deletes all there is of a match that is over.
pub fn forget(conn: &mut Conn, id: &str) -> QueryResult<()> {
    diesel::delete(imports::table.find(id)).execute(conn)?;
    diesel::delete(sources::table.find(id)).execute(conn)?;
    let logs: Vec<i64> = diesel::delete(matches::table.find(id)).returning(matches::log_id).load(conn)?;
    let setups: Vec<Option<String>> = diesel::delete(origins::table.find(id)).returning(origins::hash).load(conn)?;
    diesel::delete(snapshots::table.find(id)).execute(conn)?;
    diesel::delete(orphans::table.filter(orphans::match_id.eq(id))).execute(conn)?;
    diesel::delete(seats::table.filter(seats::match_id.eq(id))).execute(conn)?;
    diesel::delete(log::table.filter(log::log_id.eq_any(logs))).execute(conn)?;
    setups.iter().flatten().try_for_each(|hash| SETUPS.release(conn, hash))
}
