//! A few connections, lent to blocking threads.
//!
//! Unlike r2d2, this waits for a connection without holding a thread, fails at once while the database is down, and
//! spends no round trip on checking a connection that was just in use.
//!
//! A thread that waits on a hung connection cannot be stopped. At the deadline it is abandoned, with its connection, and
//! another takes its place.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{self, timeout};

use crate::target::Target;
use crate::{Conn, Error};

/// For one call, once it has a connection.
pub const DEADLINE: Duration = Duration::from_secs(5);
/// For the wait for a connection.
const WAIT_LIMIT: Duration = Duration::from_secs(10);
/// How many threads there may be for each connection in use, counting those that were abandoned.
const THREADS_PER_CONNECTION: usize = 4;

/// A connection idle for longer is checked before use: the database may have restarted.
const TRUSTED_FOR: Duration = Duration::from_millis(500);

/// How long a disk counts as full after work found it so. A refused request is sent again sooner than this.
const FULL_FOR: Duration = Duration::from_secs(5);

/// Work and its result are boxed, so that the pool is compiled once and not for each query.
type Work = Box<dyn FnOnce(&mut Conn) -> Result<Output, Error> + Send>;
type Output = Box<dyn Any + Send>;

pub(crate) struct Pool {
    pub target: Target,
    idle: Mutex<Vec<(Conn, Instant)>>,
    connections: Semaphore,
    threads: Arc<Semaphore>,
    found_full: Mutex<Option<time::Instant>>,
    interruptions: AtomicU64,
}

impl Pool {
    pub fn new(target: Target, size: usize) -> Arc<Pool> {
        let size = size.clamp(1, 1000);
        let (connections, threads) = (Semaphore::new(size), Arc::new(Semaphore::new(size * THREADS_PER_CONNECTION)));
        let (idle, found_full, interruptions) = Default::default();
        Arc::new(Pool { target, idle, connections, threads, found_full, interruptions })
    }

    pub fn is_full(&self) -> bool {
        self.found_full.lock().is_some_and(|moment| moment.elapsed() < FULL_FOR)
    }

    pub fn interruptions(&self) -> u64 {
        self.interruptions.load(Ordering::Relaxed)
    }

    /// A connection has broken. The idle ones are as old, and would each fail one caller.
    pub fn note_interruption(&self) {
        self.interruptions.fetch_add(1, Ordering::Relaxed);
        self.idle.lock().clear();
    }

    /// Connects now, to learn of a fault early.
    pub fn open_one(&self) -> Result<(), Error> {
        self.lend(|_| Ok(()))
    }

    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        deadline: Option<Duration>,
        work: impl FnOnce(&mut Conn) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let output = self.run_boxed(deadline, Box::new(|conn| Ok(Box::new(work(conn)?)))).await?;
        output.downcast().map(|value| *value).map_err(|_| Error::Failed("a result changed its type".to_owned()))
    }

    fn run_boxed(self: &Arc<Self>, deadline: Option<Duration>, work: Work) -> BoxFuture<'_, Result<Output, Error>> {
        async move {
            let permits = async { (self.connections.acquire().await, self.threads.clone().acquire_owned().await) };
            let Ok((_connection, thread)) = timeout(WAIT_LIMIT, permits).await else {
                return Err(Error::TimedOut);
            };
            let pool = self.clone();
            let running = match () {
                #[cfg(feature = "simulation")]
                () if crate::simulation::is_connected() => crate::simulation::spawn(pool, thread, work),
                () => spawn_blocking(move || {
                    let _thread = thread;
                    pool.lend(|conn| conn.within(deadline, work))
                }),
            };
            let Ok(ended) = timeout(deadline.unwrap_or(Duration::MAX), running).await else {
                self.note_interruption();
                return Err(Error::TimedOut);
            };
            let outcome = ended.map_err(|panic| Error::Failed(panic.to_string()))?;
            if let Err(Error::Full(_)) = outcome {
                *self.found_full.lock() = Some(time::Instant::now());
            }
            outcome
        }
        .boxed()
    }

    fn lend<T>(&self, work: impl FnOnce(&mut Conn) -> Result<T, Error>) -> Result<T, Error> {
        let mut conn = self.take()?;
        let outcome = work(&mut conn);
        if let Err(Error::ReadOnly(_)) = outcome {
            self.note_interruption();
            return outcome;
        }
        if let Err(Error::Unavailable(cause) | Error::Failed(cause)) = &outcome
            && conn.probe().is_err()
        {
            self.note_interruption();
            return Err(Error::Unavailable(cause.clone()));
        }
        if !conn.is_in_transaction() {
            self.idle.lock().push((conn, Instant::now()));
        }
        outcome
    }

    fn take(&self) -> Result<Conn, Error> {
        let idle = self.idle.lock().pop();
        if let Some((mut conn, since)) = idle {
            if since.elapsed() < TRUSTED_FOR || conn.probe().is_ok() {
                return Ok(conn);
            }
            self.note_interruption();
        }
        self.target.connect()
    }
}
