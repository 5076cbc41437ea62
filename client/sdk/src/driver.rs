//! The task behind a client: it numbers commands, matches replies, and gets back what a lost connection took.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serde_json::Value;
use tokio::sync::{broadcast, mpsc, oneshot, watch};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};
use warren_protocol::accounts::Login;
use warren_protocol::frame::{Frame, MAX_COMMAND_BYTES, Refused, Reply};
use warren_protocol::reasons::{TOO_FAST, TOO_LARGE, UNAVAILABLE};
use warren_protocol::session::{Hello, Ping, Welcome};
use warren_protocol::{Json, Pace, Request, random_id};

use crate::link::{Link, Target};
use crate::{Credentials, Error, PATIENCE};

const TICK: Duration = Duration::from_millis(200);
/// While a call is unanswered, the link is probed after this much silence.
const PROBE_AFTER: Duration = Duration::from_secs(1);
pub const DEAD_AFTER: Duration = Duration::from_secs(30);

pub struct Order {
    pub name: &'static str,
    pub pace: Pace,
    pub body: Value,
    pub answer: oneshot::Sender<Result<Json, Error>>,
}

/// What watchers hear.
#[derive(Clone)]
pub enum News {
    Frame(Arc<Frame>),
    /// The new connection watches nothing yet.
    Reconnected,
}

struct Pending {
    name: &'static str,
    pace: Pace,
    text: String,
    answer: oneshot::Sender<Result<Json, Error>>,
    send_at: Instant,
    give_up_at: Instant,
}

pub struct Driver {
    target: Target,
    sender: String,
    credentials: Credentials,
    orders: mpsc::Receiver<Order>,
    news: broadcast::Sender<News>,
    last_id: u64,
    pending: BTreeMap<u64, Pending>,
    /// The latest reason why calls are going unanswered.
    trouble: Error,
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
        orders: mpsc::Receiver<Order>,
        news: broadcast::Sender<News>,
    ) -> Self {
        let trouble = Error::Unreachable("it does not answer".to_owned());
        let (sender, connected) = (random_id(), watch::Sender::new(true));
        Driver { target, sender, credentials, orders, news, last_id: 0, pending: BTreeMap::new(), trouble, connected }
    }

    /// Tries for a connection that has said hello.
    pub async fn connect(&mut self, patience: Duration) -> Result<(Link, Welcome), Error> {
        let give_up_at = Instant::now() + patience;
        let silent = |_| Error::Unreachable("it does not answer".to_owned());
        let attempt = || async { timeout(Duration::from_secs(5), self.greet()).await.map_err(silent)? };
        let attempts = attempt.retry(ConstantBuilder::new().with_delay(TICK).without_max_times()).sleep(sleep);
        let (link, welcome) = attempts.when(|_| Instant::now() + TICK < give_up_at).await?;
        self.credentials.device.clone_from(&welcome.device);
        Ok((link, welcome))
    }

    async fn greet(&self) -> Result<(Link, Welcome), Error> {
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
        while let Err(trouble) = self.converse(&mut link).await {
            self.trouble = trouble;
            self.connected.send_replace(false);
            link = loop {
                while let Ok(order) = self.orders.try_recv() {
                    self.take(order);
                }
                self.give_up_on_old_calls();
                if self.orders.is_closed() {
                    return;
                }
                match self.connect(Duration::ZERO).await {
                    Ok((link, _)) => break link,
                    Err(trouble) => self.trouble = trouble,
                }
                sleep(TICK).await;
            };
            self.pending.values_mut().for_each(|pending| pending.send_at = Instant::now());
            self.connected.send_replace(true);
            let _nobody_watches = self.news.send(News::Reconnected);
        }
    }

    /// Returns when every client handle is gone, or with an error when the link is.
    async fn converse(&mut self, link: &mut Link) -> Result<(), Error> {
        let mut tick = interval(TICK);
        tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut heard, mut spoke) = (Instant::now(), Instant::now());
        loop {
            tokio::select! {
                biased;
                text = link.receive() => {
                    heard = Instant::now();
                    self.hear(&text?)?;
                }
                order = self.orders.recv() => match order {
                    Some(order) => self.take(order),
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
            for pending in self.pending.values_mut().filter(|pending| pending.send_at <= now) {
                // The gateway answers everything within its patience, so after that something was lost on the way.
                (pending.send_at, spoke) = (now + pending.pace.patience() + PROBE_AFTER, now);
                link.send(pending.text.clone(), false).await?;
            }
        }
    }

    fn take(&mut self, Order { name, pace, body, answer }: Order) {
        self.last_id += 1;
        let (text, now) = (command(self.last_id, name, body), Instant::now());
        if text.len() > MAX_COMMAND_BYTES {
            let _nobody_waits = answer.send(Err(TOO_LARGE.with("limit", "12 MiB").into()));
        } else {
            let pending = Pending { name, pace, text, answer, send_at: now, give_up_at: now + PATIENCE };
            self.pending.insert(self.last_id, pending);
        }
    }

    fn hear(&mut self, text: &str) -> Result<(), Error> {
        match Frame::parse(text)? {
            Some(Frame::Reply(Reply { id, ok })) => self.settle(id, Ok(ok)),
            Some(Frame::Refused(Refused { id: Some(id), error })) if error.is(UNAVAILABLE) || error.is(TOO_FAST) => {
                self.trouble = Error::Unreachable(error.to_string());
                if let Some(pending) = self.pending.get_mut(&id) {
                    pending.send_at = Instant::now() + TICK;
                }
            }
            Some(Frame::Refused(Refused { id: Some(id), error })) => self.settle(id, Err(error.into())),
            // The server could not read as far as the id; only a command that is too large does that.
            Some(Frame::Refused(Refused { id: None, error })) => {
                let largest = self.pending.iter().max_by_key(|(_, pending)| pending.text.len()).map(|(id, _)| *id);
                self.settle(largest.unwrap_or_default(), Err(error.into()));
            }
            Some(Frame::Bye(bye)) => return Err(Error::Unreachable(bye.error.to_string())),
            Some(frame) => _ = self.news.send(News::Frame(Arc::new(frame))),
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
            let _nobody_waits = pending.answer.send(Err(self.trouble.clone()));
        }
    }
}
