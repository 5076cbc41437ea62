//! Passing commits to the sessions that watch their matches.
//!
//! A lost last commit leaves no gap for a session to notice. So a match is compared with its log whenever there is reason
//! to doubt that its sessions have all of it, and at no other time.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;
use warren_bus::InboxHandle;
use warren_protocol::MatchId;
use warren_protocol::combat::{GetHeads, Position};
use warren_runtime::{Outcome, Runtime, decode};

use crate::commit::Commit;
use crate::subscribers::{Signal, Subscribed, Subscriber, Topics};

const COMPARE_EVERY: Duration = Duration::from_secs(1);
const HEADS_AT_ONCE: usize = 200;

/// Where a log ended, at some moment after `asked_at`.
pub struct Head {
    pub id: MatchId,
    /// Nothing if there was no such match.
    pub position: Option<Position>,
    pub asked_at: Instant,
    /// Whether a clock is running that may have been given time back.
    pub clock_moved: bool,
}

/// Why a match is to be compared. A later reason covers the earlier ones.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// Combat has published this commit, which may yet arrive.
    Published(Position),
    Unknown,
    AfterOutage,
}

impl Doubt {
    pub fn unknown(after_outage: bool) -> Doubt {
        if after_outage { Doubt::AfterOutage } else { Doubt::Unknown }
    }
}

/// The matches that are watched here.
pub struct Matches {
    runtime: Runtime,
    /// Bound to each match's topic for as long as it is watched.
    inbox: InboxHandle,
    /// Each with the last commit that has arrived.
    topics: Topics<MatchId, Position>,
    doubts: Mutex<HashMap<MatchId, Doubt>>,
    /// Keeps a late unbinding from undoing a new binding.
    binding: tokio::sync::Mutex<()>,
}

impl Matches {
    pub fn start(runtime: &Runtime) -> Arc<Matches> {
        let mut inbox = runtime.bus().inbox();
        let (topics, doubts, binding) = Default::default();
        let matches = Arc::new(Matches { runtime: runtime.clone(), inbox: inbox.handle(), topics, doubts, binding });
        runtime.every("heads", COMPARE_EVERY, &matches, compare_heads);
        let receiver = matches.clone();
        runtime.background(async move {
            while let Some(message) = inbox.recv().await {
                match decode(&message.body) {
                    Ok(commit) => receiver.pass_on(Arc::new(commit)),
                    Err(error) => tracing::warn!(%error, "a commit could not be read"),
                }
            }
        });
        matches
    }

    fn pass_on(&self, commit: Arc<Commit>) {
        self.topics.with(&commit.id, |topic| {
            topic.note = commit.position;
            topic.send(&Signal::Commit(commit.clone()));
        });
    }

    /// Adds a subscriber. It hears nothing for sure until [`bind`](Self::bind) has returned.
    pub fn subscribe(self: &Arc<Self>, id: &MatchId, subscriber: &Arc<Subscriber>) -> Subscribed {
        self.topics.add(id, subscriber);
        let (matches, id, subscriber) = (self.clone(), id.clone(), subscriber.clone());
        Subscribed::until_dropped(move || {
            if matches.topics.remove(&id, &subscriber) {
                matches.runtime.background(matches.clone().bind(id));
            }
        })
    }

    /// Makes the broker's binding agree with whether anyone watches.
    pub async fn bind(self: Arc<Self>, id: MatchId) {
        let _one_at_a_time = self.binding.lock().await;
        match self.topics.with(&id, |_| ()) {
            Some(()) => self.inbox.bind(&id.topic()).await,
            None => self.inbox.unbind(&id.topic()).await,
        }
    }

    pub fn doubt(&self, id: &MatchId, doubt: Doubt) {
        if self.stands(id, doubt) {
            let mut doubts = self.doubts.lock();
            let known = doubts.entry(id.clone()).or_insert(doubt);
            if matches!((*known, doubt), (Doubt::Published(_), _) | (_, Doubt::AfterOutage)) {
                *known = doubt;
            }
        }
    }

    pub fn doubt_all(&self, doubt: Doubt) {
        self.topics.keys().iter().for_each(|id| self.doubt(id, doubt));
    }

    /// Whether the match is watched, and nothing has come that settles the doubt.
    fn stands(&self, id: &MatchId, doubt: Doubt) -> bool {
        self.topics.with(id, |topic| topic.note).is_some_and(|latest| match doubt {
            Doubt::Published(commit) => latest != commit && latest.number <= commit.number,
            Doubt::Unknown | Doubt::AfterOutage => true,
        })
    }
}

async fn compare_heads(matches: Arc<Matches>) -> Outcome<()> {
    let doubts = std::mem::take(&mut *matches.doubts.lock());
    let mut doubts: Vec<_> = doubts.into_iter().filter(|(id, doubt)| matches.stands(id, *doubt)).collect();
    while !doubts.is_empty() {
        let (page, asked_at) = (doubts.split_off(doubts.len().saturating_sub(HEADS_AT_ONCE)), Instant::now());
        let asked = GetHeads { matches: page.iter().map(|(id, _)| id.clone()).collect() };
        let heads = matches.runtime.call(&asked).await.inspect_err(|_| {
            doubts.iter().chain(&page).for_each(|(id, doubt)| matches.doubt(id, *doubt));
        })?;
        let heads: HashMap<_, _> = heads.heads.iter().map(|head| (&head.summary.about.id, head)).collect();
        for (id, doubt) in page {
            let head = heads.get(&id);
            let has_clock = head.is_some_and(|it| it.summary.progress.prompts.iter().any(|it| it.left_ms.is_some()));
            let clock_moved = has_clock && matches!(doubt, Doubt::AfterOutage);
            let signal = Head { id: id.clone(), position: head.map(|head| head.position), asked_at, clock_moved };
            matches.topics.with(&id, |topic| topic.send(&Signal::Head(Arc::new(signal))));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tokio::time::sleep;
    use warren_bus::Bus;
    use warren_protocol::Route;
    use warren_protocol::combat::Heads;
    use warren_runtime::Router;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_log_is_asked_only_about_a_watched_match_whose_commit_has_not_arrived() {
        let (runtime, asked) = (Runtime::new(Bus::in_process()), Arc::new(Mutex::new(Vec::new())));
        let combat = async |asked: Arc<Mutex<Vec<_>>>, _, GetHeads { matches }| {
            asked.lock().extend(matches);
            Ok(Heads { heads: Vec::new() })
        };
        Router::new(asked.clone()).on(combat).serve(&runtime, [Route::Combat]);
        let (matches, (subscriber, _signals)) = (Matches::start(&runtime), Subscriber::new());
        let [idle, arrived, lost, unwatched] = [(); 4].map(|()| MatchId::random("any"));
        let _watched = [&idle, &arrived, &lost].map(|id| matches.subscribe(id, &subscriber));
        matches.clone().bind(arrived.clone()).await;

        let (parent, position) = (Position::default(), Position { number: 1, stamp: 7 });
        sleep(COMPARE_EVERY / 2).await;
        [&arrived, &lost, &unwatched].into_iter().for_each(|id| matches.doubt(id, Doubt::Published(position)));
        let commit = json!({"match": arrived, "position": position, "parent": parent, "progress": {}, "changes": []});
        runtime.publish(arrived.topic(), &commit).await;
        sleep(Duration::from_secs(600)).await;
        assert_eq!(*asked.lock(), [lost]);
    }
}
