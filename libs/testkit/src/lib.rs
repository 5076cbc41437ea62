//! Private RabbitMQ and PostgreSQL servers for tests, on free loopback ports. The feature `browser` adds browsers.
//!
//! A test that only needs a clean slate takes [`amqp_url`] or [`postgres_url`], which share servers within the test
//! process. One that kills a server starts its own [`Broker`] or [`Postgres`]. No server outlives the process, however
//! that ends. Programs are looked for on `PATH` first, so that is how to try another version.

#![allow(clippy::expect_used, clippy::panic, reason = "a panic is how a helper fails its test")]

mod broker;
#[cfg(feature = "browser")]
pub mod browser;
mod pgbouncer;
mod postgres;
mod process;
mod programs;
mod proxy;

use std::time::{Duration, Instant};

pub use crate::broker::{Broker, amqp_url, outsider_url};
pub use crate::pgbouncer::PgBouncer;
pub use crate::postgres::{Postgres, postgres_url};
pub use crate::process::free_port;
pub use crate::proxy::Proxy;

/// How long anything may take. Only a failing test waits this long, so it allows for a very busy machine.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// Waits until `condition` holds, and fails the test if it never does.
pub async fn eventually<F: Future<Output = bool>>(description: &str, mut condition: impl FnMut() -> F) {
    let began = Instant::now();
    soon(description, async {
        while !condition().await {
            tokio::time::sleep((began.elapsed() / 4).clamp(Duration::from_millis(2), Duration::from_millis(200))).await;
        }
    })
    .await;
}

/// Waits for a future, and fails the test if it never ends.
pub async fn soon<T>(description: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(TIMEOUT, future).await.unwrap_or_else(|_| panic!("gave up waiting for: {description}"))
}

/// Makes two tests of each `async fn(Db)` named, one on SQLite and one on PostgreSQL, both in Tokio's virtual time.
#[macro_export]
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test(start_paused = true)]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(warren_store::Db::sqlite(&folder.path().join("test.db")).unwrap()).await;
            })*
        }
        mod postgres {
            $(#[tokio::test(start_paused = true)]
            async fn $test() {
                super::$test(warren_store::Db::postgres(&$crate::postgres_url().await).unwrap()).await;
            })*
        }
    };
}

/// Runs slow, blocking work without stalling the test's other tasks.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
