//! Which replica is asked first about a match, so that one cache serves it and nobody races for its log.
//!
//! Replicas hail all callers, and each caller works out the same home from the hails that it has lately heard. This is
//! only for speed: any replica answers rightly, and a request that its home leaves unanswered goes to the shared queue.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::{MappedRwLockReadGuard, RwLock, RwLockReadGuard};
use sha2::{Digest, Sha256};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use warren_bus::{Address, Bus, InboxHandle, Message};
use warren_protocol::combat::Hail;
use warren_protocol::{Pace, Route};

use crate::{Runtime, decode, encode};

const HAIL_EVERY: Duration = Duration::from_millis(250);
/// No longer than the wait for a resend, so that a dead replica delays each of its matches once.
const HEARD_FOR: Duration = Duration::from_secs(1);
/// A silent replica may be frozen, and the broker gives it a share of the shared queue until it has noticed that too.
const REMEMBERED_FOR: Duration = Duration::from_secs(60);

/// Each replica's own address, and when it was last heard.
type Replicas = HashMap<String, Instant>;

/// The replicas of each work queue.
#[derive(Default)]
pub(crate) struct Homes(RwLock<HashMap<String, Replicas>>);

impl Homes {
    pub fn start(bus: &Bus, stopping: CancellationToken) -> Arc<Homes> {
        let (homes, mut inbox) = (Arc::<Homes>::default(), bus.inbox());
        let listener = homes.clone();
        tokio::spawn(stopping.run_until_cancelled_owned(async move {
            inbox.handle().bind(Hail::TOPIC).await;
            while let Some(message) = inbox.recv().await {
                match decode(&message.body) {
                    Ok(hail) => listener.hear(hail),
                    Err(error) => tracing::warn!(%error, "a hail could not be read"),
                }
            }
        }));
        homes
    }

    fn hear(&self, Hail { addresses, leaving }: Hail) {
        let mut queues = self.0.write();
        for (queue, address) in addresses {
            let replicas = queues.entry(queue).or_default();
            replicas.retain(|known, heard| *known != address && heard.elapsed() < REMEMBERED_FOR);
            replicas.extend((!leaving).then(|| (address, Instant::now())));
        }
    }

    /// A lone replica is no home: the shared queue reaches it too, and keeps its requests while it restarts.
    fn in_use(&self, queue: &str) -> Option<MappedRwLockReadGuard<'_, Replicas>> {
        RwLockReadGuard::try_map(self.0.read(), |queues| queues.get(queue).filter(|replicas| replicas.len() > 1)).ok()
    }

    pub fn are_several(&self, route: &Route) -> bool {
        self.in_use(&route.queue()).is_some()
    }

    /// The replica that draws the highest lot for the route's match. So one that comes or goes moves only its own share.
    ///
    /// Slow requests have none: they read the whole log, and gain nothing from a cache.
    pub fn of(&self, route: &Route, pace: Pace) -> Option<Address> {
        let (Route::Match(id), Pace::Quick) = (route, pace) else { return None };
        let replicas = self.in_use(&route.queue())?;
        let living = replicas.iter().filter(|(_, heard)| heard.elapsed() < HEARD_FOR).map(|(address, _)| address);
        let lot = |address: &&String| Sha256::new().chain_update(address).chain_update(id.as_str()).finalize();
        living.max_by_key(lot).cloned().map(Address::Reply)
    }
}

impl Runtime {
    /// How long a home that does not answer can hold up a request, before another replica gets it.
    pub fn detour(&self, route: &Route) -> Duration {
        if self.0.homes.are_several(route) { Pace::Quick.first_wait() } else { Duration::ZERO }
    }

    /// Completes once the process is stopping, and callers have had time to hear of that.
    pub(crate) async fn moved_out(&self, route: &Route) {
        self.stopping().await;
        if !self.detour(route).is_zero() {
            sleep(HAIL_EVERY).await;
        }
    }

    /// Offers this replica as a home until it stops, given its own inbox for each work queue.
    pub(crate) fn hail(&self, inboxes: Vec<(String, InboxHandle)>) {
        let runtime = self.clone();
        self.spawn(async move {
            let mut addresses = BTreeMap::new();
            let hailing = async {
                for (queue, inbox) in inboxes {
                    addresses.insert(queue, inbox.address().await);
                }
                loop {
                    // After a reconnection it can send well before the broker lets it have its inboxes back.
                    if runtime.bus().connected().now_or_never().is_some() {
                        runtime.send_hail(Hail { addresses: addresses.clone(), leaving: false }).await;
                    }
                    sleep(HAIL_EVERY).await;
                }
            };
            let _: Option<()> = runtime.0.stopping.run_until_cancelled(hailing).await;
            runtime.send_hail(Hail { addresses, leaving: true }).await;
        });
    }

    async fn send_hail(&self, hail: Hail) {
        let message = Message { expires: Some(HEARD_FOR), ..Message::json(encode(&hail)) };
        self.post(&Address::Topic(Hail::TOPIC.to_owned()), message).await;
    }
}
