//! The bus on RabbitMQ.
//!
//! A [`Link`] opens one [`Session`] after another. Each consumer and inbox has a task that attaches it to the current
//! session on a channel of its own, and again whenever that channel or the session ends. lapin's own recovery is left
//! off: it gives up, and revives neither a closed channel nor a cancelled consumer.
//!
//! In a cluster a link uses one node at a time, and moves on to the next when that one fails.

pub(crate) mod dead;
mod endpoint;
pub(crate) mod inbox;
mod session;
mod transport;
pub(crate) mod upgrade;
mod watchdog;
mod wire;
pub(crate) mod work;

use std::sync::{Arc, Once, OnceLock};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

pub use self::endpoint::Endpoint;
use self::endpoint::Reached;
use self::session::Session;
use crate::{Error, Role};

pub(crate) struct Link {
    endpoint: Endpoint,
    role: Role,
    public_link: OnceLock<Arc<Link>>,
    dead_letters_upgraded: Once,
    state: watch::Sender<State>,
    last_error: Mutex<Option<String>>,
    closed: CancellationToken,
    runtime: Handle,
}

#[derive(Default)]
struct State {
    session: Option<Arc<Session>>,
    /// Consumers and inboxes that are not receiving.
    detached: usize,
    /// How often one of them has stopped receiving.
    interruptions: u64,
    finished: bool,
}

impl Link {
    pub fn start(endpoint: Endpoint, role: Role, closed: CancellationToken, runtime: Handle) -> Arc<Link> {
        let (public_link, state, last_error) = Default::default();
        let dead_letters_upgraded = Once::new();
        let link =
            Arc::new(Link { endpoint, role, public_link, dead_letters_upgraded, state, last_error, closed, runtime });
        link.runtime.spawn(link.clone().stay_connected());
        link
    }

    /// A second link, for what outsiders send. One of their messages can bring a connection down (see
    /// [`session::is_poisoning`]), and that must not be the one which carries everyone's moves.
    pub fn public_link(&self) -> &Arc<Link> {
        self.public_link
            .get_or_init(|| Link::start(self.endpoint.clone(), self.role, self.closed.clone(), self.runtime.clone()))
    }

    pub fn endpoint(&self) -> &Endpoint {
        &self.endpoint
    }

    fn with_public_link(&self) -> impl Iterator<Item = &Link> {
        std::iter::once(self).chain(self.public_link.get().map(Arc::as_ref))
    }

    pub fn session(&self) -> Result<Arc<Session>, Error> {
        self.state.borrow().live_session().cloned().ok_or(Error::Disconnected)
    }

    pub fn last_error(&self) -> Option<String> {
        self.last_error.lock().clone()
    }

    pub fn interruptions(&self) -> u64 {
        self.with_public_link().map(|link| link.state.borrow().interruptions).sum()
    }

    pub async fn ready(&self) {
        for link in self.with_public_link() {
            link.attached().await;
        }
    }

    /// Leaves the public link out.
    pub async fn attached(&self) {
        self.wait_for(|state| (state.live_session().is_some() && state.detached == 0).then_some(())).await;
    }

    pub async fn finished(&self) {
        for link in self.with_public_link() {
            link.wait_for(|state| state.finished.then_some(())).await;
        }
    }

    async fn next_session(&self) -> Arc<Session> {
        self.wait_for(|state| state.live_session().cloned()).await
    }

    async fn wait_for<T>(&self, find: impl Fn(&State) -> Option<T>) -> T {
        let mut changes = self.state.subscribe();
        loop {
            if let Some(found) = find(&changes.borrow_and_update()) {
                return found;
            }
            // The sender is in `self`, so this cannot fail.
            let _ = changes.changed().await;
        }
    }

    async fn stay_connected(self: Arc<Self>) {
        let (mut backoff, mut first_host, mut poisoned) = (Backoff::default(), 0, false);
        loop {
            let open = |connection| Session::open(connection, self.role, self.endpoint.is_cluster(), poisoned);
            let connecting = self.endpoint.connect_from(first_host, open);
            let Some(reached) = self.closed.run_until_cancelled(connecting).await else { break };
            let failures = match reached {
                Ok(Reached { number, place, opened }) => {
                    let Err(error) = self.serve(Arc::new(opened), &place).await else { break };
                    poisoned = session::is_poisoning(&error);
                    first_host = number + usize::from(!poisoned);
                    vec![(place, error)]
                }
                Err(failures) => failures,
            };
            self.note(Vec::from_iter(failures.iter().map(|(at, error)| format!("broker at {at}: {error}"))).join("; "));
            self.closed.run_until_cancelled(backoff.wait()).await;
        }
        self.state.send_modify(|state| state.finished = true);
    }

    /// Returns an error when the connection fails, and none when the bus is closed.
    async fn serve(&self, session: Arc<Session>, place: &str) -> lapin::Result<()> {
        if self.last_error.lock().take().is_some() {
            tracing::info!("connected to the broker at {place}");
        }
        self.state.send_modify(|state| state.session = Some(session.clone()));
        let outcome = session.run(&self.closed).await;
        self.state.send_modify(|state| state.session = None);
        // A node that has failed may never answer, and the next must not wait for that.
        let disconnecting = self.runtime.spawn(async move { session.disconnect().await });
        if outcome.is_ok() {
            let _ended = disconnecting.await;
        }
        outcome
    }

    /// Records a failure for [`Link::last_error`], and logs it unless it repeats the last.
    fn note(&self, error: String) {
        let mut last = self.last_error.lock();
        if last.as_ref() != Some(&error) {
            tracing::warn!("{error}; trying again");
            *last = Some(error);
        }
    }

    /// Keeps something attached to the broker until `stop`.
    fn keep_attached(self: &Arc<Self>, mut attachment: impl Attachment, stop: CancellationToken) {
        let link = self.clone();
        let mut detached = Detached::new(self);
        self.runtime.spawn(stop.run_until_cancelled_owned(async move {
            let mut backoff = Backoff::default();
            loop {
                let session = link.next_session().await;
                let outcome = session.ended.run_until_cancelled(attachment.run(&session, &mut detached)).await;
                link.state.send_modify(|state| state.interruptions += 1);
                detached.set(true);
                attachment.detach();
                if let Some(Err(error)) = outcome
                    && session.is_live()
                {
                    link.note(error.to_string());
                }
                session.ended.run_until_cancelled(backoff.wait()).await;
            }
        }));
    }
}

impl State {
    fn live_session(&self) -> Option<&Arc<Session>> {
        self.session.as_ref().filter(|session| session.is_live())
    }
}

/// A consumer or an inbox.
trait Attachment: Send + 'static {
    /// Declares, clears `detached`, and receives until the broker stops it.
    fn run(
        &mut self,
        session: &Arc<Session>,
        detached: &mut Detached,
    ) -> impl Future<Output = lapin::Result<()>> + Send;

    /// Called after each run, however it ended.
    fn detach(&mut self);
}

/// One attachment's share of the count in [`State::detached`].
struct Detached {
    link: Arc<Link>,
    counted: bool,
}

impl Detached {
    fn new(link: &Arc<Link>) -> Detached {
        let mut detached = Detached { link: link.clone(), counted: false };
        detached.set(true);
        detached
    }

    fn set(&mut self, detached: bool) {
        let was = std::mem::replace(&mut self.counted, detached);
        self.link.state.send_modify(|state| state.detached = state.detached + usize::from(detached) - usize::from(was));
    }
}

impl Drop for Detached {
    fn drop(&mut self) {
        self.set(false);
    }
}

/// The wait between attempts. With its jitter it grows to a second, and it starts short again after a quiet spell.
#[derive(Default)]
struct Backoff(Option<(Instant, ExponentialBackoff)>);

impl Backoff {
    async fn wait(&mut self) {
        let (first, longest) = (Duration::from_millis(25), Duration::from_millis(500));
        let policy = ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).with_jitter();
        self.0.take_if(|(last, _)| last.elapsed() >= Duration::from_secs(3));
        let (last, delays) = self.0.get_or_insert_with(|| (Instant::now(), policy.without_max_times().build()));
        *last = Instant::now();
        sleep(delays.next().unwrap_or(longest)).await;
    }
}
