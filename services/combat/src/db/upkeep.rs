//! Pulses, overdue matches, the outbox, and forgetting.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use warren_protocol::combat::Position;
use warren_protocol::{MatchId, Millis};
use warren_store::Conn;

use super::combat_orphans as orphans;
use super::log::{has, is_head};
use super::{
    combat_imports as imports, combat_origins as origins, combat_seats as seats, combat_snapshots as snapshots,
};
use super::{combat_log as log, combat_matches as matches, combat_outbox as outbox, combat_pulses as pulses, parse};
use crate::clocks::Beat;

/// Stores a pulse. If the one before is more than `gap` old, an outage has just ended.
pub fn beat(conn: &mut Conn, game: &str, now: Millis, gap: Millis) -> QueryResult<Beat> {
    diesel::sql_query(
        "INSERT INTO combat_pulses (game, at, since) VALUES ($1, $2, $2) ON CONFLICT (game) DO UPDATE
         SET since = CASE WHEN excluded.at - combat_pulses.at > $3 THEN excluded.at ELSE combat_pulses.since END,
             at = excluded.at
         WHERE excluded.at > combat_pulses.at",
    )
    .bind::<Text, _>(game)
    .bind::<BigInt, _>(now)
    .bind::<BigInt, _>(gap)
    .execute(conn)?;
    latest_beat(conn, game)
}

/// Commits a write that changes nothing. Like a move, it waits for the disk and for a synchronous standby.
pub fn touch(conn: &mut Conn, game: &str) -> QueryResult<()> {
    diesel::update(pulses::table.find(game)).set(pulses::at.eq(pulses::at)).execute(conn).map(drop)
}

fn latest_beat(conn: &mut Conn, game: &str) -> QueryResult<Beat> {
    let row = pulses::table.find(game).select((pulses::at, pulses::since)).first(conn).optional()?;
    Ok(row.map(|(at, since)| Beat { at, since }).unwrap_or_default())
}

/// Each game's beat.
type Beats = Vec<(String, Beat)>;

/// The live matches that were due by `moment`, or have been waiting since before an outage.
pub fn overdue(conn: &mut Conn, games: &[String], moment: Millis) -> QueryResult<(Beats, Vec<MatchId>)> {
    let (mut beats, mut ids) = (Vec::new(), Vec::new());
    for game in games {
        let beat = latest_beat(conn, game)?;
        beats.push((game.clone(), beat));
        let found: Vec<String> = matches::table
            .inner_join(log::table.on(log::match_id.eq(matches::id).and(is_head())))
            .filter(matches::game.eq(game).and(matches::ended_at.is_null()))
            .filter(log::due.le(moment).or(log::due.is_not_null().and(log::at.lt(beat.since))))
            .select(matches::id)
            .load(conn)?;
        ids.extend(found.iter().map(|id| parse(id)).collect::<Result<Vec<MatchId>, _>>()?);
    }
    Ok((beats, ids))
}

/// Marks a match as ended and fills the outbox, once, if the log still has its `last` input.
pub fn record_ending(
    conn: &mut Conn,
    id: &MatchId,
    last: Position,
    at: Millis,
    listeners: &[String],
) -> QueryResult<()> {
    let open = matches::table.find(id.as_str()).filter(matches::ended_at.is_null());
    if has(conn, id, last)? && diesel::update(open).set(matches::ended_at.eq(at)).execute(conn)? == 1 {
        for listener in listeners {
            let letter = (outbox::listener.eq(listener), outbox::match_id.eq(id.as_str()));
            diesel::insert_into(outbox::table).values(letter).execute(conn)?;
        }
    }
    Ok(())
}

pub fn unheard(conn: &mut Conn, listener: &str) -> QueryResult<Vec<MatchId>> {
    let waiting = outbox::table.filter(outbox::listener.eq(listener)).select(outbox::match_id).limit(32);
    waiting.load::<String>(conn)?.iter().map(|id| parse(id)).collect()
}

pub fn heard(conn: &mut Conn, listener: &str, id: &MatchId) -> QueryResult<()> {
    diesel::delete(outbox::table.find((listener, id.as_str()))).execute(conn).map(drop)
}

/// Deletes a match that ended before `limit` and whose end everyone has heard of. Says false if there is none.
pub fn forget_one(conn: &mut Conn, limit: Millis) -> QueryResult<bool> {
    // The start has an index, and comes before the end.
    let old = matches::table.filter(matches::started_at.lt(limit).and(matches::ended_at.lt(limit)));
    let heard = old.filter(matches::id.ne_all(outbox::table.select(outbox::match_id)));
    let Some(id) = heard.select(matches::id).first::<String>(conn).optional()? else { return Ok(false) };
    forget(conn, &id).map(|()| true)
}

/// Deletes all there is of a match.
pub fn forget(conn: &mut Conn, id: &str) -> QueryResult<()> {
    diesel::delete(imports::table.find(id)).execute(conn)?;
    diesel::delete(matches::table.find(id)).execute(conn)?;
    diesel::delete(origins::table.find(id)).execute(conn)?;
    diesel::delete(snapshots::table.find(id)).execute(conn)?;
    diesel::delete(orphans::table.filter(orphans::match_id.eq(id))).execute(conn)?;
    diesel::delete(seats::table.filter(seats::match_id.eq(id))).execute(conn)?;
    diesel::delete(log::table.filter(log::match_id.eq(id))).execute(conn).map(drop)
}
