//! Hands what the bus brings to the sessions that want it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::Instant;
use warren_bus::InboxHandle;
use warren_protocol::combat::{GetHeads, Position};
use warren_protocol::frame::Changed;
use warren_protocol::{Channel, MatchId};
use warren_runtime::{Outcome, Runtime, decode};

use crate::Gateway;
use crate::commit::Commit;

/// What a session hears from the hub. Any of it may be dropped: the next comparison of heads makes up for it.
#[derive(Clone)]
pub enum Signal {
    Commit(Arc<Commit>),
    /// Where a log ended, or nothing if there was no such match, at some moment after the one given.
    Head(MatchId, Option<Position>, Instant),
    Changed(Channel),
}

pub type Ear = mpsc::Sender<Signal>;

pub struct Hub {
    pub matches: Arc<Topics<MatchId>>,
    pub channels: Arc<Topics<Channel>>,
}

impl Hub {
    pub fn start(runtime: &Runtime) -> Hub {
        Hub {
            matches: Topics::start(runtime, MatchId::topic, |body| {
                let commit: Commit = decode(body)?;
                Ok((commit.id.clone(), Signal::Commit(Arc::new(commit))))
            }),
            channels: Topics::start(runtime, Channel::topic, |body| {
                let Changed { channel } = decode(body)?;
                Ok((channel.clone(), Signal::Changed(channel)))
            }),
        }
    }
}

/// An inbox that is bound to each topic for as long as some session listens to it.
pub struct Topics<Key> {
    runtime: Runtime,
    inbox: InboxHandle,
    topic: fn(&Key) -> String,
    ears: Mutex<HashMap<Key, Vec<Ear>>>,
    /// Keeps a late unbinding from undoing a new binding.
    binding: tokio::sync::Mutex<()>,
}

/// Listens until it is dropped.
pub struct Listening<Key: Clone + Eq + Hash + Send + Sync + 'static> {
    topics: Arc<Topics<Key>>,
    key: Key,
    ear: Ear,
}

type Reader<Key> = fn(&[u8]) -> serde_json::Result<(Key, Signal)>;

impl<Key: Clone + Eq + Hash + Send + Sync + 'static> Topics<Key> {
    fn start(runtime: &Runtime, topic: fn(&Key) -> String, read: Reader<Key>) -> Arc<Self> {
        let mut inbox = runtime.bus().inbox();
        let (ears, binding) = Default::default();
        let topics = Arc::new(Topics { runtime: runtime.clone(), inbox: inbox.handle(), topic, ears, binding });
        let dispatcher = topics.clone();
        runtime.background(async move {
            while let Some(message) = inbox.recv().await {
                match read(&message.body) {
                    Ok((key, signal)) => dispatcher.signal(&key, &signal),
                    Err(error) => tracing::warn!(%error, "an event could not be read"),
                }
            }
        });
        topics
    }

    /// Adds a listener. It hears nothing for sure until [`bind`](Self::bind) has returned.
    pub fn listen(self: &Arc<Self>, key: Key, ear: &Ear) -> Listening<Key> {
        self.ears.lock().entry(key.clone()).or_default().push(ear.clone());
        Listening { topics: self.clone(), key, ear: ear.clone() }
    }

    /// Makes the broker's binding agree with whether anyone listens.
    pub async fn bind(self: Arc<Self>, key: Key) {
        let _one_at_a_time = self.binding.lock().await;
        let (wanted, topic) = (self.ears.lock().contains_key(&key), (self.topic)(&key));
        if wanted { self.inbox.bind(&topic).await } else { self.inbox.unbind(&topic).await }
    }

    fn signal(&self, key: &Key, signal: &Signal) {
        for ear in self.ears.lock().get(key).into_iter().flatten() {
            let _dropped_if_busy = ear.try_send(signal.clone());
        }
    }
}

impl<Key: Clone + Eq + Hash + Send + Sync + 'static> Drop for Listening<Key> {
    fn drop(&mut self) {
        let mut ears = self.topics.ears.lock();
        let Some(listeners) = ears.get_mut(&self.key) else { return };
        if let Some(index) = listeners.iter().position(|ear| ear.same_channel(&self.ear)) {
            listeners.swap_remove(index);
        }
        if listeners.is_empty() {
            ears.remove(&self.key);
            drop(ears);
            self.topics.runtime.background(self.topics.clone().bind(self.key.clone()));
        }
    }
}

/// A lost last event leaves no gap to notice, so sessions are told every few seconds where their matches stand.
pub async fn compare_heads(gateway: Arc<Gateway>) -> Outcome<()> {
    let watched: Vec<MatchId> = gateway.hub.matches.ears.lock().keys().cloned().collect();
    for matches in watched.chunks(500) {
        let asked_at = Instant::now();
        let heads = gateway.runtime.call(&GetHeads { matches: matches.to_vec() }).await?.heads;
        let heads: HashMap<_, _> = heads.into_iter().map(|head| (head.summary.about.id, head.position)).collect();
        for id in matches {
            gateway.hub.matches.signal(id, &Signal::Head(id.clone(), heads.get(id).copied(), asked_at));
        }
    }
    Ok(())
}
