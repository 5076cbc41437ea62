//! One client's connection, whichever transport it came by.
//!
//! A session never waits for a service or for its client. What takes time becomes a pending request, whose result comes
//! back to the session's loop as a callback.

mod commands;
mod heartbeat;
mod identity;
mod lanes;
mod subscriptions;
mod watching;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::stream::FuturesUnordered;
use futures_util::{Stream, StreamExt, stream};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use warren_protocol::frame::{Bye, Frame};
use warren_protocol::reasons::{SHUTTING_DOWN, SILENT};
use warren_protocol::{Channel, MatchId, Refusal, random_id};

use self::identity::Identity;
use self::lanes::Lanes;
use self::subscriptions::Subscription;
use self::watching::Watched;
use crate::Gateway;
use crate::frames::FrameSender;
use crate::matches::Doubt;
use crate::permit::Permit;
use crate::subscribers::{Signal, Subscriber};

/// With this many commands in its lanes, the client is not read until one is answered. Their bytes count long before.
const MAX_IN_LANES: usize = 1_024;
/// The same for its other requests, which all run at once.
const MAX_OTHERS: usize = 32;
/// While a client is not being read, only a write that fails can show that it has gone.
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// What a session needs to know of its transport.
pub struct Connection {
    pub peer: Option<String>,
    /// Whether a person may be typing: they get ten minutes of silence, and no heartbeats unless they say `hello`.
    pub interactive: bool,
    pub permit: Arc<Permit>,
}

/// What to do with the session once a pending request is answered.
type Callback = Box<dyn FnOnce(&mut Session) + Send>;

struct Session {
    gateway: Arc<Gateway>,
    connection: Connection,
    outgoing: FrameSender,
    subscriber: Arc<Subscriber>,
    limiter: DefaultDirectRateLimiter,
    pending: FuturesUnordered<BoxFuture<'static, Callback>>,
    lanes: Lanes,
    /// How many of the pending requests are commands in those.
    in_lanes: usize,
    /// Set while a command may be changing who the client is, or what it watches. Later ones must wait for it.
    blocked: bool,
    /// Random, and the sender of commands until the client names one.
    name: String,
    sender: Option<String>,
    /// Present once the client has said `hello`.
    device: Option<String>,
    /// The token of its last login, kept when that ends or is refused.
    last_login: Option<String>,
    last_id: u64,
    identity: Option<Identity>,
    matches: HashMap<MatchId, Watched>,
    channels: HashMap<Channel, Subscription>,
    closing_reason: Option<Refusal>,
}

/// Serves a client until it leaves. An `Err` among its messages ends the session with that `bye`.
pub async fn run(
    gateway: Arc<Gateway>,
    connection: Connection,
    messages: impl Stream<Item = Result<String, Refusal>>,
    mut outgoing: FrameSender,
) {
    let Ok(_admitted) = gateway.connections.clone().try_acquire_owned() else {
        return outgoing.send(&Frame::Bye(Bye { error: gateway.admission.full() }));
    };
    let (subscriber, signals) = Subscriber::new();
    let mut session = Session {
        limiter: RateLimiter::direct(Quota::per_second(gateway.admission.settings.commands_per_second)),
        gateway,
        connection,
        outgoing,
        subscriber,
        pending: FuturesUnordered::new(),
        lanes: Lanes::default(),
        in_lanes: 0,
        blocked: false,
        name: random_id(),
        sender: None,
        device: None,
        last_login: None,
        last_id: 0,
        identity: None,
        matches: HashMap::new(),
        channels: HashMap::new(),
        closing_reason: None,
    };
    metrics::gauge!("warren_connections").increment(1);
    session.serve(messages, signals).await;
    metrics::gauge!("warren_connections").decrement(1);
    if let Some(error) = session.closing_reason.take() {
        session.outgoing.send(&Frame::Bye(Bye { error }));
    }
}

impl Session {
    async fn serve(
        &mut self,
        messages: impl Stream<Item = Result<String, Refusal>>,
        mut signals: mpsc::Receiver<Signal>,
    ) {
        let runtime = self.gateway.runtime.clone();
        let (messages, mut stopping) = (pin!(messages), pin!(runtime.stopping()));
        // So wrapped, the socket is read only when it has itself woken the task, and not on every turn of the loop.
        let mut messages = stream::select_all([messages]);
        let mut heartbeat = heartbeat::schedule(self.gateway.started);
        let time_limit = Duration::from_secs(if self.connection.interactive { 600 } else { 60 });
        // A client that has closed its sending half, as a pipe into netcat does, still gets its replies.
        let (mut heard, mut talking) = (Instant::now(), true);
        let mut probe_at = None;

        while self.closing_reason.is_none() && !self.outgoing.is_closed() && (talking || !self.pending.is_empty()) {
            let has_room = self.in_lanes < MAX_IN_LANES && self.pending.len() - self.in_lanes < MAX_OTHERS;
            let listening = talking && !self.blocked && has_room;
            probe_at = (!listening).then(|| probe_at.unwrap_or_else(|| Instant::now() + PROBE_EVERY));
            tokio::select! {
                biased;
                () = &mut stopping => self.closing_reason = Some(SHUTTING_DOWN.into()),
                // Before replies, so that an action's update is sent ahead of its reply when both are here.
                Some(signal) = signals.recv() => self.hear(signal),
                Some(callback) = self.pending.next() => {
                    heard = if listening { heard } else { Instant::now() };
                    callback(self);
                }
                _ = heartbeat.tick() => {
                    if listening && heard.elapsed() > time_limit {
                        self.closing_reason = Some(SILENT.into());
                    } else if !self.connection.interactive || self.sender.is_some() {
                        self.outgoing.send(&Frame::Heartbeat(self.heartbeat()));
                    }
                    self.check_token_if_due();
                }
                Some(()) = OptionFuture::from(probe_at.map(sleep_until)) => {
                    probe_at = None;
                    self.outgoing.send(&Frame::Heartbeat(self.heartbeat()));
                }
                message = messages.next(), if listening => match message {
                    Some(Ok(text)) => {
                        heard = Instant::now();
                        self.receive(&text);
                    }
                    Some(Err(refusal)) => self.closing_reason = Some(refusal),
                    None => talking = false,
                },
            }
        }
    }

    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Commit(commit) => self.pass_on(&commit),
            Signal::Head(head) => self.compare(&head),
            Signal::Changed(channel) if self.is_own_login(&channel) => self.check_token(),
            Signal::Changed(channel) => self.announce(channel),
        }
        if self.subscriber.take_overflow() {
            self.matches.keys().for_each(|id| self.gateway.matches.doubt(id, Doubt::AfterOutage));
            Vec::from_iter(self.channels.keys().cloned()).into_iter().for_each(|channel| self.announce(channel));
            self.check_token();
        }
    }

    fn defer<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = T> + Send + 'static,
        callback: impl FnOnce(&mut Session, T) + Send + 'static,
    ) {
        self.pending.push(Box::pin(async move {
            let result = work.await;
            Box::new(move |session: &mut Session| callback(session, result)) as Callback
        }));
    }

    /// A request that later commands wait for.
    fn defer_blocking<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = T> + Send + 'static,
        callback: impl FnOnce(&mut Session, T) + Send + 'static,
    ) {
        self.blocked = true;
        self.defer(work, |session, result| {
            session.blocked = false;
            callback(session, result);
        });
    }
}
