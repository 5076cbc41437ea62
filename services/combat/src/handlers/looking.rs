//! Requests about a match as it stands. Each reads the head first, so none is answered from a stale cache.

use std::sync::Arc;

use warren_engine::{Entry, Json, Viewer};
use warren_protocol::combat::{EventPage, GetEvents, GetSnapshot, Position, SnapshotAt};
use warren_protocol::frame::Snapshot;
use warren_protocol::matches::Query;
use warren_protocol::reasons::NO_SUCH_MATCH;
use warren_runtime::{Call, Outcome, Share, aside};

use crate::handlers::playing::note_arrival;
use crate::{Combat, db};

/// The most missed events that come with a snapshot.
const MAX_MISSED: u64 = 1_000;
/// The most rows in one page of events.
const PAGE_ROWS: usize = 2_000;

pub async fn look(
    combat: Arc<Combat>,
    call: Call,
    GetSnapshot { id, viewer, since, mark, known }: GetSnapshot,
) -> Outcome<SnapshotAt> {
    let permit = combat.pools.queries.enter(Share::of(&call)).await?;
    let mut locked = combat.lock(&id).await;
    locked.current().await?;
    note_arrival(&mut locked, &call.actor).await?;
    let loaded = locked.current().await?;
    let viewer = loaded.about.viewer_for(&call.actor, viewer, loaded.is_over())?;
    let (position, seq, view) =
        (loaded.position(), loaded.played.seq(viewer), loaded.aside_if_large(|| loaded.played.view(viewer)));
    let time = combat.clock(id.game())?.time().await?;
    let (progress, seed_hash, damaged) = (loaded.agenda.progress(time), loaded.played.seed().hash(), loaded.damaged);
    drop(locked);

    let (key, known) = (id.clone(), known.unwrap_or_default());
    // `about` is read again, since nicknames change behind the cache.
    let read = move |conn: &mut _| Ok((db::log::has(conn, &key, known)?, db::matches::about(conn, &key)?));
    let (follows_on, about) = combat.db.read(read).await?;
    let about = about.ok_or(NO_SUCH_MATCH)?;
    let latest = |count: u64| combat.latest_events(&id, viewer, position.number, count.min(MAX_MISSED + 1) as usize);
    let mut missed = since.map_or(0, |since| seq.saturating_sub(since));
    // One more than was missed reaches the client's own last event.
    let mut told = latest(missed + 1).await?;
    let marks = mark.filter(|_| since.is_some()).zip(told.get(missed as usize).map(|(input, _)| input.mark()));
    let rewound = !follows_on
        || known.number > position.number
        || since.is_some_and(|since| since > seq)
        || marks.is_some_and(|(theirs, ours)| theirs != ours);
    if rewound {
        (missed, told) = (seq, latest(seq).await?);
    }
    let mark = told.first().map(|(input, _)| input.mark());
    told.truncate(missed.min(MAX_MISSED) as usize);
    let events: Vec<Json> = told.into_iter().rev().map(|(_, event)| event).collect();
    let truncated = (events.len() as u64) < missed;
    drop(permit);
    combat.keep_secrets(&call.actor, &about, viewer).await?;
    let snapshot =
        Snapshot { id, viewer, about, seed_hash, seq, mark, events, truncated, rewound, damaged, view, progress };
    Ok(SnapshotAt { position, snapshot })
}

pub async fn query(combat: Arc<Combat>, call: Call, Query { id, viewer, query }: Query) -> Outcome<Json> {
    let permit = combat.pools.queries.enter(Share::of(&call)).await?;
    let mut locked = combat.lock(&id).await;
    let loaded = locked.current().await?;
    let viewer = loaded.about.viewer_for(&call.actor, viewer, loaded.is_over())?;
    let (about, answer) = (loaded.about.clone(), aside(|| loaded.played.query(viewer, &query)));
    drop((locked, permit));
    combat.keep_secrets(&call.actor, &about, viewer).await?;
    Ok(answer?)
}

/// Served from the log alone: the match need not be in memory.
pub async fn follow(combat: Arc<Combat>, call: Call, GetEvents { id, after }: GetEvents) -> Outcome<EventPage> {
    let head = combat.heads(vec![id.clone()]).await?.pop().ok_or(NO_SUCH_MATCH)?;
    head.summary.about.admit(&call.actor)?;
    let (key, latest) = (id.clone(), head.position);
    let read = move |conn: &mut _| match db::log::page_after(conn, &key, after, PAGE_ROWS)? {
        Some(rows) => Ok((after, rows)),
        None => Ok((Position::default(), db::log::page(conn, &key, 0, PAGE_ROWS)?)),
    };
    let (position, rows) = if after == latest { (after, Vec::new()) } else { combat.db.read(read).await? };
    let setup = if position.number == 0 { Some(combat.origin(&id).await?.setup) } else { None };
    let whole = rows.iter().zip(position.number + 1..).take_while(|(row, number)| row.position().number == *number);
    let mut page = EventPage { about: head.summary.about, setup, events: Vec::new(), position, head: latest.number };
    for (row, _) in whole {
        page.events.extend(serde_json::from_str::<Entry>(&row.entry)?.seen_by(Viewer::Spectator).cloned());
        page.position = row.position();
    }
    // Only a full page has more after it. Any other has met the end of the log, or a hole.
    if page.position.number < position.number + PAGE_ROWS as u64 {
        page.head = page.position.number;
    }
    Ok(page)
}
