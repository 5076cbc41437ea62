//! Reading a log, a page at a time.

use warren_engine::{Entry, Json, Match, Origin, Viewer};
use warren_protocol::MatchId;
use warren_protocol::reasons::NO_SUCH_MATCH;
use warren_runtime::{Failure, Outcome, blocking};

use crate::db::log::Row;
use crate::{Combat, db};

const PAGE: usize = 500;
/// A page this short is quicker to apply in place than to hand to another thread.
const SHORT: usize = 8;
/// How far back to look for the events that a viewer has missed.
const MAX_MISSED_PAGES: usize = 10;

impl Combat {
    pub async fn origin(&self, id: &MatchId) -> Outcome<Origin> {
        let id = id.clone();
        let origin = self.db.read(move |conn| db::matches::origin(conn, &id)).await?.ok_or(NO_SUCH_MATCH)?;
        blocking(move || serde_json::from_str(&origin)).await
    }

    /// The match before its first input.
    pub async fn reopen(&self, id: &MatchId) -> Outcome<Match> {
        let (rules, origin) = (self.catalog.get(id.game())?, self.origin(id).await?);
        blocking(move || Match::open(rules, &origin).map_err(Failure::bug)).await
    }

    /// Gives each row after number `after` to `take`, until it returns false or the log ends.
    pub async fn fold<T: Send + 'static>(
        &self,
        id: &MatchId,
        mut after: u64,
        mut state: T,
        take: fn(&mut T, &Row) -> Outcome<bool>,
    ) -> Outcome<T> {
        loop {
            let key = id.clone();
            let rows = self.db.read(move |conn| db::log::page(conn, &key, after, PAGE)).await?;
            let count = rows.len();
            after += count as u64;
            let take_page = move || -> Outcome<(T, bool)> {
                for row in &rows {
                    if !take(&mut state, row)? {
                        return Ok((state, false));
                    }
                }
                Ok((state, count == PAGE))
            };
            let (taken, more) = if count <= SHORT { take_page()? } else { blocking(take_page).await? };
            if !more {
                return Ok(taken);
            }
            state = taken;
        }
    }

    /// The last `wanted` events that a viewer was told up to input `head`, or as many as are near enough.
    pub async fn latest_events(&self, id: &MatchId, viewer: Viewer, head: u64, wanted: usize) -> Outcome<Vec<Json>> {
        let (mut events, mut end) = (Vec::new(), head);
        for page in 0..MAX_MISSED_PAGES {
            if events.len() >= wanted || end == 0 {
                break;
            }
            // Usually only the last few rows are missed.
            let size = if page == 0 { wanted.min(PAGE) } else { PAGE }.min(end as usize);
            end -= size as u64;
            let key = id.clone();
            for row in self.db.read(move |conn| db::log::page(conn, &key, end, size)).await?.iter().rev() {
                events.extend(serde_json::from_str::<Entry>(&row.entry)?.seen_by(viewer).rev().cloned());
            }
        }
        events.truncate(wanted);
        events.reverse();
        Ok(events)
    }
}
