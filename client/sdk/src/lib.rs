//! A typed client for Warren, over WebSocket or AMQP.
//!
//! It reconnects by itself and sends unanswered commands again under their old ids, so a call outlasts a restart of the
//! server and is still carried out only once. Commands are the requests of [`warren_protocol`].

mod changes;
mod driver;
mod link;
mod relay;
#[cfg(test)]
mod tests;
mod watcher;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use warren_bus::Bus;
use warren_protocol::accounts::{Guest, Login};
use warren_protocol::session::Welcome;
use warren_protocol::{Channel, Json, MatchId, Reason, Refusal, Request, Viewer};

pub use crate::changes::Changes;
use crate::driver::{Call, Driver, Incoming};
use crate::link::Target;
pub use crate::relay::Relay;
pub use crate::watcher::Watcher;

/// How long to try for a first connection. A wrong address should be reported soon.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a call waits for a server that has gone away to come back.
const CALL_TIMEOUT: Duration = Duration::from_secs(120);

/// Why a call has no reply.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The server said no, and nothing has changed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a server's address starts with http://, https://, amqp:// or amqps://")]
    BadUrl,
    /// The broker's URL is wrong in some other way, such as a certificate that cannot be read.
    #[error(transparent)]
    BadBrokerUrl(warren_bus::Error),
    /// The outcome of the call is unknown.
    #[error("the server cannot be reached: {0}")]
    Unreachable(String),
    #[error("the server's message could not be read: {0}")]
    Malformed(String),
}

impl Error {
    pub fn is(&self, reason: Reason) -> bool {
        matches!(self, Error::Refused(refusal) if refusal.is(reason))
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        Error::Malformed(error.to_string())
    }
}

/// What a program keeps from one run to the next, for one server. Both are secrets.
#[derive(Clone, Default)]
pub struct Credentials {
    /// From an earlier login.
    pub token: Option<String>,
    /// From an earlier [`Client::welcome`]. With it, other people's wrong passwords cannot keep out a user who has
    /// logged in on this device before.
    pub device: Option<String>,
}

impl Credentials {
    fn of_login(token: &str) -> Credentials {
        Credentials { token: Some(token.to_owned()), device: None }
    }
}

/// A connection. Clones share it, and it closes with the last of them.
#[derive(Clone)]
pub struct Client {
    calls: mpsc::Sender<Call>,
    incoming: broadcast::Sender<Incoming>,
    welcome: Arc<Welcome>,
    connected: watch::Receiver<bool>,
    /// How many watchers each match has.
    watched: Arc<Mutex<HashMap<MatchId, usize>>>,
}

impl Client {
    /// Connects to `http://…`, `https://…`, `amqp://…` or `amqps://…`, without logging in.
    pub async fn connect(url: &str) -> Result<Client, Error> {
        Client::connect_with(url, Credentials::default()).await
    }

    /// Connects with the token of an earlier login. [`Client::welcome`] has no user if it is no longer good.
    pub async fn resume(url: &str, token: &str) -> Result<Client, Error> {
        Client::connect_with(url, Credentials::of_login(token)).await
    }

    /// Connects with whatever was kept from an earlier run.
    pub async fn connect_with(url: &str, credentials: Credentials) -> Result<Client, Error> {
        Client::start(Target::parse(url)?, credentials).await
    }

    /// Connects through a bus that is already open, such as that of services in this process.
    pub async fn over_bus(bus: &Bus) -> Result<Client, Error> {
        Client::start(Target::Bus(bus.as_outsider()), Credentials::default()).await
    }

    /// The same, with the token of an earlier login.
    pub async fn resume_over_bus(bus: &Bus, token: &str) -> Result<Client, Error> {
        Client::start(Target::Bus(bus.as_outsider()), Credentials::of_login(token)).await
    }

    // Boxed, since an `async fn` is compiled again in each crate that awaits it, and the whole driver with it.
    fn start(target: Target, credentials: Credentials) -> BoxFuture<'static, Result<Client, Error>> {
        Box::pin(async {
            let ((calls, inbox), (incoming, _)) = (mpsc::channel(64), broadcast::channel(256));
            let mut driver = Driver::new(target, credentials, inbox, incoming.clone());
            let (link, welcome) = driver.connect(CONNECT_TIMEOUT).await?;
            let connected = driver.connected.subscribe();
            tokio::spawn(driver.run(link));
            Ok(Client { calls, incoming, welcome: Arc::new(welcome), connected, watched: Arc::default() })
        })
    }

    /// What the server said when the client first connected.
    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    /// False from when a connection is lost until the client has made another.
    pub fn connected(&self) -> watch::Receiver<bool> {
        self.connected.clone()
    }

    /// Sends a command and waits for its reply. A login in the reply is remembered for reconnecting.
    pub async fn call<R: Request>(&self, request: &R) -> Result<R::Reply, Error> {
        let (answer, reply) = oneshot::channel();
        let call = Call { name: R::NAME, latency: R::LATENCY, body: serde_json::to_value(request)?, answer };
        let closed = || Error::Unreachable("the client has stopped".to_owned());
        self.calls.send(call).await.map_err(|_| closed())?;
        Ok(serde_json::from_str(reply.await.map_err(|_| closed())??.get())?)
    }

    /// Sends a command whose reply is of no interest, unless the client is too busy.
    fn send_unawaited<R: Request>(&self, request: &R) {
        if let Ok(body) = serde_json::to_value(request) {
            _ = self.calls.try_send(Call { name: R::NAME, latency: R::LATENCY, body, answer: oneshot::channel().0 });
        }
    }

    /// Follows a channel. A connection has one subscription to each, so keep one of these at a time.
    pub fn changes(&self, channel: Channel) -> Changes {
        Changes::new(self.clone(), channel)
    }

    /// Comes in as a new guest.
    pub async fn guest(&self) -> Result<Login, Error> {
        self.call(&Guest {}).await
    }

    /// Follows a match; by default from your first seat, or else as a spectator. A seat also stirs the dice.
    pub async fn watch(&self, id: &MatchId, viewer: Option<Viewer>) -> Result<Watcher, Error> {
        Ok(Watcher::start(self.clone(), id, viewer, None).await?.0)
    }

    /// The same, with the events so far, up to the latest 1,000.
    pub async fn watch_with_past(&self, id: &MatchId, viewer: Option<Viewer>) -> Result<(Watcher, Vec<Json>), Error> {
        Watcher::start(self.clone(), id, viewer, Some(0)).await
    }
}
