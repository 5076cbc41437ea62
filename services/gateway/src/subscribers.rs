//! Which sessions follow what, and how they are told.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use tokio::sync::mpsc;
use warren_protocol::Channel;

use crate::commit::Commit;
use crate::matches::Head;

/// The most signals that wait for one session.
const MAX_WAITING: usize = 256;

/// What a session is told.
#[derive(Clone)]
pub enum Signal {
    Commit(Arc<Commit>),
    Head(Arc<Head>),
    Changed(Channel),
}

/// A session, as those who tell it things see it. Telling never waits.
pub struct Subscriber {
    signals: mpsc::Sender<Signal>,
    overflowed: AtomicBool,
}

impl Subscriber {
    pub fn new() -> (Arc<Subscriber>, mpsc::Receiver<Signal>) {
        let (signals, receiver) = mpsc::channel(MAX_WAITING);
        (Arc::new(Subscriber { signals, overflowed: false.into() }), receiver)
    }

    pub fn send(&self, signal: &Signal) {
        if self.signals.try_send(signal.clone()).is_err() {
            self.overflowed.store(true, Relaxed);
        }
    }

    /// Whether a signal has been dropped since this was last asked.
    pub fn take_overflow(&self) -> bool {
        self.overflowed.swap(false, Relaxed)
    }
}

/// The subscribers of one key, and what is noted about it for as long as it has any.
#[derive(Default)]
pub struct Topic<Note> {
    pub subscribers: Vec<Arc<Subscriber>>,
    pub note: Note,
}

impl<Note> Topic<Note> {
    pub fn send(&self, signal: &Signal) {
        self.subscribers.iter().for_each(|subscriber| subscriber.send(signal));
    }
}

/// Every key that has a subscriber.
pub struct Topics<Key, Note>(Mutex<HashMap<Key, Topic<Note>>>);

impl<Key, Note> Default for Topics<Key, Note> {
    fn default() -> Self {
        Topics(Mutex::default())
    }
}

impl<Key: Clone + Eq + Hash, Note: Default> Topics<Key, Note> {
    pub fn add(&self, key: &Key, subscriber: &Arc<Subscriber>) {
        self.0.lock().entry(key.clone()).or_default().subscribers.push(subscriber.clone());
    }

    /// Says whether that was the key's last subscriber.
    pub fn remove(&self, key: &Key, subscriber: &Arc<Subscriber>) -> bool {
        let mut topics = self.0.lock();
        let Some(Topic { subscribers, .. }) = topics.get_mut(key) else { return false };
        if let Some(index) = subscribers.iter().position(|other| Arc::ptr_eq(other, subscriber)) {
            subscribers.swap_remove(index);
        }
        subscribers.is_empty() && topics.remove(key).is_some()
    }

    /// Gives nothing if the key has no subscriber.
    pub fn with<T>(&self, key: &Key, act: impl FnOnce(&mut Topic<Note>) -> T) -> Option<T> {
        self.0.lock().get_mut(key).map(act)
    }

    pub fn keys(&self) -> Vec<Key> {
        self.0.lock().keys().cloned().collect()
    }
}

/// Ends a subscription when it is dropped.
pub struct Subscribed(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Subscribed {
    pub fn until_dropped(end: impl FnOnce() + Send + Sync + 'static) -> Subscribed {
        Subscribed(Some(Box::new(end)))
    }
}

impl Drop for Subscribed {
    fn drop(&mut self) {
        if let Some(end) = self.0.take() {
            end();
        }
    }
}
