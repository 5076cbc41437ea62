//! One client's connection, whichever door it came through.
//!
//! A session never waits for a service or for its client. What takes time becomes an errand, whose result comes back
//! to the session's loop as a closure.

mod commands;
mod identity;
mod subscriptions;
mod watching;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{Stream, StreamExt, stream};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use warren_protocol::frame::{Bye, Frame};
use warren_protocol::reasons::{SHUTTING_DOWN, SILENT};
use warren_protocol::{Channel, MatchId, Refusal, random_id};

use self::identity::Identity;
use self::subscriptions::Subscription;
use self::watching::Followed;
use crate::Gateway;
use crate::hub::{Ear, Signal};
use crate::outlet::Outlet;
use crate::pass::Pass;

const HEARTBEAT: Duration = Duration::from_secs(10);
/// With this many errands out, the client is not read until one is back.
const MAX_ERRANDS: usize = 32;

/// How a door differs from the others.
pub struct Manner {
    pub peer: Option<String>,
    /// Whether a person may be typing: they get ten minutes of silence, and no heartbeats unless they say `hello`.
    pub by_hand: bool,
    pub pass: Arc<Pass>,
}

/// What to do with the session once an errand is back.
type Sequel = Box<dyn FnOnce(&mut Session) + Send>;

struct Session {
    gateway: Arc<Gateway>,
    manner: Manner,
    outlet: Outlet,
    ear: Ear,
    limiter: DefaultDirectRateLimiter,
    errands: FuturesUnordered<BoxFuture<'static, Sequel>>,
    /// For each work queue, the end of the last command meant for it; the next one waits for that.
    lanes: HashMap<String, oneshot::Receiver<()>>,
    /// Set while a command may be changing who the client is, or what it watches. Later ones must wait for it.
    barred: bool,
    /// Random, and the sender of commands until the client names one.
    name: String,
    sender: Option<String>,
    /// Present once the client has said `hello`.
    device: Option<String>,
    /// The token of its last login, kept when that ends or is refused.
    last_login: Option<String>,
    last_id: u64,
    identity: Option<Identity>,
    matches: HashMap<MatchId, Followed>,
    channels: HashMap<Channel, Subscription>,
    farewell: Option<Refusal>,
}

/// Serves a client until it leaves. An `Err` among its messages ends the session with that farewell.
pub async fn run(
    gateway: Arc<Gateway>,
    manner: Manner,
    messages: impl Stream<Item = Result<String, Refusal>>,
    mut outlet: Outlet,
) {
    let Ok(_admitted) = gateway.connections.clone().try_acquire_owned() else {
        return outlet.send(&Frame::Bye(Bye { error: gateway.admission.full() }));
    };
    let (ear, signals) = mpsc::channel(256);
    let mut session = Session {
        limiter: RateLimiter::direct(Quota::per_second(gateway.admission.settings.commands_per_second)),
        gateway,
        manner,
        outlet,
        ear,
        errands: FuturesUnordered::new(),
        lanes: HashMap::new(),
        barred: false,
        name: random_id(),
        sender: None,
        device: None,
        last_login: None,
        last_id: 0,
        identity: None,
        matches: HashMap::new(),
        channels: HashMap::new(),
        farewell: None,
    };
    metrics::gauge!("warren_connections").increment(1);
    session.serve(messages, signals).await;
    metrics::gauge!("warren_connections").decrement(1);
    if let Some(error) = session.farewell.take() {
        session.outlet.send(&Frame::Bye(Bye { error }));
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
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let patience = Duration::from_secs(if self.manner.by_hand { 600 } else { 60 });
        // A client that has closed its sending half, as a pipe into netcat does, still gets its replies.
        let (mut heard, mut talking) = (Instant::now(), true);

        while self.farewell.is_none() && !self.outlet.is_closed() && (talking || !self.errands.is_empty()) {
            let listening = talking && !self.barred && self.errands.len() < MAX_ERRANDS;
            tokio::select! {
                biased;
                () = &mut stopping => self.farewell = Some(SHUTTING_DOWN.into()),
                // Before errands, so that an action's update is sent ahead of its reply when both are here.
                Some(signal) = signals.recv() => self.hear(signal),
                Some(sequel) = self.errands.next() => {
                    heard = if listening { heard } else { Instant::now() };
                    sequel(self);
                }
                _ = heartbeat.tick() => {
                    if listening && heard.elapsed() > patience {
                        self.farewell = Some(SILENT.into());
                    } else if !self.manner.by_hand || self.sender.is_some() {
                        self.outlet.send(&Frame::Heartbeat(self.heartbeat()));
                    }
                    self.check_token_if_old();
                }
                message = messages.next(), if listening => match message {
                    Some(Ok(text)) => {
                        heard = Instant::now();
                        self.receive(&text);
                    }
                    Some(Err(refusal)) => self.farewell = Some(refusal),
                    None => talking = false,
                },
            }
        }
    }

    fn hear(&mut self, signal: Signal) {
        match signal {
            Signal::Commit(commit) => self.pass_on(&commit),
            Signal::Head(id, head, asked_at) => self.compare(&id, head, asked_at),
            Signal::Changed(channel) if self.is_own_login(&channel) => self.check_token(),
            Signal::Changed(channel) => self.announce(channel),
        }
    }

    fn errand<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = T> + Send + 'static,
        sequel: impl FnOnce(&mut Session, T) + Send + 'static,
    ) {
        self.errands.push(Box::pin(async move {
            let result = work.await;
            Box::new(move |session: &mut Session| sequel(session, result)) as Sequel
        }));
    }

    /// An errand that later commands wait for.
    fn barring_errand<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = T> + Send + 'static,
        sequel: impl FnOnce(&mut Session, T) + Send + 'static,
    ) {
        self.barred = true;
        self.errand(work, |session, result| {
            session.barred = false;
            sequel(session, result);
        });
    }
}
