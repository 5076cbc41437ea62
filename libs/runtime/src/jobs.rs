//! Background jobs: periodic sweeps, and relays for outboxes.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, stream};
use tokio::sync::Notify;

use crate::{Failure, Outcome, Runtime};

type Job = Box<dyn Fn() -> BoxFuture<'static, Outcome<()>> + Send>;

/// Makes a job run now, without waiting for its period.
#[derive(Clone, Default)]
pub struct Trigger(Arc<Notify>);

impl Trigger {
    pub fn fire(&self) {
        self.0.notify_one();
    }
}

/// Messages that must not be lost. Each is stored with the change that it tells of, and sent until it is answered.
/// Every replica sends, so a receiver gets repeats.
pub trait Outbox: Send + Sync + 'static {
    type Item: Send;

    /// A bounded number of the items that are waiting.
    fn waiting(&self) -> impl Future<Output = Outcome<Vec<Self::Item>>> + Send;

    /// Sends one item and, once it is answered, removes it.
    fn deliver(&self, item: Self::Item) -> impl Future<Output = Outcome<()>> + Send;
}

impl Runtime {
    /// Runs a job now, and again `period` after each time it ends. Failures are logged.
    pub fn every<S: Send + Sync + 'static, F: Future<Output = Outcome<()>> + Send + 'static>(
        &self,
        name: &'static str,
        period: Duration,
        service: &Arc<S>,
        job: impl Fn(Arc<S>) -> F + Send + 'static,
    ) {
        self.when(name, Trigger::default(), period, service, job);
    }

    /// The same, and also whenever the trigger fires.
    pub fn when<S: Send + Sync + 'static, F: Future<Output = Outcome<()>> + Send + 'static>(
        &self,
        name: &'static str,
        trigger: Trigger,
        period: Duration,
        service: &Arc<S>,
        job: impl Fn(Arc<S>) -> F + Send + 'static,
    ) {
        let service = service.clone();
        self.repeat(name, period, trigger, Box::new(move || job(service.clone()).boxed()));
    }

    /// Empties an outbox when the trigger fires, and every second for what other replicas or earlier tries left.
    pub fn relay<O: Outbox>(&self, name: &'static str, trigger: Trigger, outbox: O) {
        let outbox = Arc::new(outbox);
        self.repeat(name, Duration::from_secs(1), trigger, Box::new(move || drain(name, outbox.clone()).boxed()));
    }

    fn repeat(&self, name: &'static str, period: Duration, trigger: Trigger, job: Job) {
        self.background(async move {
            loop {
                let outcome = AssertUnwindSafe(job()).catch_unwind().await;
                if let Err(failure) = outcome.unwrap_or_else(|_| Err(Failure::bug("it panicked"))) {
                    failure.log(name);
                }
                let _fired_or_due = tokio::time::timeout(period, trigger.0.notified()).await;
            }
        });
    }
}

/// Delivers page after page, until one is empty or has an item that could not be delivered.
async fn drain<O: Outbox>(name: &str, outbox: Arc<O>) -> Outcome<()> {
    loop {
        let items = outbox.waiting().await?;
        let mut more = !items.is_empty();
        let deliveries: Vec<_> = items.into_iter().map(|item| outbox.deliver(item)).collect();
        let mut outcomes = stream::iter(deliveries).buffer_unordered(32);
        while let Some(outcome) = outcomes.next().await {
            if let Err(failure) = outcome {
                failure.log(name);
                more = false;
            }
        }
        if !more {
            return Ok(());
        }
    }
}
