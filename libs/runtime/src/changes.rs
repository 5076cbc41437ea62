//! Telling gateways what has changed, in one numbered stream for the process.

use std::collections::BTreeSet;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use warren_bus::{Address, Message};
use warren_protocol::changes::{Changes, Play};
use warren_protocol::{Channel, MatchId};

use crate::{Runtime, encode};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A message takes no more commits once it has this much of them.
const FULL_BYTES: usize = 256 << 10;

#[derive(Default)]
pub(crate) struct ChangeStream {
    publisher: Mutex<Option<JoinHandle<()>>>,
    pending: Mutex<Pending>,
    urgent: Notify,
}

#[derive(Default)]
struct Pending {
    channels: BTreeSet<Channel>,
    /// For each message, its [`Changes::play`] as JSON, without the brackets.
    play: Vec<Vec<u8>>,
    doubted: BTreeSet<MatchId>,
    everything: bool,
    last: bool,
}

impl ChangeStream {
    fn add(&self, change: impl FnOnce(&mut Pending)) {
        change(&mut self.pending.lock());
        self.urgent.notify_one();
    }
}

impl Runtime {
    /// Tells the clients that subscribe to a channel to ask again.
    pub fn changed(&self, channel: Channel) {
        self.0.changes.add(|pending| _ = pending.channels.insert(channel));
    }

    /// Tells gateways of a commit or a reply. All that shared a flush to disk share one message.
    pub fn tell_gateways(&self, play: &Play<impl Serialize>) {
        let item = encode(play);
        self.0.changes.add(|pending| match pending.play.last_mut().filter(|items| items.len() < FULL_BYTES) {
            Some(items) => {
                items.push(b',');
                items.extend_from_slice(&item);
            }
            None => pending.play.push(item),
        });
    }

    /// Has gateways ask the log where a match stands.
    pub fn doubt(&self, id: &MatchId) {
        self.0.changes.add(|pending| _ = pending.doubted.insert(id.clone()));
    }

    /// Has gateways check all that their clients follow, and their logins.
    pub fn everything_changed(&self) {
        self.0.changes.add(|pending| pending.everything = true);
    }

    pub(crate) fn start_changes(&self) {
        self.0.changes.publisher.lock().get_or_insert_with(|| tokio::spawn(self.clone().publish_changes()));
    }

    /// Unless the process `has_told_all`, its stream just falls silent.
    pub(crate) async fn end_changes(&self, has_told_all: bool) {
        let Some(publisher) = self.0.changes.publisher.lock().take() else { return };
        if has_told_all {
            self.0.changes.add(|pending| pending.last = true)
        } else {
            publisher.abort()
        }
        let _aborted = publisher.await;
    }

    async fn publish_changes(self) {
        let (stream, mut number) = (&self.0.changes, 0);
        loop {
            let Pending { channels, mut play, doubted, everything, last } = std::mem::take(&mut *stream.pending.lock());
            let (channels, doubted) = (Vec::from_iter(channels), Vec::from_iter(doubted));
            let rest =
                (play.pop().unwrap_or_default(), Changes { channels, doubted, everything, last, ..Changes::default() });
            for (play, changes) in play.into_iter().map(|play| (play, Changes::default())).chain([rest]) {
                number += 1;
                let others = encode(&Changes::<()> { source: self.0.name.clone(), number, ..changes });
                let body = [br#"{"play":["#, &*play, b"],", others.strip_prefix(b"{").unwrap_or_default()].concat();
                self.post(&Address::Topic(Changes::TOPIC.to_owned()), Message::json(body)).await;
            }
            if last {
                return;
            }
            let _urgent_or_due = tokio::time::timeout(HEARTBEAT, stream.urgent.notified()).await;
            // Lets the other moves of the same flush add theirs.
            tokio::task::yield_now().await;
        }
    }
}
