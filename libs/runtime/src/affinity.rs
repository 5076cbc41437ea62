//! Which replica is asked first about a match, so that one cache serves it and nobody races for its log.
//!
//! Replicas announce themselves, and every caller works out the same preferred replica from the recent announcements.
//! This is only for speed: any replica answers correctly, and a request that the preferred one leaves unanswered goes
//! to the shared queue.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::RwLock;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use warren_bus::{Address, Bus, InboxHandle, Message};
use warren_protocol::combat::Announcement;
use warren_protocol::{Pace, Route};

use crate::{Runtime, decode, encode};

const ANNOUNCE_EVERY: Duration = Duration::from_millis(250);
/// No longer than the wait for a resend, so that a dead replica delays each of its matches once.
const ALIVE_FOR: Duration = Duration::from_secs(1);
/// A silent replica may be frozen, and the broker gives it a share of the shared queue until it has noticed that too.
const REMEMBERED_FOR: Duration = Duration::from_secs(60);

/// Each replica's own address, and when it was last heard.
type Replicas = HashMap<String, Instant>;

/// The replicas of each work queue.
#[derive(Default)]
pub(crate) struct Affinity(RwLock<HashMap<String, Replicas>>);

impl Affinity {
    pub fn start(bus: &Bus, stopping: CancellationToken) -> Arc<Affinity> {
        let (affinity, mut inbox) = (Arc::<Affinity>::default(), bus.inbox());
        let listener = affinity.clone();
        tokio::spawn(stopping.run_until_cancelled_owned(async move {
            inbox.handle().bind(Announcement::TOPIC).await;
            while let Some(message) = inbox.recv().await {
                match decode(&message.body) {
                    Ok(announcement) => listener.record(announcement),
                    Err(error) => tracing::warn!(%error, "an announcement could not be read"),
                }
            }
        }));
        affinity
    }

    fn record(&self, Announcement { addresses, leaving }: Announcement) {
        let mut queues = self.0.write();
        for (queue, address) in addresses {
            let replicas = queues.entry(queue).or_default();
            replicas.retain(|known, heard| *known != address && heard.elapsed() < REMEMBERED_FOR);
            replicas.extend((!leaving).then(|| (address, Instant::now())));
        }
    }

    pub fn has_several_replicas(&self, route: &Route) -> bool {
        self.0.read().get(&route.queue()).is_some_and(|replicas| replicas.len() > 1)
    }

    /// The preferred replica for the route's match, by rendezvous hashing, so one that comes or goes moves only its own
    /// share.
    ///
    /// Slow requests have none: they read the whole log, and gain nothing from a cache.
    /// With one replica, use the shared queue, which keeps requests while that replica restarts.
    pub fn preferred(&self, route: &Route, pace: Pace) -> Option<Address> {
        let (Route::Match(id), Pace::Quick) = (route, pace) else { return None };
        let queues = self.0.read();
        let replicas = queues.get(&route.queue()).filter(|all| all.len() > 1)?;
        let living = replicas.iter().filter(|(_, heard)| heard.elapsed() < ALIVE_FOR).map(|(address, _)| address);
        let weight = |address: &&String| BuildHasherDefault::<DefaultHasher>::default().hash_one((address, id));
        living.max_by_key(weight).cloned().map(Address::Reply)
    }
}

impl Runtime {
    /// How long a preferred replica that does not answer can hold up a request, before another replica gets it.
    pub fn failover_delay(&self, route: &Route) -> Duration {
        if self.0.affinity.has_several_replicas(route) { Pace::Quick.resend_after() } else { Duration::ZERO }
    }

    /// Completes once the process is stopping, and callers have had time to hear of that.
    pub(crate) async fn withdrawn(&self, route: &Route) {
        self.stopping().await;
        if !self.failover_delay(route).is_zero() {
            sleep(ANNOUNCE_EVERY).await;
        }
    }

    /// Announces this replica until it stops, given its own inbox for each work queue.
    pub(crate) fn announce(&self, inboxes: Vec<(String, InboxHandle)>) {
        let runtime = self.clone();
        self.spawn(async move {
            let mut addresses = BTreeMap::new();
            let announcing = async {
                for (queue, inbox) in inboxes {
                    addresses.insert(queue, inbox.address().await);
                }
                loop {
                    // After a reconnection it can send well before the broker lets it have its inboxes back.
                    if runtime.bus().connected().now_or_never().is_some() {
                        runtime.send_announcement(Announcement { addresses: addresses.clone(), leaving: false }).await;
                    }
                    sleep(ANNOUNCE_EVERY).await;
                }
            };
            let _: Option<()> = runtime.0.stopping.run_until_cancelled(announcing).await;
            runtime.send_announcement(Announcement { addresses, leaving: true }).await;
        });
    }

    async fn send_announcement(&self, announcement: Announcement) {
        let message = Message { expires: Some(ALIVE_FOR), ..Message::json(encode(&announcement)) };
        self.post(&Address::Topic(Announcement::TOPIC.to_owned()), message).await;
    }
}
