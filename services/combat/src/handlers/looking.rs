//! Requests about a match as it stands. Each reads the head first, so none is answered from a stale cache.

use std::sync::Arc;

use warren_engine::{Entry, Json, Viewer};
use warren_protocol::combat::{Follow, Look, Sight, Trail};
use warren_protocol::frame::Snapshot;
use warren_protocol::matches::Query;
use warren_protocol::reasons::NO_SUCH_MATCH;
use warren_runtime::{Call, Outcome};

use crate::handlers::playing::give_seats_back;
use crate::{Combat, db};

/// The most missed events that come with a snapshot.
const MAX_MISSED: u64 = 1_000;
/// The most rows in one page of a trail.
const TRAIL_ROWS: usize = 2_000;

pub async fn look(combat: Arc<Combat>, call: Call, Look { id, viewer, since }: Look) -> Outcome<Sight> {
    let mut turn = combat.turn(&id).await;
    turn.current().await?;
    give_seats_back(&mut turn, &call.actor).await?;
    let live = turn.current().await?;
    let viewer = live.about.viewer_for(&call.actor, viewer, live.is_over())?;
    let (number, seq, view) = (live.played.inputs(), live.played.seq(viewer), live.played.view(viewer));
    let (progress, seed_hash) = (live.agenda.progress(combat.runtime.now()), live.seed.hash());
    drop(turn);

    let missed = since.map_or(0, |since| seq.saturating_sub(since));
    let events = combat.latest_events(&id, viewer, number, missed.min(MAX_MISSED) as usize).await?;
    let truncated = (events.len() as u64) < missed;
    // Read again, since nicknames change behind the cache.
    let key = id.clone();
    let about = combat.db.read(move |conn| db::matches::about(conn, &[key])).await?.pop().ok_or(NO_SUCH_MATCH)?;
    Ok(Sight { number, snapshot: Snapshot { id, viewer, about, seed_hash, seq, events, truncated, view, progress } })
}

pub async fn query(combat: Arc<Combat>, call: Call, Query { id, viewer, query }: Query) -> Outcome<Json> {
    let mut turn = combat.turn(&id).await;
    let live = turn.current().await?;
    let viewer = live.about.viewer_for(&call.actor, viewer, live.is_over())?;
    Ok(live.played.query(viewer, &query)?)
}

/// Served from the log alone: the match need not be in memory.
pub async fn follow(combat: Arc<Combat>, call: Call, Follow { id, after }: Follow) -> Outcome<Trail> {
    let head = combat.heads(vec![id.clone()]).await?.pop().ok_or(NO_SUCH_MATCH)?;
    head.summary.about.admit(&call.actor)?;
    let setup = if after == 0 { Some(combat.origin(&id).await?.setup) } else { None };
    let mut trail = Trail { about: head.summary.about, setup, events: Vec::new(), number: after, head: head.number };
    if after < head.number {
        for row in combat.db.read(move |conn| db::log::page(conn, &id, after, TRAIL_ROWS)).await? {
            trail.events.extend(serde_json::from_str::<Entry>(&row.entry)?.seen_by(Viewer::Spectator).cloned());
            trail.number += 1;
        }
    }
    Ok(trail)
}
