//! What every service needs, once.
//!
//! A service builds a [`Router`] of handlers and serves it on a [`Runtime`], through which it also calls other
//! services, runs its background jobs and reads the time.

mod audit;
mod batches;
mod caller;
mod changes;
mod codec;
mod delays;
mod failure;
mod fair_pool;
mod follower;
mod jobs;
mod link;
mod list_setting;
mod networks;
mod peer;
pub mod records;
mod replicas;
mod router;
mod sized_cache;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use futures_util::future::BoxFuture;
use parking_lot::RwLock;
use serde::Serialize;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use warren_bus::{Address, Bus, Inbox, Message};
use warren_protocol::{Millis, random_id};

pub use crate::audit::AuditedAct;
use crate::changes::ChangeStream;
pub use crate::codec::{decode, encode};
pub use crate::delays::Delays;
#[cfg(feature = "simulation")]
pub use crate::failure::BLOCKS_INLINE;
pub use crate::failure::{Failure, Outcome, aside, blocking};
pub use crate::fair_pool::{FairPool, Permit, Share, half_the_cores};
pub use crate::follower::{Follower, Projection, replay};
pub use crate::jobs::{Outbox, Trigger};
use crate::link::Link;
pub use crate::link::{Outgoing, PendingCall};
pub use crate::list_setting::ListSetting;
pub use crate::networks::Networks;
pub use crate::peer::client_network;
use crate::replicas::Replicas;
pub use crate::router::{Call, Router};
pub use crate::sized_cache::SizedCache;

/// How long work in progress may take to finish when the process is asked to stop.
const GRACE: Duration = Duration::from_secs(5);

/// One process's handle on the bus. Clones are cheap, and stop together.
#[derive(Clone)]
pub struct Runtime(Arc<Shared>);

struct Shared {
    bus: Bus,
    clock: Clock,
    /// Random, and new each time that the process starts.
    name: String,
    own_calls: AtomicU64,
    link: Arc<Link>,
    echoes: tokio::sync::Mutex<Inbox>,
    replicas: Arc<Replicas>,
    changes: ChangeStream,
    stopping: CancellationToken,
    tasks: TaskTracker,
    /// The names of the requests that are refused because storage is full.
    storage_refusals: RwLock<Vec<&'static str>>,
}

/// Where the time of day comes from.
#[derive(Clone, Copy)]
pub enum Clock {
    System,
    /// Follows Tokio's time from this moment, so that a test can pause and advance it.
    Virtual(Instant),
    /// Tells the time since 1970, so that a test can step it.
    Custom(fn() -> Duration),
}

impl Runtime {
    pub fn new(bus: Bus) -> Runtime {
        Runtime::with_clock(bus, Clock::System)
    }

    pub fn with_clock(bus: Bus, clock: Clock) -> Runtime {
        let stopping = CancellationToken::new();
        let replicas = Replicas::start(&bus, stopping.clone());
        Runtime(Arc::new(Shared {
            link: Link::start(&bus, replicas.clone(), stopping.clone()),
            echoes: bus.inbox().into(),
            bus,
            clock,
            name: random_id(),
            own_calls: 0.into(),
            replicas,
            changes: ChangeStream::default(),
            stopping,
            tasks: TaskTracker::new(),
            storage_refusals: RwLock::default(),
        }))
    }

    pub fn bus(&self) -> &Bus {
        &self.0.bus
    }

    /// The wall clock, which may step either way. It is for dates, and for time-outs that no player can lose by.
    pub fn now(&self) -> Millis {
        let elapsed = match self.0.clock {
            Clock::System => SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
            // Far from 1970, so that "a month ago" is still a positive number.
            Clock::Virtual(start) => Duration::from_secs(1_800_000_000) + start.elapsed(),
            Clock::Custom(now) => now(),
        };
        elapsed.as_millis() as Millis
    }

    /// Runs work that [`stop`](Self::stop) waits for. Work with no end of its own belongs in [`Self::background`].
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.spawn_boxed(Box::pin(work));
    }

    /// Not generic, so that Tokio's task is compiled once and not for each caller.
    fn spawn_boxed(&self, work: BoxFuture<'static, ()>) {
        self.0.tasks.spawn(work);
    }

    /// Runs work that is dropped when the process stops.
    pub fn background(&self, work: impl Future<Output = ()> + Send + 'static) {
        let (stopping, work): (_, BoxFuture<()>) = (self.0.stopping.clone(), Box::pin(work));
        self.spawn(async move { _ = stopping.run_until_cancelled(work).await });
    }

    /// Completes when the process has been asked to stop.
    pub async fn stopping(&self) {
        self.0.stopping.cancelled().await;
    }

    /// Stops taking requests, and lets those in progress finish. The bus stays open for its owner to close.
    pub async fn stop(&self) {
        self.0.stopping.cancel();
        self.0.tasks.close();
        let has_finished = tokio::time::timeout(GRACE, self.0.tasks.wait()).await.is_ok();
        if !has_finished {
            tracing::warn!(tasks = self.0.tasks.len(), "stopping with work unfinished; its senders will resend");
        }
        self.end_changes(has_finished).await;
    }

    /// Has every router refuse these requests as `storage-full`, in place of those named before.
    pub fn set_storage_refusals(&self, requests: Vec<&'static str>) {
        *self.0.storage_refusals.write() = requests;
    }

    pub fn has_room_for(&self, request: &str) -> bool {
        !self.0.storage_refusals.read().contains(&request)
    }

    /// Sends to whoever listens to a topic. It may be lost, so listeners must be able to catch up without it.
    pub async fn publish(&self, topic: String, message: &impl Serialize) {
        self.post(&Address::Topic(topic), Message::json(encode(message))).await;
    }

    async fn post(&self, to: &Address, message: Message) {
        if let Err(error) = self.bus().send(to, message).await {
            tracing::debug!(%error, ?to, "a message was not sent");
        }
    }
}
