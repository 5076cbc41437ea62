//! One client's connection, whichever transport it came by.
//!
//! A session never waits for a service or for its client. A command's reply comes back to its loop as a signal, and the
//! result of a request of its own as a callback.

mod commands;
mod heartbeat;
mod identity;
mod lanes;
mod members;
mod subscriptions;
mod watching;

use std::collections::HashMap;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::stream::FuturesUnordered;
use futures_util::{SinkExt, Stream, StreamExt, stream};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep_until, timeout};
use warren_protocol::frame::{Bye, Frame};
use warren_protocol::reasons::{SHUTTING_DOWN, SILENT};
use warren_protocol::{Channel, MatchId, Refusal, random_id};

use self::identity::Identity;
pub use self::lanes::Lane;
use self::lanes::Lanes;
use self::subscriptions::Subscription;
use self::watching::Watched;
use crate::Gateway;
use crate::frames::{Frames, Transport};
use crate::matches::CheckReason;
use crate::permit::Permit;
use crate::subscribers::{Signal, Subscriber};

/// With this many commands in its lanes, the client is not read until one is answered. Their bytes count long before.
const MAX_IN_LANES: usize = 1_024;
/// The same for its other requests, which all run at once.
const MAX_OTHERS: usize = 32;
/// While a client is not being read, only a write that fails can show that it has gone.
const PROBE_EVERY: Duration = Duration::from_secs(1);
/// How long a client has to take the last frames of a session that has ended.
const LINGER: Duration = Duration::from_secs(2);

/// What a session needs to know of its transport.
pub struct Connection {
    pub peer: Option<String>,
    /// Whether a person may be typing: they get ten minutes of silence, and no heartbeats unless they say `hello`.
    pub interactive: bool,
    pub permit: Arc<Permit>,
}

/// What a client sends. An `Err` ends the session with that `bye`.
type Messages<'a> = dyn Stream<Item = Result<String, Refusal>> + Send + 'a;

/// What to do with the session once a pending request is answered.
type Callback = Box<dyn FnOnce(&mut Session) + Send>;

struct Session {
    gateway: Arc<Gateway>,
    connection: Connection,
    outgoing: Frames,
    subscriber: Arc<Subscriber>,
    limiter: DefaultDirectRateLimiter,
    pending: FuturesUnordered<BoxFuture<'static, Callback>>,
    lanes: Lanes,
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
    is_checking_token: bool,
    matches: HashMap<MatchId, Watched>,
    channels: HashMap<Channel, Subscription>,
    closing_reason: Option<Refusal>,
}

/// Serves a client until it leaves.
pub async fn run(
    gateway: Arc<Gateway>,
    connection: Connection,
    messages: Pin<&mut Messages<'_>>,
    mut transport: Pin<&mut Transport<'_>>,
) {
    let mut session = Session::new(gateway, connection);
    if let Ok(_admitted) = session.gateway.connections.clone().try_acquire_owned() {
        metrics::gauge!("warren_connections").increment(1);
        let is_writable = session.serve(messages, transport.as_mut()).await.is_ok();
        metrics::gauge!("warren_connections").decrement(1);
        if !is_writable {
            return;
        }
    } else {
        session.closing_reason = Some(session.gateway.capacity.full());
    }
    let mut outgoing = session.end();
    let leaving = async {
        poll_fn(|context| outgoing.poll_write(context, transport.as_mut())).await?;
        transport.close().await
    };
    let _it_may_be_gone = timeout(LINGER, leaving).await.is_err();
}

impl Session {
    fn new(gateway: Arc<Gateway>, connection: Connection) -> Box<Session> {
        Box::new(Session {
            limiter: RateLimiter::direct(Quota::per_second(gateway.capacity.settings.commands_per_second)),
            outgoing: Frames::new(&connection.permit),
            gateway,
            connection,
            subscriber: Arc::default(),
            pending: FuturesUnordered::new(),
            lanes: Lanes::default(),
            blocked: false,
            name: random_id(),
            sender: None,
            device: None,
            last_login: None,
            last_id: 0,
            identity: None,
            is_checking_token: false,
            matches: HashMap::new(),
            channels: HashMap::new(),
            closing_reason: None,
        })
    }

    /// Fails if the transport does.
    async fn serve(
        &mut self,
        messages: Pin<&mut Messages<'_>>,
        mut transport: Pin<&mut Transport<'_>>,
    ) -> Result<(), ()> {
        let (runtime, mut beats) = (self.gateway.runtime.clone(), heartbeat::schedule(self.gateway.started));
        let beats = stream::poll_fn(|context| beats.poll_tick(context).map(Some)).take_until(runtime.stopping());
        let beats = pin!(beats);
        // So wrapped, each is polled only when it has itself woken the task, and not on every turn of the loop.
        let (mut messages, mut beats) = (stream::select_all([messages]), stream::select_all([beats]));
        let time_limit = Duration::from_secs(if self.connection.interactive { 600 } else { 60 });
        // A client that has closed its sending half, as a pipe into netcat does, still gets its replies.
        let (mut heard, mut talking) = (Instant::now(), true);
        let mut probe_at = None;

        while self.closing_reason.is_none()
            && !self.outgoing.is_cut_off()
            && (talking || self.pending.len() + self.lanes.len() > 0)
        {
            let listening =
                talking && !self.blocked && self.lanes.len() < MAX_IN_LANES && self.pending.len() < MAX_OTHERS;
            probe_at = (!listening).then(|| probe_at.unwrap_or_else(|| Instant::now() + PROBE_EVERY));
            let has_frames = !self.outgoing.are_all_written();
            tokio::select! {
                biased;
                signals = poll_fn(|context| self.subscriber.poll_signals(context)) => {
                    signals.into_iter().for_each(|signal| self.hear(signal));
                }
                Some(callback) = self.pending.next(), if !self.pending.is_empty() => callback(self),
                written = poll_fn(|context| self.outgoing.poll_write(context, transport.as_mut())), if has_frames => written?,
                beat = beats.next() => match beat {
                    None => self.closing_reason = Some(SHUTTING_DOWN.into()),
                    Some(_) if listening && heard.elapsed() > time_limit => self.closing_reason = Some(SILENT.into()),
                    Some(_) => {
                        if !self.connection.interactive || self.sender.is_some() {
                            self.outgoing.send(&Frame::Heartbeat(self.heartbeat()));
                        }
                        self.check_token_if_due();
                    }
                },
                Some(()) = OptionFuture::from(probe_at.map(|at| Box::pin(sleep_until(at)))) => {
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
            if !listening {
                heard = Instant::now();
            }
        }
        Ok(())
    }

    /// Gives the frames that are left to write.
    fn end(mut self: Box<Self>) -> Frames {
        if let Some(error) = self.closing_reason.take() {
            self.outgoing.send(&Frame::Bye(Bye { error }));
        }
        self.outgoing
    }

    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Commit(commit) => self.pass_on(&commit),
            Signal::Reply(lane, reply) => self.pass_back(lane, reply.map_err(|refusal| *refusal)),
            Signal::Head(head) => self.compare(&head),
            Signal::Changed(channel) if self.is_own_login(&channel) => self.check_token(),
            Signal::Changed(channel) => self.announce(channel),
            Signal::Overflow => {
                self.matches.keys().for_each(|id| self.gateway.matches.doubt(id, CheckReason::AfterOutage));
                Vec::from_iter(self.channels.keys().cloned()).into_iter().for_each(|channel| self.announce(channel));
                self.check_token();
            }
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
