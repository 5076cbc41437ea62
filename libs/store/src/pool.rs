//! A few connections, lent to blocking threads.
//!
//! Unlike r2d2, this waits for a connection without holding a thread, fails at once while the database is down, and
//! spends no round trip on checking a connection that was just in use.
//!
//! A thread that waits on a hung connection cannot be stopped. At the deadline it is abandoned, with its connection, and
//! another takes its place. So is every thread that waits on a primary which has been replaced.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::{self, timeout, timeout_at};

use crate::Error;
use crate::postgres::{Primary, standby};
use crate::session::{Connected, Session};
use crate::target::Target;

/// For one call, once it has a connection.
pub const DEADLINE: Duration = Duration::from_secs(5);
/// For the wait for a connection.
const WAIT_LIMIT: Duration = Duration::from_secs(10);
/// How many threads there may be for each connection in use, counting those that were abandoned.
const THREADS_PER_CONNECTION: usize = 4;

/// A connection idle for longer is checked before use: the database may have restarted.
const TRUSTED_FOR: Duration = Duration::from_millis(500);

/// A call that takes this long may be waiting for a standby, and someone may cancel that wait.
const SLOW: Duration = Duration::from_millis(500);

/// How long a disk counts as full after work found it so. A refused request is sent again sooner than this.
const FULL_FOR: Duration = Duration::from_secs(5);

/// Work and its result are boxed, so that the pool is compiled once and not for each query.
type Work = Box<dyn FnOnce(&mut Session) -> Result<Output, Error> + Send>;
type Output = Box<dyn Any + Send>;

pub(crate) struct Pool {
    pub target: Target,
    idle: Mutex<Vec<Idle>>,
    connections: Semaphore,
    /// The latest primary's generation, and the threads that may work on it.
    threads: Mutex<(u64, Arc<Semaphore>)>,
    max_threads: usize,
    /// When each call began that is still awaited.
    running: Mutex<Vec<Instant>>,
    found_full: Mutex<Option<time::Instant>>,
    interruptions: AtomicU64,
}

struct Idle {
    connected: Connected,
    since: Instant,
    primary: Primary,
}

/// A call's entry in [`Pool::running`].
struct Running<'a>(&'a Mutex<Vec<Instant>>, Instant);

impl<'a> Running<'a> {
    fn begin(all: &'a Mutex<Vec<Instant>>) -> Running<'a> {
        let began = Instant::now();
        all.lock().push(began);
        Running(all, began)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let mut all = self.0.lock();
        if let Some(index) = all.iter().position(|began| *began == self.1) {
            all.remove(index);
        }
    }
}

impl Pool {
    pub fn new(target: Target, size: usize) -> Arc<Pool> {
        let size = size.clamp(1, 1000);
        let (connections, max_threads) = (Semaphore::new(size), size * THREADS_PER_CONNECTION);
        let threads = Mutex::new((0, Arc::new(Semaphore::new(max_threads))));
        let (idle, running, found_full, interruptions) = Default::default();
        Arc::new(Pool { target, idle, connections, threads, max_threads, running, found_full, interruptions })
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
        self.target.hosts().inspect(|hosts| hosts.doubt());
    }

    /// Those that hang on an earlier primary do not count against a new one.
    fn threads_for(&self, primary: Primary) -> Arc<Semaphore> {
        let mut threads = self.threads.lock();
        if threads.0 < primary.generation {
            *threads = (primary.generation, Arc::new(Semaphore::new(self.max_threads)));
            self.interruptions.fetch_add(1, Ordering::Relaxed);
        }
        threads.1.clone()
    }

    /// Connects now, to learn of a fault early.
    pub fn open_one(&self) -> Result<(), Error> {
        self.lend(Primary::default(), |_| Ok(()))
    }

    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        deadline: Option<Duration>,
        work: impl FnOnce(&mut Session) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let output = self.run_boxed(deadline, Box::new(|session| Ok(Box::new(work(session)?)))).await?;
        output.downcast().map(|value| *value).map_err(|_| Error::Failed("a result changed its type".to_owned()))
    }

    fn run_boxed(self: &Arc<Self>, deadline: Option<Duration>, work: Work) -> BoxFuture<'_, Result<Output, Error>> {
        async move {
            let give_up = time::Instant::now() + WAIT_LIMIT;
            let _connection = timeout_at(give_up, self.connections.acquire()).await.map_err(|_| Error::TimedOut)?;
            let Some(hosts) = self.target.hosts_for_writing().filter(|hosts| hosts.is_list) else {
                return self.run_on(Primary::default(), give_up, deadline, work).await;
            };
            let primary = hosts.primary().await?;
            tokio::select! {
                biased;
                outcome = self.run_on(primary, give_up, deadline, work) => outcome,
                () = hosts.replaced(primary) => Err(Error::TimedOut),
            }
        }
        .boxed()
    }

    /// Waits for a thread until `give_up`.
    async fn run_on(
        self: &Arc<Self>,
        primary: Primary,
        give_up: time::Instant,
        deadline: Option<Duration>,
        work: Work,
    ) -> Result<Output, Error> {
        let thread =
            timeout_at(give_up, self.threads_for(primary).acquire_owned()).await.map_err(|_| Error::TimedOut)?;
        let (pool, _running) = (self.clone(), Running::begin(&self.running));
        let running = match () {
            #[cfg(feature = "simulation")]
            () if crate::simulation::is_connected() => crate::simulation::spawn(pool, thread, work),
            () => spawn_blocking(move || {
                let _thread = thread;
                pool.lend(primary, |session| session.within(deadline, work))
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

    fn lend<T>(&self, primary: Primary, work: impl FnOnce(&mut Session) -> Result<T, Error>) -> Result<T, Error> {
        let mut connected = self.take(primary)?;
        let outcome = work(&mut connected.session());
        match &outcome {
            Err(Error::ReadOnly(_)) => {
                self.note_interruption();
                return outcome;
            }
            Err(Error::Unavailable(cause) | Error::Failed(cause)) if connected.conn.probe().is_err() => {
                self.note_interruption();
                return Err(Error::Unavailable(cause.clone()));
            }
            Ok(_) | Err(Error::UniqueViolation(_)) if self.standby_may_lag() => {
                standby::confirm(&mut connected.session()).inspect_err(|_| self.note_interruption())?;
            }
            _ => {}
        }
        if !connected.is_in_transaction() {
            self.idle.lock().push(Idle { connected, since: Instant::now(), primary });
        }
        outcome
    }

    /// While any call is slow, every call may have made or seen a commit that the standby lacks.
    fn standby_may_lag(&self) -> bool {
        self.target.hosts_for_writing().is_some() && self.running.lock().iter().any(|began| began.elapsed() >= SLOW)
    }

    fn take(&self, primary: Primary) -> Result<Connected, Error> {
        let idle = std::iter::from_fn(|| self.idle.lock().pop()).find(|idle| idle.primary == primary);
        if let Some(Idle { mut connected, since, .. }) = idle {
            if since.elapsed() < TRUSTED_FOR || connected.conn.probe().is_ok() {
                return Ok(connected);
            }
            self.note_interruption();
        }
        self.target.connect(primary)
    }
}
