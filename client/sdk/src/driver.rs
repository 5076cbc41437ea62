//! The task behind a client: it numbers commands, matches replies, and resends what a lost connection left unanswered.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder, Retryable};
use serde_json::Value;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};
use warren_protocol::accounts::Login;
use warren_protocol::frame::{Bye, Frame, MAX_COMMAND_BYTES, Refused, Reply};
use warren_protocol::reasons::{TOO_FAST, TOO_LARGE, UNAVAILABLE};
use warren_protocol::session::{Hello, Ping, Welcome};
use warren_protocol::{Json, Latency, Refusal, Request, random_id};

use crate::link::{Link, Target};
use crate::{CALL_TIMEOUT, Credentials, Error};

const TICK: Duration = Duration::from_millis(200);
/// While a call is unanswered, the link is probed after this much silence.
const PROBE_AFTER: Duration = Duration::from_secs(1);
pub const DEAD_AFTER: Duration = Duration::from_secs(30);

/// The server may refuse a larger command unread, and so with no id. Only one such is under way at a time.
const LARGE_BYTES: usize = 64 << 10;

/// The waits before each try to connect. They double, and with their jitter reach one to two seconds, so that a server
/// which comes back is not met by everyone at once.
fn backoff() -> ExponentialBuilder {
    let (first, longest) = (Duration::from_millis(50), Duration::from_secs(1));
    ExponentialBuilder::new().with_min_delay(first).with_max_delay(longest).with_jitter().without_max_times()
}

pub struct Call {
    pub name: &'static str,
    pub latency: Latency,
    pub body: Value,
    pub answer: oneshot::Sender<Result<Json, Error>>,
}

/// What the driver passes on to watchers and subscriptions.
#[derive(Clone)]
pub enum Incoming {
    Frame(Arc<Frame>),
    /// The new connection watches nothing yet.
    Reconnected,
}

struct Pending {
    name: &'static str,
    latency: Latency,
    text: String,
    answer: oneshot::Sender<Result<Json, Error>>,
    send_at: Instant,
    give_up_at: Instant,
}

pub struct Driver {
    target: Target,
    sender: String,
    credentials: Credentials,
    calls: mpsc::Receiver<Call>,
    incoming: broadcast::Sender<Incoming>,
    last_id: u64,
    pending: BTreeMap<u64, Pending>,
    /// The latest reason why calls are going unanswered.
    last_error: Error,
    pub connected: watch::Sender<bool>,
}

pub fn command(id: u64, name: &str, mut body: Value) -> String {
    if let Some(fields) = body.as_object_mut() {
        fields.extend([("id".to_owned(), id.into()), ("type".to_owned(), name.into())]);
    }
    body.to_string()
}

impl Driver {
    pub fn new(
        target: Target,
        credentials: Credentials,
        calls: mpsc::Receiver<Call>,
        incoming: broadcast::Sender<Incoming>,
    ) -> Self {
        let last_error = Error::Unreachable("it does not answer".to_owned());
        let (sender, connected) = (random_id(), watch::Sender::new(true));
        Driver {
            target,
            sender,
            credentials,
            calls,
            incoming,
            last_id: 0,
            pending: BTreeMap::new(),
            last_error,
            connected,
        }
    }

    /// Connects and says hello, retrying for up to `limit`.
    pub async fn connect(&mut self, limit: Duration) -> Result<(Link, Welcome), Error> {
        let give_up_at = Instant::now() + limit;
        let silent = |_| Error::Unreachable("it does not answer".to_owned());
        let attempt = || async { timeout(Duration::from_secs(5), self.say_hello()).await.map_err(silent)? };
        let attempts = attempt.retry(backoff()).sleep(sleep);
        let time_left = || Some(give_up_at.duration_since(Instant::now())).filter(|left| !left.is_zero());
        let (link, welcome) = attempts.adjust(|_, delay| Some(delay?.min(time_left()?))).await?;
        self.credentials.device.clone_from(&welcome.device);
        Ok((link, welcome))
    }

    async fn say_hello(&self) -> Result<(Link, Welcome), Error> {
        let mut link = Link::open(&self.target).await?;
        let Credentials { token, device } = self.credentials.clone();
        let hello = Hello { token, sender: Some(self.sender.clone()), device };
        link.send(command(0, Hello::NAME, serde_json::to_value(hello)?), true).await?;
        loop {
            match Frame::parse(&link.receive().await?)? {
                Some(Frame::Reply(Reply { ok, .. })) => return Ok((link, serde_json::from_str(ok.get())?)),
                Some(Frame::Refused(Refused { error, .. })) => return Err(Error::Unreachable(error.to_string())),
                Some(Frame::Bye(bye)) => return Err(Error::Unreachable(bye.error.to_string())),
                _ => {}
            }
        }
    }

    pub async fn run(mut self, mut link: Link) {
        while let Err(error) = self.serve(&mut link).await {
            self.last_error = error;
            self.connected.send_replace(false);
            let mut delays = backoff().build();
            link = loop {
                sleep(delays.next().unwrap_or(TICK)).await;
                while let Ok(call) = self.calls.try_recv() {
                    self.enqueue(call);
                }
                self.give_up_on_old_calls();
                if self.calls.is_closed() {
                    return;
                }
                match self.connect(Duration::ZERO).await {
                    Ok((link, _)) => break link,
                    Err(error) => self.last_error = error,
                }
            };
            self.pending.values_mut().for_each(|pending| pending.send_at = Instant::now());
            self.connected.send_replace(true);
            let _nobody_watches = self.incoming.send(Incoming::Reconnected);
        }
    }

    /// Returns when every client handle is gone, or with an error when the link is.
    async fn serve(&mut self, link: &mut Link) -> Result<(), Error> {
        let mut tick = interval(TICK);
        tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut heard, mut spoke) = (Instant::now(), Instant::now());
        loop {
            tokio::select! {
                biased;
                text = link.receive() => {
                    heard = Instant::now();
                    self.receive(&text?)?;
                }
                call = self.calls.recv() => match call {
                    Some(call) => self.enqueue(call),
                    None => return Ok(()),
                },
                _ = tick.tick() => {
                    self.give_up_on_old_calls();
                    if heard.elapsed() > DEAD_AFTER {
                        return Err(Error::Unreachable("it has gone silent".to_owned()));
                    }
                    if spoke.elapsed() > if self.pending.is_empty() { link.idle_probe() } else { PROBE_AFTER } {
                        spoke = Instant::now();
                        link.send(command(0, Ping::NAME, serde_json::json!({})), true).await?;
                    }
                }
            }
            let now = Instant::now();
            for (_, pending) in self.sendable().filter(|(_, pending)| pending.send_at <= now) {
                // The gateway answers everything within its time-out, so after that something was lost on the way.
                (pending.send_at, spoke) = (now + pending.latency.timeout() + PROBE_AFTER, now);
                link.send(pending.text.clone(), false).await?;
            }
        }
    }

    /// The pending commands up to the second large one. Those behind it wait too, and so keep their order.
    fn sendable(&mut self) -> impl Iterator<Item = (&u64, &mut Pending)> {
        let mut has_large = false;
        let mut is_sendable = move |text: &str| text.len() <= LARGE_BYTES || !std::mem::replace(&mut has_large, true);
        self.pending.iter_mut().take_while(move |(_, pending)| is_sendable(&pending.text))
    }

    fn refuse_largest(&mut self, error: Refusal) {
        if let Some((&id, _)) = self.sendable().max_by_key(|(_, pending)| pending.text.len()) {
            self.settle(id, Err(error.into()));
        }
    }

    fn enqueue(&mut self, Call { name, latency, body, answer }: Call) {
        self.last_id += 1;
        let (text, now) = (command(self.last_id, name, body), Instant::now());
        if text.len() > MAX_COMMAND_BYTES {
            let _nobody_waits = answer.send(Err(TOO_LARGE.with("limit", "12 MiB").into()));
        } else {
            let pending = Pending { name, latency, text, answer, send_at: now, give_up_at: now + CALL_TIMEOUT };
            self.pending.insert(self.last_id, pending);
        }
    }

    fn receive(&mut self, text: &str) -> Result<(), Error> {
        match Frame::parse(text)? {
            Some(Frame::Reply(Reply { id, ok })) => self.settle(id, Ok(ok)),
            Some(Frame::Refused(Refused { id: Some(id), error })) if error.is(UNAVAILABLE) || error.is(TOO_FAST) => {
                self.last_error = Error::Unreachable(error.to_string());
                if let Some(pending) = self.pending.get_mut(&id) {
                    pending.send_at = Instant::now() + TICK;
                }
            }
            Some(Frame::Refused(Refused { id: Some(id), error })) => self.settle(id, Err(error.into())),
            Some(Frame::Refused(Refused { id: None, error })) => self.refuse_largest(error),
            Some(Frame::Bye(Bye { error })) => {
                // Sent again, it would end the next connection too.
                if error.is(TOO_LARGE) {
                    self.refuse_largest(error.clone());
                }
                return Err(Error::Unreachable(error.to_string()));
            }
            Some(frame) => _ = self.incoming.send(Incoming::Frame(Arc::new(frame))),
            None => {}
        }
        Ok(())
    }

    fn settle(&mut self, id: u64, outcome: Result<Json, Error>) {
        let Some(pending) = self.pending.remove(&id) else { return };
        if let Ok(reply) = &outcome
            && pending.name.starts_with("account.")
            && let Ok(Login { token, .. }) = serde_json::from_str(reply.get())
        {
            self.credentials.token = Some(token);
        }
        let _nobody_waits = pending.answer.send(outcome);
    }

    fn give_up_on_old_calls(&mut self) {
        let now = Instant::now();
        for (_, pending) in self.pending.extract_if(.., |_, pending| pending.give_up_at <= now) {
            let _nobody_waits = pending.answer.send(Err(self.last_error.clone()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tries_to_connect_grow_apart_and_no_two_clients_keep_step() {
        let [one, other] = [(); 2].map(|()| Vec::from_iter(backoff().build().take(20).map(|delay| delay.as_micros())));
        assert!((50_000..=100_000).contains(&one[0]) && one[..5].is_sorted(), "{one:?}");
        assert!(one[5..].iter().all(|delay| (1_000_000..=2_000_000).contains(delay)), "{one:?}");
        assert_ne!(one, other);
    }
}
