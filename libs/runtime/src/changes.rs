//! Telling gateways what has changed, in one numbered stream for the process.

use std::collections::{BTreeSet, HashMap};
use std::sync::Once;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use warren_protocol::changes::Changes;
use warren_protocol::combat::Position;
use warren_protocol::{Channel, MatchId, random_id};

use crate::Runtime;

const HEARTBEAT: Duration = Duration::from_secs(1);

pub(crate) struct ChangeStream {
    source: String,
    started: Once,
    pending: Mutex<Pending>,
    urgent: Notify,
}

#[derive(Default)]
struct Pending {
    /// That of the last message.
    number: u64,
    channels: BTreeSet<Channel>,
    matches: HashMap<MatchId, Option<Position>>,
    everything: bool,
}

impl Default for ChangeStream {
    fn default() -> ChangeStream {
        ChangeStream { source: random_id(), started: Once::new(), pending: Mutex::default(), urgent: Notify::new() }
    }
}

impl Runtime {
    /// Tells the clients that subscribe to a channel to ask again.
    pub fn changed(&self, channel: Channel) {
        self.0.changes.pending.lock().channels.insert(channel);
        self.0.changes.urgent.notify_one();
    }

    /// Lets gateways check, within a second, that they have a match's latest commit. With `None` they ask the log.
    pub fn match_changed(&self, id: &MatchId, latest: Option<Position>) {
        let matches = &mut self.0.changes.pending.lock().matches;
        match matches.get_mut(id) {
            Some(known) => *known = known.and(latest),
            None => _ = matches.insert(id.clone(), latest),
        }
    }

    /// Has gateways check all that their clients follow, and their logins.
    pub fn everything_changed(&self) {
        self.0.changes.pending.lock().everything = true;
        self.0.changes.urgent.notify_one();
    }

    pub(crate) fn start_changes(&self) {
        let runtime = self.clone();
        let publishing = async move {
            loop {
                runtime.publish_changes(false).await;
                let _urgent_or_due = tokio::time::timeout(HEARTBEAT, runtime.0.changes.urgent.notified()).await;
            }
        };
        self.0.changes.started.call_once(|| self.background(publishing));
    }

    pub(crate) async fn end_changes(&self) {
        if self.0.changes.started.is_completed() {
            self.publish_changes(true).await;
        }
    }

    async fn publish_changes(&self, last: bool) {
        let Pending { number, channels, matches, everything } = {
            let mut pending = self.0.changes.pending.lock();
            pending.number += 1;
            let next = Pending { number: pending.number, ..Pending::default() };
            std::mem::replace(&mut *pending, next)
        };
        let (source, channels, matches) =
            (self.0.changes.source.clone(), Vec::from_iter(channels), Vec::from_iter(matches));
        self.publish(Changes::TOPIC.to_owned(), &Changes { source, number, channels, matches, everything, last }).await;
    }
}
