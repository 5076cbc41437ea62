//! Bringing a match into memory, and up to the end of its log.

use warren_engine::Match;
use warren_protocol::combat::Position;
use warren_protocol::reasons::{DAMAGED_MATCH, NO_SUCH_MATCH, UNAVAILABLE};
use warren_protocol::{MatchId, Millis};
use warren_runtime::{Failure, Outcome, blocking};

use crate::history::Stop;
use crate::live::Live;
use crate::{Combat, db};

impl Combat {
    /// The match as the log has it, from `cached` if the log follows on from that, or else from its snapshot or its origin.
    pub async fn bring_up_to_date(&self, id: &MatchId, cached: Option<Box<Live>>) -> Outcome<Box<Live>> {
        let mut rewound_at = 0;
        if let Some(cached) = cached {
            let had = cached.position();
            if let Some(live) = self.catch_up(cached).await? {
                return Ok(live);
            }
            rewound_at = self.note_rewind(id, had);
        }
        for use_snapshot in [true, false] {
            if let Some(mut live) = self.catch_up(self.open(id, use_snapshot).await?).await? {
                live.rewound_at = rewound_at;
                return Ok(live);
            }
        }
        Err(UNAVAILABLE.with("service", "database").into())
    }

    /// Tells the operator that a log no longer has the history that this replica `had`. Returns the time.
    pub fn note_rewind(&self, id: &MatchId, had: Position) -> Millis {
        metrics::counter!("warren_rewinds_total").increment(1);
        tracing::warn!(%id, inputs = had.number, "the database has gone back in time, and this match with it");
        self.runtime.now()
    }

    /// From its snapshot, if that is wanted and this version can read it.
    pub async fn open(&self, id: &MatchId, use_snapshot: bool) -> Outcome<Box<Live>> {
        let key = id.clone();
        let Some((about, snapshot)) = self.db.read(move |conn| db::matches::opening(conn, &key)).await? else {
            self.cache.forget(id);
            return Err(NO_SUCH_MATCH.into());
        };
        let (rules, origin) = (self.catalog.get(id.game())?, self.origin(id).await?);
        let open = move || {
            let restore = |snapshot: String| Live::restore(rules, about.clone(), origin.seed, &snapshot);
            match snapshot.filter(|_| use_snapshot).and_then(restore) {
                Some(live) => Ok(live),
                None => Match::open(rules, &origin).map(|played| Live::new(about, origin.seed, played)),
            }
        };
        blocking(move || open().map(Box::new).map_err(Failure::bug)).await
    }

    /// Gives nothing if the match's history is not the log's.
    async fn catch_up(&self, live: Box<Live>) -> Outcome<Option<Box<Live>>> {
        let (id, known) = (live.about.id.clone(), live.position());
        let (mut live, stop) = self.read_on(&id, known, live, |live, row| live.apply(row).map(|()| true)).await?;
        if stop == Stop::Rewound {
            return Ok(None);
        }
        // Before its first input a game need not have a view or a status.
        DAMAGED_MATCH.unless(live.played.inputs() > 0)?;
        if stop == Stop::Hole && !live.damaged {
            tracing::error!(%id, whole = live.played.inputs(), "a match's log has a hole; see `warren doctor`");
        }
        live.damaged = stop == Stop::Hole;
        Ok(Some(live))
    }
}
