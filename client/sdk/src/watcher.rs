//! One viewer's copy of a match, kept up to date.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::broadcast::Receiver;
use tokio::time::{Instant, timeout_at};
use warren_protocol::frame::{Frame, Snapshot, Update};
use warren_protocol::matches::{Accepted, Act, MatchInfo, Progress, PromptState, Query, Stir};
use warren_protocol::session::{Unwatch, Watch};
use warren_protocol::{Json, MatchId, Viewer, random_id};

use crate::driver::Incoming;
use crate::{Client, Error};

/// How long an accepted move may take to show, before the server is asked whether it still has it.
const SHOWN_WITHIN: Duration = Duration::from_secs(1);

/// A match as one viewer knows it. It moves on only in [`Watcher::next`] and the methods built on it.
pub struct Watcher {
    client: Client,
    _guard: WatchGuard,
    incoming: Receiver<Incoming>,
    /// Frames were missed, and no snapshot has been asked for since.
    lost: bool,
    pub viewer: Viewer,
    pub about: MatchInfo,
    /// The hash of the match's seed, as first seen.
    pub seed_hash: String,
    /// The number that this watcher mixed into the dice, if it was the first to for its seat.
    pub stirred: Option<String>,
    /// The number of the latest event.
    pub seq: u64,
    mark: Option<String>,
    /// How often the server has lost events that this watcher had, so that its view went back.
    pub rewinds: u32,
    pub view: Value,
    pub progress: Progress,
}

/// A connection may watch only so many matches, so it gives one up when its last watcher is dropped.
struct WatchGuard(Client, MatchId);

impl WatchGuard {
    fn new(client: &Client, id: &MatchId) -> WatchGuard {
        *client.watched.lock().entry(id.clone()).or_default() += 1;
        WatchGuard(client.clone(), id.clone())
    }
}

impl Drop for WatchGuard {
    fn drop(&mut self) {
        let WatchGuard(client, id) = self;
        let mut watched = client.watched.lock();
        if let Some(others) = watched.remove(id).map(|count| count - 1).filter(|&others| others > 0) {
            watched.insert(id.clone(), others);
        } else {
            client.send_unawaited(&Unwatch { id: id.clone() });
        }
    }
}

/// Gives the seat's number for the dice. It is drawn only now, when the snapshot has bound the server to its seed.
async fn stir(client: &Client, snapshot: &Snapshot) -> Result<Option<String>, Error> {
    let Some(seat) = snapshot.viewer.seat().filter(|_| snapshot.progress.result.is_none()) else { return Ok(None) };
    let stir = Stir { id: snapshot.id.clone(), seat: Some(seat), number: random_id() };
    match client.call(&stir).await {
        Ok(_) => Ok(Some(stir.number)),
        // The seat has given one already, or the match has just ended.
        Err(Error::Refused(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

impl Watcher {
    /// Also gives the events after `since`.
    pub(crate) async fn start(
        client: Client,
        id: &MatchId,
        viewer: Option<Viewer>,
        since: Option<u64>,
    ) -> Result<(Watcher, Vec<Json>), Error> {
        let _guard = WatchGuard::new(&client, id);
        loop {
            let mut incoming = client.incoming.subscribe();
            let viewer = client.call(&Watch { id: id.clone(), viewer, since, mark: None }).await?.viewer;
            // The snapshot came before the reply, so it is here unless a flood of other frames has pushed it out.
            while let Ok(received) = incoming.try_recv() {
                if let Incoming::Frame(frame) = received
                    && let Frame::Snapshot(snapshot) = &*frame
                    && (&snapshot.id, snapshot.viewer) == (id, viewer)
                {
                    let stirred = stir(&client, snapshot).await?;
                    let Snapshot { about, seed_hash, seq, mark, events, view, progress, .. } = snapshot.clone();
                    let watcher = Watcher {
                        client,
                        _guard,
                        incoming,
                        lost: false,
                        viewer,
                        about,
                        seed_hash,
                        stirred,
                        seq,
                        mark,
                        rewinds: 0,
                        view,
                        progress,
                    };
                    return Ok((watcher, events));
                }
            }
        }
    }

    /// Waits for the match to move on, and returns the events that moved it: after a long absence, the latest 1,000.
    /// If it has gone back instead, there are none, and [`rewinds`](Self::rewinds) has risen.
    pub async fn next(&mut self) -> Result<Vec<Json>, Error> {
        self.next_towards(None).await
    }

    /// The server says that a match has gone back only to those who had seen more. An `accepted` move may have been lost
    /// before it showed, so its number is what must be asked about.
    async fn next_towards(&mut self, accepted: Option<u64>) -> Result<Vec<Json>, Error> {
        let mut ask_at = Instant::now() + SHOWN_WITHIN;
        loop {
            if self.lost {
                self.incoming = self.incoming.resubscribe();
                let (id, viewer, since) = (self.about.id.clone(), Some(self.viewer), Some(self.seq));
                self.client.call(&Watch { id, viewer, since, mark: self.mark.clone() }).await?;
                self.lost = false;
            }
            let received = match accepted {
                Some(_) => timeout_at(ask_at, self.incoming.recv()).await,
                None => Ok(self.incoming.recv().await),
            };
            let Ok(received) = received else {
                let (id, viewer) = (self.about.id.clone(), Some(self.viewer));
                self.client.call(&Watch { id, viewer, since: accepted, mark: None }).await?;
                ask_at = Instant::now() + SHOWN_WITHIN;
                continue;
            };
            let Ok(Incoming::Frame(frame)) = received else {
                self.lost = true;
                continue;
            };
            match &*frame {
                Frame::Snapshot(snapshot) if snapshot.rewound && self.is_ours(&snapshot.id, snapshot.viewer) => {
                    let Snapshot { about, seq, mark, view, progress, .. } = snapshot.clone();
                    (self.about, self.seq, self.mark, self.view, self.progress) = (about, seq, mark, view, progress);
                    self.rewinds += 1;
                    return Ok(Vec::new());
                }
                Frame::Snapshot(snapshot) if self.is_newer(&snapshot.id, snapshot.viewer, snapshot.seq) => {
                    let Snapshot { about, seq, mark, mut events, truncated, view, progress, .. } = snapshot.clone();
                    let unseen = (seq - self.seq) as usize;
                    // One that we did not ask for follows on from what was sent to us, which may be more than we got.
                    self.lost = events.len() < unseen && !truncated;
                    if !self.lost {
                        events.drain(..events.len().saturating_sub(unseen));
                        (self.about, self.seq, self.mark, self.view, self.progress) =
                            (about, seq, mark, view, progress);
                        return Ok(events);
                    }
                }
                Frame::Update(Update { id, viewer, seq, mark, events, patch, progress })
                    if self.is_newer(id, *viewer, *seq) =>
                {
                    self.lost = *seq != self.seq + events.len() as u64;
                    if !self.lost {
                        json_patch::merge(&mut self.view, &serde_json::from_str(patch.get())?);
                        (self.seq, self.mark, self.progress) = (*seq, mark.clone(), progress.clone());
                        return Ok(events.clone());
                    }
                }
                Frame::Heartbeat(beat) => {
                    self.lost = beat.watching.iter().any(|sent| self.is_newer(&sent.id, sent.viewer, sent.seq));
                }
                Frame::Gone(gone) => self.lost = gone.id == self.about.id,
                _ => {}
            }
        }
    }

    fn is_ours(&self, id: &MatchId, viewer: Viewer) -> bool {
        *id == self.about.id && viewer == self.viewer
    }

    fn is_newer(&self, id: &MatchId, viewer: Viewer, seq: u64) -> bool {
        self.is_ours(id, viewer) && seq > self.seq
    }

    /// Follows the match until a condition holds, and returns the events on the way.
    pub async fn until(&mut self, condition: impl Fn(&Watcher) -> bool) -> Result<Vec<Json>, Error> {
        let mut events = Vec::new();
        while !condition(self) {
            events.extend(self.next().await?);
        }
        Ok(events)
    }

    /// The viewer's own prompt, if they have one.
    pub fn prompt(&self) -> Option<PromptState> {
        self.progress.prompt(self.viewer.seat()?)
    }

    pub fn is_over(&self) -> bool {
        self.progress.result.is_some()
    }

    /// The view as the game's own type.
    pub fn typed_view<View: DeserializeOwned>(&self) -> Result<View, Error> {
        Ok(View::deserialize(&self.view)?)
    }

    /// Answers the current prompt, follows the match until that shows, and returns the events on the way.
    pub async fn act(&mut self, action: &impl Serialize) -> Result<Vec<Json>, Error> {
        let (id, seat, prompt) = (self.about.id.clone(), self.viewer.seat(), self.prompt().map(|prompt| prompt.id));
        let Accepted { seq } =
            self.client.call(&Act { id, seat, prompt, action: serde_json::to_value(action)? }).await?;
        self.reach(seq).await
    }

    /// Follows the match up to the event that a move was accepted with, unless it goes back on the way.
    pub async fn reach(&mut self, accepted: u64) -> Result<Vec<Json>, Error> {
        let (rewinds, mut events) = (self.rewinds, Vec::new());
        while self.seq < accepted && self.rewinds == rewinds {
            events.extend(self.next_towards(Some(accepted)).await?);
        }
        Ok(events)
    }

    /// Asks the rules something, as this viewer.
    pub async fn ask<Answer: DeserializeOwned>(&self, query: &impl Serialize) -> Result<Answer, Error> {
        let query = Query { id: self.about.id.clone(), viewer: Some(self.viewer), query: serde_json::to_value(query)? };
        Ok(serde_json::from_str(self.client.call(&query).await?.get())?)
    }
}
