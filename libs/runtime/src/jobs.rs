//! Work that nobody asks for: sweeps, and outboxes.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{FutureExt, StreamExt, stream};
use tokio::sync::Notify;

use crate::{Failure, Outcome, Runtime};

/// Makes a chore run now, without waiting for its period.
#[derive(Clone, Default)]
pub struct Bell(Arc<Notify>);

impl Bell {
    pub fn ring(&self) {
        self.0.notify_one();
    }
}

/// Messages that must not be lost. Each is stored with the change that it tells of, and sent until it is answered.
/// Every replica sends, so a receiver gets repeats.
pub trait Outbox: Send + Sync + 'static {
    type Letter: Send;

    /// A bounded number of the letters that are waiting.
    fn waiting(&self) -> impl Future<Output = Outcome<Vec<Self::Letter>>> + Send;

    /// Sends one letter and, once it is answered, takes it out.
    fn deliver(&self, letter: Self::Letter) -> impl Future<Output = Outcome<()>> + Send;
}

impl Runtime {
    /// Runs a chore now, and again `period` after each time it ends. Failures are logged.
    pub fn every<S: Send + Sync + 'static, F: Future<Output = Outcome<()>> + Send + 'static>(
        &self,
        name: &'static str,
        period: Duration,
        service: &Arc<S>,
        chore: impl Fn(Arc<S>) -> F + Send + 'static,
    ) {
        let service = service.clone();
        self.repeat(name, period, Bell::default(), move || chore(service.clone()));
    }

    /// Empties an outbox when the bell rings, and every second for what other replicas or earlier tries left.
    pub fn relay<O: Outbox>(&self, name: &'static str, bell: Bell, outbox: O) {
        let outbox = Arc::new(outbox);
        self.repeat(name, Duration::from_secs(1), bell, move || empty(name, outbox.clone()));
    }

    fn repeat<F: Future<Output = Outcome<()>> + Send + 'static>(
        &self,
        name: &'static str,
        period: Duration,
        bell: Bell,
        chore: impl Fn() -> F + Send + 'static,
    ) {
        self.background(async move {
            loop {
                let outcome = AssertUnwindSafe(chore()).catch_unwind().await;
                if let Err(failure) = outcome.unwrap_or_else(|_| Err(Failure::bug("it panicked"))) {
                    failure.log(name);
                }
                let _rung_or_due = tokio::time::timeout(period, bell.0.notified()).await;
            }
        });
    }
}

/// Delivers page after page, until one is empty or has a letter that could not be delivered.
async fn empty<O: Outbox>(name: &str, outbox: Arc<O>) -> Outcome<()> {
    loop {
        let letters = outbox.waiting().await?;
        let mut more = !letters.is_empty();
        let deliveries: Vec<_> = letters.into_iter().map(|letter| outbox.deliver(letter)).collect();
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
