//! A service's own copy of part of each match, fed by the public events.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use warren_protocol::combat::{EventBatch, EventPage, GetEvents, Position, PublicCommit};
use warren_protocol::reasons::{NO_SUCH_EVENT, NO_SUCH_MATCH};
use warren_protocol::{Json, MatchId, Refusal};

use crate::{Call, Failure, FairPool, Outcome, Runtime, Share, SizedCache, blocking, decode};

/// What a service keeps of a match.
pub trait Projection: Send + Sized + 'static {
    type Setup: DeserializeOwned;
    type Event: DeserializeOwned;

    /// About how many bytes it takes.
    fn memory(&self) -> usize;
    fn new(setup: Self::Setup) -> Self;
    fn apply(&mut self, event: &Self::Event);
    /// Stands for `apply` at a notice of the server's, which has a number among the events but is not the game's.
    fn skip(&mut self) {}
}

/// A bounded cache of projections. Events keep it warm, but a read first pulls whatever is missing from combat, so
/// lost events and other replicas never make an answer lag. It writes nothing.
pub struct Follower<P> {
    runtime: Runtime,
    game: &'static str,
    cache: Mutex<SizedCache<MatchId, Slot<P>>>,
    /// A read may build a copy of its own, so this bounds memory too.
    reads: FairPool,
}

type Slot<P> = Arc<AsyncMutex<Option<Cached<P>>>>;
type Held<P> = OwnedMutexGuard<Option<Cached<P>>>;

struct Cached<P> {
    projection: P,
    /// The last commit applied.
    position: Position,
    /// The last event applied.
    seq: u64,
    bytes: usize,
}

impl<P: Projection> Follower<P> {
    /// Follows the matches of one game, keeping those that were read last, within `max_bytes`.
    pub fn start(runtime: &Runtime, game: &'static str, max_bytes: usize) -> Arc<Follower<P>> {
        let (cache, reads) = (Mutex::new(SizedCache::new(max_bytes)), FairPool::new("queries", 2));
        let follower = Arc::new(Follower { runtime: runtime.clone(), game, cache, reads });
        let (mut inbox, listener) = (runtime.bus().inbox(), follower.clone());
        runtime.background(async move {
            inbox.handle().bind(&EventBatch::topic(game)).await;
            while let Some(message) = inbox.recv().await {
                let receive =
                    |EventBatch { commits }| commits.into_iter().try_for_each(|commit| listener.receive(commit));
                if let Err(error) = decode(&message.body).and_then(receive) {
                    tracing::warn!(%error, "a commit could not be followed");
                }
            }
        });
        follower
    }

    /// Looks at a match, as it is now or as it was after event `at`, if the caller may see it.
    pub async fn read<T: Send + 'static>(
        &self,
        call: &Call,
        id: &MatchId,
        at: Option<u64>,
        look: impl FnOnce(&P) -> Result<T, Refusal> + Send + 'static,
    ) -> Outcome<T> {
        NO_SUCH_MATCH.unless(id.game() == self.game)?;
        let _permit = self.reads.enter(Share::of(call)).await?;
        let slot = match at {
            Some(_) => Slot::default(),
            None => self.cache.lock().get(id).cloned().unwrap_or_default(),
        };
        let held = catch_up(&self.runtime, call, id, at, slot.clone().lock_owned().await).await?;
        if let Some(copy) = held.as_ref().filter(|_| at.is_none()) {
            self.cache.lock().put(id.clone(), slot, copy.bytes);
        }
        blocking(move || look(&held.as_ref().ok_or(NO_SUCH_MATCH)?.projection)).await
    }

    /// Applies a commit to a cached match, unless someone is reading it. After a gap, the next read catches up.
    fn receive(&self, commit: PublicCommit) -> Result<(), serde_json::Error> {
        let Some(slot) = self.cache.lock().peek(&commit.id).cloned() else { return Ok(()) };
        let Ok(mut held) = slot.try_lock() else { return Ok(()) };
        let Some(mut copy) = held.take_if(|copy| copy.position == commit.parent) else { return Ok(()) };
        copy.apply(&commit.events, u64::MAX)?;
        copy.position = commit.position;
        *held = Some(copy);
        Ok(())
    }
}

/// Builds a projection from a match's log, up to event `at` if one is given, for a caller who may see the match.
/// Nothing is cached, and the bound on how many run at once is the caller's to set.
pub async fn replay<P: Projection>(runtime: &Runtime, call: &Call, id: &MatchId, at: Option<u64>) -> Outcome<P> {
    let mut held = catch_up(runtime, call, id, at, Slot::<P>::default().lock_owned().await).await?;
    Ok(held.take().ok_or(NO_SUCH_MATCH)?.projection)
}

/// Pulls from combat the events that a copy lacks, up to `at`.
async fn catch_up<P: Projection>(
    runtime: &Runtime,
    call: &Call,
    id: &MatchId,
    at: Option<u64>,
    mut held: Held<P>,
) -> Outcome<Held<P>> {
    let until = at.unwrap_or(u64::MAX);
    let mut head = None;
    loop {
        let after = held.as_ref().map(|copy| copy.position).unwrap_or_default();
        let page = runtime.call_for(call, &GetEvents { id: id.clone(), after }).await?;
        // Stop at the head as first seen, or reading a busy match might never end.
        let done = page.position.number >= page.head.min(*head.get_or_insert(page.head));
        if page.setup.is_some() || page.position != after {
            held = blocking(move || {
                *held = Some(Cached::extended(held.take(), &page, until)?);
                Ok::<_, Failure>(held)
            })
            .await?;
        }
        if done || held.as_ref().is_some_and(|copy| copy.seq == until) {
            break;
        }
    }
    match held.as_ref().map(|copy| copy.seq) {
        Some(last) if at.is_some_and(|at| at > last) => Err(NO_SUCH_EVENT.with("last", last).into()),
        _ => Ok(held),
    }
}

impl<P: Projection> Cached<P> {
    fn extended(copy: Option<Cached<P>>, page: &EventPage, until: u64) -> Outcome<Cached<P>> {
        let mut copy = match (copy, &page.setup) {
            (Some(copy), None) => copy,
            (_, Some(setup)) => {
                let projection = P::new(serde_json::from_str(setup.get())?);
                let bytes = projection.memory();
                Cached { projection, position: Position::default(), seq: 0, bytes }
            }
            (None, None) => return Err(Failure::bug("the first page of events came without its set-up")),
        };
        copy.apply(&page.events, until)?;
        copy.position = page.position;
        Ok(copy)
    }

    fn apply(&mut self, events: &[Json], until: u64) -> Result<(), serde_json::Error> {
        for event in events {
            if self.seq == until {
                break;
            }
            let event = event.get();
            if is_notice(event)? {
                self.projection.skip();
            } else {
                self.projection.apply(&serde_json::from_str(event)?);
            }
            self.seq += 1;
        }
        Ok(())
    }
}

fn is_notice(event: &str) -> Result<bool, serde_json::Error> {
    #[derive(Deserialize)]
    struct Tag<'a> {
        #[serde(rename = "type")]
        tag: &'a str,
    }
    Ok(event.contains("notice") && serde_json::from_str::<Tag>(event)?.tag == "notice")
}
