//! Which sessions follow what, and how they are told.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use parking_lot::Mutex;
use warren_protocol::{Channel, Json, Refusal};

use crate::commit::Commit;
use crate::matches::Head;
use crate::session::Lane;

/// The most signals that wait for one session.
const MAX_WAITING: usize = 256;

/// What a session is told.
#[derive(Clone)]
pub enum Signal {
    Commit(Arc<Commit>),
    Head(Arc<Head>),
    Changed(Channel),
    /// To the command that is under way in a lane.
    Reply(Lane, Result<Json, Box<Refusal>>),
    /// Signals have been dropped, though never a reply.
    Overflow,
}

/// A session, as those who tell it things see it. Telling never waits.
#[derive(Default)]
pub struct Subscriber(Mutex<Waiting>);

#[derive(Default)]
struct Waiting {
    signals: Vec<Signal>,
    overflowed: bool,
    session: Option<Waker>,
}

impl Subscriber {
    pub fn send(&self, signal: Signal) {
        let mut waiting = self.0.lock();
        if waiting.signals.len() < MAX_WAITING || matches!(signal, Signal::Reply(..)) {
            waiting.signals.push(signal);
        } else if !std::mem::replace(&mut waiting.overflowed, true) {
            waiting.signals.push(Signal::Overflow);
        }
        let session = waiting.session.take();
        drop(waiting);
        session.into_iter().for_each(Waker::wake);
    }

    /// All the signals that have come, once there is one.
    pub fn poll_signals(&self, context: &mut Context) -> Poll<Vec<Signal>> {
        let mut waiting = self.0.lock();
        if waiting.signals.is_empty() {
            waiting.session.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
            return Poll::Pending;
        }
        Poll::Ready(std::mem::take(&mut *waiting).signals)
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
        self.subscribers.iter().for_each(|subscriber| subscriber.send(signal.clone()));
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

    pub fn remove(&self, key: &Key, subscriber: &Arc<Subscriber>) {
        let mut topics = self.0.lock();
        let Some(Topic { subscribers, .. }) = topics.get_mut(key) else { return };
        if let Some(index) = subscribers.iter().position(|other| Arc::ptr_eq(other, subscriber)) {
            subscribers.swap_remove(index);
        }
        if subscribers.is_empty() {
            topics.remove(key);
        }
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
