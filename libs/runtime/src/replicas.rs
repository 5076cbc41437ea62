//! Which replica gets a request.
//!
//! Each replica has queues of its own, and announces them. A queue that all shared would either live on one node of the
//! broker and be lost with it, or write every request, passwords included, to three disks. Senders resend, so they need
//! neither.
//!
//! Every caller works out the same preferred replica for a match, so that one cache serves it and nobody races for its
//! log. That is only for speed: any replica answers correctly.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use warren_bus::{Address, Backlog, Bus, Inbox, InboxHandle, Message};
use warren_protocol::changes::Announcement;
use warren_protocol::{Latency, Route};

use crate::{Runtime, decode, encode};

/// How long a replica that has fallen silent still counts as one that a request may have been lost on.
const REMEMBERED_FOR: Duration = Duration::from_secs(60);
/// For callers to hear that a replica is leaving.
const NOTICE: Duration = Duration::from_millis(250);

/// How often a replica announces itself, and for how long after that it counts as alive.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Heartbeat {
    period: Duration,
    alive_for: Duration,
}

impl Heartbeat {
    /// Alive for no longer than the wait for a resend, so that a dead replica delays each of its matches once.
    const COMBAT: Heartbeat = Heartbeat { period: Duration::from_millis(250), alive_for: Duration::from_secs(1) };
    const USUAL: Heartbeat = Heartbeat { period: Duration::from_secs(1), alive_for: Duration::from_millis(2500) };

    fn of(route: &Route) -> Heartbeat {
        if matches!(route, Route::Game(_) | Route::Match(_)) { Heartbeat::COMBAT } else { Heartbeat::USUAL }
    }
}

/// What this process has heard of the replicas of each queue.
#[derive(Default)]
pub(crate) struct Replicas {
    queues: Mutex<HashMap<String, Queue>>,
    /// Notified when a replica is heard for the first time, or after a silence.
    pub arrived: Notify,
    roll_calls: watch::Sender<()>,
}

#[derive(Default)]
struct Queue {
    /// By their addresses.
    replicas: BTreeMap<Arc<str>, Replica>,
    /// Counts the requests that replicas take in turn.
    turn: usize,
}

struct Replica {
    heard_at: Instant,
    present_address: Option<String>,
    waiting: usize,
}

/// Where the copies of one request have gone.
#[derive(Default)]
pub(crate) struct Attempts {
    last: Option<Arc<str>>,
    failed: Vec<Arc<str>>,
    /// The last copy found no living replica.
    pub is_stranded: bool,
    /// The last copy passed over a living replica that has not failed it.
    pub has_alternative: bool,
}

impl Attempts {
    /// Has the next copy go to another replica, if there is one.
    pub fn note_failure(&mut self) {
        self.failed.extend(self.last.take());
    }
}

impl Replicas {
    pub fn start(bus: &Bus, stopping: CancellationToken) -> Arc<Replicas> {
        let replicas = Arc::<Replicas>::default();
        tokio::spawn(stopping.run_until_cancelled_owned(replicas.clone().listen(bus.clone(), bus.inbox())));
        replicas
    }

    async fn listen(self: Arc<Self>, bus: Bus, mut inbox: Inbox) {
        inbox.handle().bind(Announcement::TOPIC).await;
        // Not sooner: under an alarm, the first message sent blocks all declarations behind it.
        bus.connected_to_services().await;
        publish(&bus, &Announcement::default()).await;
        while let Some(message) = inbox.recv().await {
            match decode::<Announcement>(&message.body) {
                Ok(roll_call) if roll_call.addresses.is_empty() => self.roll_calls.send_replace(()),
                Ok(announcement) => self.record(announcement),
                Err(error) => tracing::warn!(%error, "an announcement could not be read"),
            }
        }
    }

    fn record(&self, Announcement { addresses, mut present_addresses, waiting, leaving }: Announcement) {
        let mut queues = self.queues.lock();
        for (queue, address) in addresses {
            let waiting = waiting.get(&queue).copied().unwrap_or_default();
            let present_address = present_addresses.remove(&queue);
            let replicas = &mut queues.entry(queue).or_default().replicas;
            let before = replicas.remove(&*address);
            replicas.retain(|_, replica| replica.heard_at.elapsed() < REMEMBERED_FOR);
            if !leaving {
                replicas.insert(address.into(), Replica { heard_at: Instant::now(), present_address, waiting });
                if before.is_none_or(|it| it.heard_at.elapsed() >= Heartbeat::COMBAT.alive_for) {
                    self.arrived.notify_one();
                }
            }
        }
    }

    pub fn are_several(&self, route: &Route) -> bool {
        self.queues.lock().get(&route.queue()).is_some_and(|queue| queue.replicas.len() > 1)
    }

    pub fn living(&self, route: &Route) -> Backlog {
        let queues = self.queues.lock();
        let living = queues.get(&route.queue()).into_iter().flat_map(|queue| queue.living(route));
        living.fold(Backlog::default(), |sum, (_, it)| Backlog {
            waiting: sum.waiting + it.waiting,
            consumers: sum.consumers + 1,
        })
    }

    /// Where the next copy of a request goes: where the last one did, unless that replica has failed it or fallen silent.
    ///
    /// A match's preferred replica comes from rendezvous hashing, so one that comes or goes moves only its own share.
    /// Slow requests have none: they read the whole log, and gain nothing from a cache.
    pub fn choose(&self, route: &Route, latency: Latency, attempts: &mut Attempts) -> Option<Address> {
        (attempts.is_stranded, attempts.has_alternative) = (true, false);
        let mut queues = self.queues.lock();
        let queue = queues.get_mut(&route.queue())?;
        queue.turn = queue.turn.wrapping_add(1);
        if queue.living(route).all(|(address, _)| attempts.failed.contains(address)) {
            attempts.failed.clear();
        }
        let untried = || queue.living(route).map(|(address, _)| address).filter(|it| !attempts.failed.contains(it));
        let count = untried().count();
        let chosen =
            untried().find(|&address| attempts.last.as_ref() == Some(address)).or_else(|| match (route, latency) {
                (Route::Match(id), Latency::Quick) => untried()
                    .max_by_key(|address| BuildHasherDefault::<DefaultHasher>::default().hash_one((address, id))),
                _ => untried().nth(queue.turn.checked_rem(count)?),
            });
        // A silent replica may only be busy, or this process may have been.
        let chosen = chosen.or_else(|| queue.last_heard())?.clone();
        let address = Address::Reply(chosen.to_string());
        (attempts.last, attempts.is_stranded, attempts.has_alternative) = (Some(chosen), count == 0, count > 1);
        Some(address)
    }

    /// The present address of the replica that was heard last.
    pub fn last_heard(&self, queue: &str) -> Option<Address> {
        let queues = self.queues.lock();
        let queue = queues.get(queue)?;
        queue.replicas.get(queue.last_heard()?)?.present_address.clone().map(Address::Reply)
    }
}

impl Queue {
    fn living(&self, route: &Route) -> impl Iterator<Item = (&Arc<str>, &Replica)> + use<'_> {
        let alive_for = Heartbeat::of(route).alive_for;
        self.replicas.iter().filter(move |(_, replica)| replica.heard_at.elapsed() < alive_for)
    }

    fn last_heard(&self) -> Option<&Arc<str>> {
        self.replicas.iter().max_by_key(|(_, replica)| replica.heard_at).map(|(address, _)| address)
    }
}

impl Runtime {
    /// Completes once a new process has had time to hear of every replica.
    pub async fn heard_all_replicas(&self) {
        self.bus().connected().await;
        sleep(Heartbeat::USUAL.period + NOTICE).await;
    }

    /// How many replicas of a route are alive, and how many requests wait at them.
    pub fn backlog(&self, route: &Route) -> Backlog {
        self.0.replicas.living(route)
    }

    /// Sends each parked message to a replica of its service, and counts them. Where none runs, they stay parked.
    pub async fn retry_dead_letters(&self) -> Result<usize, warren_bus::Error> {
        self.heard_all_replicas().await;
        self.bus().retry_dead(|queue| self.0.replicas.last_heard(queue)).await
    }

    /// How long a preferred replica that does not answer can hold up a request, before another replica gets it.
    pub fn failover_delay(&self, route: &Route) -> Duration {
        if self.0.replicas.are_several(route) { Latency::Quick.resend_after() } else { Duration::ZERO }
    }

    /// Completes once the process is stopping, and callers have had time to turn to another replica.
    pub(crate) async fn withdrawn(&self, route: &Route) {
        self.stopping().await;
        if self.0.replicas.are_several(route) {
            sleep(NOTICE).await;
        }
    }

    /// Announces this replica until it stops, given its own queue for each route.
    pub(crate) fn announce(&self, inboxes: Vec<(Route, InboxHandle)>) {
        let Some(heartbeat) = inboxes.iter().map(|(route, _)| Heartbeat::of(route)).min() else { return };
        let (runtime, mut roll_calls) = (self.clone(), self.0.replicas.roll_calls.subscribe());
        self.spawn(async move {
            let mut addresses = BTreeMap::new();
            let announcing = async {
                for (route, inbox) in &inboxes {
                    addresses.insert(route.queue(), inbox.address().await);
                }
                loop {
                    // After a reconnection it can send well before the broker lets it have its queues back.
                    let present = inboxes.iter().map(|(route, inbox)| Some((route.queue(), inbox.present_address()?)));
                    let Some(present_addresses) = present.collect() else {
                        sleep(NOTICE / 5).await;
                        continue;
                    };
                    let waiting = inboxes.iter().map(|(route, inbox)| (route.queue(), inbox.waiting()));
                    let waiting = waiting.filter(|&(_, count)| count > 0).collect();
                    let alive =
                        Announcement { addresses: addresses.clone(), present_addresses, waiting, leaving: false };
                    publish(runtime.bus(), &alive).await;
                    let _asked_or_due = timeout(heartbeat.period, roll_calls.changed()).await;
                }
            };
            let _: Option<()> = runtime.0.stopping.run_until_cancelled(announcing).await;
            publish(runtime.bus(), &Announcement { addresses, leaving: true, ..Announcement::default() }).await;
        });
    }
}

async fn publish(bus: &Bus, announcement: &Announcement) {
    let message = Message { expires: Some(Heartbeat::COMBAT.alive_for), ..Message::json(encode(announcement)) };
    let _another_follows = bus.send(&Address::Topic(Announcement::TOPIC.to_owned()), message).await;
}
