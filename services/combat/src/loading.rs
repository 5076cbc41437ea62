//! Bringing a match into memory, and up to the end of its log.

use warren_engine::Match;
use warren_protocol::combat::Position;
use warren_protocol::reasons::{DAMAGED_MATCH, NO_SUCH_MATCH, UNAVAILABLE};
use warren_protocol::{MatchId, UserId};
use warren_runtime::{Failure, Outcome, Permit, Share, blocking};

use crate::bots::sponsor;
use crate::history::Stop;
use crate::loaded_match::LoadedMatch;
use crate::{Combat, db};

/// A match with a longer set-up takes megabytes, and many milliseconds to open.
const LARGE_SETUP_BYTES: usize = 64 << 10;

impl Combat {
    /// The match as the log has it, from `cached` if the log follows on from that, or else from its checkpoint or its origin.
    pub async fn bring_up_to_date(&self, id: &MatchId, cached: Option<Box<LoadedMatch>>) -> Outcome<Box<LoadedMatch>> {
        let had = cached.as_ref().map(|cached| cached.position());
        if let Some(cached) = cached
            && let Some(loaded) = self.catch_up(cached).await?
        {
            return Ok(loaded);
        }
        had.inspect(|&had| self.note_rewind(id, had));
        for use_checkpoint in [true, false] {
            let (opened, _permit) = self.open(id, use_checkpoint).await?;
            if let Some(mut loaded) = self.catch_up(opened).await? {
                loaded.rewound = had.is_some();
                loaded.measure();
                return Ok(loaded);
            }
        }
        Err(UNAVAILABLE.with("service", "database").into())
    }

    /// Tells the operator and the gateways that a log no longer has the history that this replica `had`.
    pub fn note_rewind(&self, id: &MatchId, had: Position) {
        metrics::counter!("warren_rewinds_total").increment(1);
        tracing::warn!(%id, inputs = had.number, "the database has gone back in time, and this match with it");
        self.runtime.doubt(id);
    }

    /// Large matches are opened a few at a time, so that memory for them is bounded before they are in the cache.
    pub async fn wait_if_large(&self, setup_bytes: usize, user: Option<&UserId>) -> Outcome<Option<Permit>> {
        if setup_bytes <= LARGE_SETUP_BYTES {
            return Ok(None);
        }
        Ok(Some(self.pools.large_matches.enter_with(Share::for_user(user), setup_bytes).await?))
    }

    /// From its checkpoint, if that is wanted and this version can read it. A large match comes with its permit.
    pub async fn open(&self, id: &MatchId, use_checkpoint: bool) -> Outcome<(Box<LoadedMatch>, Option<Permit>)> {
        let key = id.clone();
        let read = move |conn: &mut _| {
            Ok(db::matches::about(conn, &key)?
                .zip(db::matches::origin(conn, &key)?)
                .zip(db::matches::log_id(conn, &key)?))
        };
        let Some(((about, origin), log_id)) = self.db.read(read).await? else {
            self.cache.forget(id);
            return Err(NO_SUCH_MATCH.into());
        };
        let (rules, setup_bytes, key) = (self.catalog.get(id.game())?, origin.bytes(), id.clone());
        let permit = self.wait_if_large(setup_bytes, sponsor(&about.players)).await?;
        let checkpoint =
            self.db.read(move |conn| db::matches::checkpoint(conn, &key)).await?.filter(|_| use_checkpoint);
        let open = move || {
            let origin = origin.parse(rules)?;
            let new = |played| LoadedMatch::new(about.clone(), log_id, played, setup_bytes);
            Ok::<_, Failure>(Box::new(
                match checkpoint.and_then(|it| LoadedMatch::restore(rules, origin.seed, &it, new)) {
                    Some(loaded) => loaded,
                    None => new(Match::open(rules, &origin).map_err(Failure::bug)?),
                },
            ))
        };
        Ok((blocking(open).await?, permit))
    }

    /// Gives nothing if the match's history is not the log's.
    async fn catch_up(&self, loaded: Box<LoadedMatch>) -> Outcome<Option<Box<LoadedMatch>>> {
        let (id, known) = (loaded.about.id.clone(), loaded.position());
        let (mut loaded, stop) =
            self.read_on(&id, known, loaded, |loaded, row| loaded.apply(row).map(|()| true)).await?;
        if stop == Stop::Rewound {
            return Ok(None);
        }
        // Before its first input a game need not have a view or a status.
        DAMAGED_MATCH.unless(loaded.played.inputs() > 0)?;
        if stop == Stop::Hole && !loaded.damaged {
            tracing::error!(%id, whole = loaded.played.inputs(), "a match's log has a hole; see `warren doctor`");
        }
        loaded.damaged = stop == Stop::Hole;
        Ok(Some(loaded))
    }
}
