//! The link that carries a process's calls: it sends them, and sends them again until they are answered.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use warren_bus::{Address, Bus, Inbox, InboxHandle, MAX_BODY, MAX_WAITING, Message};
use warren_protocol::changes::Cancellation;
use warren_protocol::reasons::{NEWER_RULES, TOO_LARGE, UNAVAILABLE};
use warren_protocol::{Answer, Envelope, Json, Latency, Refusal, Route};

use crate::batches::{Batches, MAX_HOLD};
use crate::replicas::{Attempts, Replicas};
use crate::{decode, encode};

/// Resends that fall due within this long go together.
const RESEND_SLOT: Duration = Duration::from_millis(20);

pub(crate) type OnReply = Box<dyn FnOnce(Result<Json, Refusal>) + Send>;

/// A request that is ready to be sent.
pub struct Outgoing {
    route: Route,
    latency: Latency,
    is_batched: bool,
    body: Vec<u8>,
}

impl Outgoing {
    pub fn new(route: Route, latency: Latency, envelope: &Envelope) -> Outgoing {
        Outgoing { route, latency, is_batched: false, body: encode(envelope) }
    }

    /// Has it go in one [`Batch`](warren_protocol::Batch) with all others that are ready for the same replica. Only for a
    /// process that follows the stream of changes, and [passes on the replies](crate::Runtime::settle) in it.
    pub fn batched(self) -> Outgoing {
        Outgoing { is_batched: true, ..self }
    }

    pub fn route(&self) -> &Route {
        &self.route
    }
}

pub(crate) struct Link {
    bus: Bus,
    inbox: InboxHandle,
    replicas: Arc<Replicas>,
    calls: Mutex<Calls>,
    has_unsent: Notify,
}

#[derive(Default)]
struct Calls {
    /// Begins at random, so that a number names one call among those of all processes.
    last_number: u64,
    unanswered: HashMap<u64, Unanswered>,
    unsent: Vec<u64>,
    batches: HashMap<Address, Batches>,
    abandoned: Vec<u64>,
    closed: bool,
}

struct Unanswered {
    request: Outgoing,
    on_reply: OnReply,
    attempts: Attempts,
    /// Whether it has been sent again for want of an answer.
    was_resent: bool,
    /// Where its latest copy went, and in which round, if that was in a batch.
    batch: Option<(Address, u64)>,
    wait: Duration,
    resend_at: Instant,
    give_up_at: Instant,
    /// The last answer, if it left the outcome unknown.
    doubt: Option<Refusal>,
}

/// Dropping it cancels the call, unless that has been answered.
pub struct PendingCall {
    link: Arc<Link>,
    number: u64,
}

impl Link {
    pub fn start(bus: &Bus, replicas: Arc<Replicas>, stopping: CancellationToken) -> Arc<Link> {
        let (inbox, calls) = (bus.inbox(), Mutex::new(Calls { last_number: rand::random(), ..Calls::default() }));
        let link =
            Arc::new(Link { bus: bus.clone(), inbox: inbox.handle(), replicas, calls, has_unsent: Notify::new() });
        tokio::spawn(stopping.clone().run_until_cancelled_owned(link.clone().send()));
        tokio::spawn(stopping.clone().run_until_cancelled_owned(link.clone().receive(inbox)));
        tokio::spawn(stopping.clone().run_until_cancelled_owned(link.clone().send_stranded()));
        let resending = link.clone();
        tokio::spawn(async move {
            stopping.run_until_cancelled(resending.resend()).await;
            let mut calls = resending.calls.lock();
            calls.closed = true;
            calls.unanswered.drain().for_each(|(_, call)| call.give_up());
        });
        link
    }

    pub fn call(self: &Arc<Self>, request: Outgoing, on_reply: OnReply) -> PendingCall {
        let (now, wait) = (Instant::now(), request.latency.resend_after());
        let (resend_at, give_up_at) = (now + wait, now + request.latency.timeout());
        let (attempts, was_resent, batch, doubt) = Default::default();
        let call = Unanswered { request, on_reply, attempts, was_resent, batch, wait, resend_at, give_up_at, doubt };
        let mut calls = self.calls.lock();
        let number = calls.last_number.wrapping_add(1);
        calls.last_number = number;
        if calls.closed {
            call.give_up();
        } else if call.request.body.len() > MAX_BODY {
            (call.on_reply)(Err(TOO_LARGE.with("limit", "16 MiB")));
        } else {
            calls.unanswered.insert(number, call);
            calls.unsent.push(number);
            drop(calls);
            self.has_unsent.notify_one();
        }
        PendingCall { link: self.clone(), number }
    }

    /// Takes the answer to a call, which need not be one of this process's.
    pub fn settle(&self, number: u64, answer: Answer) {
        let mut calls = self.calls.lock();
        let Some(mut call) = calls.unanswered.remove(&number) else { return };
        if let Some((to, round)) = call.batch.take()
            && let Some(batches) = calls.batches.get_mut(&to)
        {
            batches.note_answer(round);
            if batches.has_unsent() {
                self.has_unsent.notify_one();
            }
        }
        // In the middle of an upgrade, another replica may know newer rules.
        let is_doubtful =
            |it: &Refusal| it.is(UNAVAILABLE) || it.is(NEWER_RULES) && self.replicas.are_several(&call.request.route);
        let outcome = match answer {
            Answer::Error(refusal) if is_doubtful(&refusal) => {
                call.doubt = Some(refusal);
                call.attempts.note_failure();
                if call.can_fail_over() {
                    call.schedule_resend(Instant::now());
                    calls.unsent.push(number);
                    self.has_unsent.notify_one();
                }
                calls.unanswered.insert(number, call);
                return;
            }
            Answer::Error(refusal) => Err(refusal),
            Answer::Ok(reply) => Ok(reply),
        };
        drop(calls);
        (call.on_reply)(outcome);
    }

    async fn send(self: Arc<Self>) {
        let reply_to = self.inbox.address().await;
        loop {
            if self.calls.lock().batches.values().any(Batches::has_unsent) {
                let _free_or_held_long_enough = timeout(MAX_HOLD, self.has_unsent.notified()).await;
            } else {
                self.has_unsent.notified().await;
                // Lets every task that is ready add its call.
                tokio::task::yield_now().await;
            }
            for (to, message) in self.take_unsent(&reply_to) {
                let _sent_again_if_lost = self.bus.send(&to, message).await;
            }
        }
    }

    fn take_unsent(&self, reply_to: &str) -> Vec<(Address, Message)> {
        let Calls { unanswered, unsent, batches, abandoned, .. } = &mut *self.calls.lock();
        let mut messages = Vec::new();
        for number in unsent.drain(..) {
            let Some(call) = unanswered.get_mut(&number) else { continue };
            let Outgoing { route, latency, is_batched, body } = &call.request;
            let Some(to) = self.replicas.choose(route, *latency, &mut call.attempts) else { continue };
            // A copy that still waits when the next is sent only adds to the queue.
            let expires = call.wait * 2;
            if *is_batched {
                let round = batches.entry(to.clone()).or_default().add(number, body, expires);
                call.batch = Some((to, round));
            } else {
                let (reply_to, correlation) = (Some(reply_to.to_owned()), Some(number.to_string()));
                let message = Message::json(body.clone());
                messages.push((to, Message { reply_to, correlation, expires: Some(expires), ..message }));
            }
        }
        let under_way = batches.values_mut().map(Batches::under_way).sum();
        batches.retain(|to, batches| {
            messages.extend(batches.take(under_way).into_iter().map(|batch| (to.clone(), batch)));
            batches.has_unsent() || batches.under_way() > 0
        });
        let cancellation =
            |call| (Address::Topic(Cancellation::TOPIC.to_owned()), Message::json(encode(&Cancellation { call })));
        messages.extend(abandoned.drain(..).map(cancellation));
        messages
    }

    /// A call that found no living replica goes again as soon as there is one.
    async fn send_stranded(self: Arc<Self>) {
        loop {
            self.replicas.arrived.notified().await;
            let Calls { unanswered, unsent, .. } = &mut *self.calls.lock();
            for (&number, call) in unanswered.iter_mut().filter(|(_, call)| call.attempts.is_stranded) {
                if self.replicas.living(&call.request.route).consumers > 0 {
                    call.attempts.is_stranded = false;
                    unsent.push(number);
                    self.has_unsent.notify_one();
                }
            }
        }
    }

    async fn receive(self: Arc<Self>, mut inbox: Inbox) {
        while let Some(reply) = inbox.recv().await {
            if let Some(number) = reply.correlation.and_then(|number| number.parse().ok()) {
                self.settle(number, decode(&reply.body).unwrap_or_else(|error| Answer::Error(error.into())));
            }
        }
    }

    /// One timer serves all calls. It never sleeps past the time by which a new call could be due.
    async fn resend(&self) {
        loop {
            let now = Instant::now();
            let next = self.find_overdue(now).unwrap_or(now + Latency::Quick.resend_after());
            sleep_until(next.clamp(now + RESEND_SLOT, now + Latency::Quick.resend_after())).await;
        }
    }

    /// Says when the next call is due.
    fn find_overdue(&self, now: Instant) -> Option<Instant> {
        let Calls { unanswered, unsent, abandoned, .. } = &mut *self.calls.lock();
        for (number, call) in unanswered.extract_if(|_, call| call.give_up_at <= now) {
            abandoned.extend((abandoned.len() < MAX_WAITING).then_some(number));
            self.has_unsent.notify_one();
            call.give_up();
        }
        unsent.retain(|number| unanswered.get(number).is_some_and(|call| call.resend_at > now));
        for (&number, call) in unanswered.iter_mut().filter(|(_, call)| call.resend_at <= now) {
            // Slow work may be under way, and another replica would only begin it again.
            if call.request.latency == Latency::Quick {
                call.attempts.note_failure();
            }
            call.schedule_resend(now);
            unsent.push(number);
            self.has_unsent.notify_one();
        }
        unanswered.values().map(|call| call.resend_at.min(call.give_up_at)).min()
    }
}

impl Unanswered {
    /// The first replica that was asked may be the only one that is failing, so the next is asked without backing off.
    fn can_fail_over(&self) -> bool {
        !self.was_resent && self.attempts.has_alternative
    }

    fn schedule_resend(&mut self, now: Instant) {
        metrics::counter!("warren_resends_total").increment(1);
        if !self.can_fail_over() {
            self.wait = (self.wait * 2).min(self.request.latency.timeout() / 4);
        }
        (self.was_resent, self.resend_at) = (true, now + self.wait);
    }

    fn give_up(mut self) {
        let refusal = self.doubt.take().unwrap_or_else(|| UNAVAILABLE.with("service", self.request.route.queue()));
        (self.on_reply)(Err(refusal));
    }
}

impl Drop for PendingCall {
    /// Tells the services, so that they need not begin the work.
    fn drop(&mut self) {
        let mut calls = self.link.calls.lock();
        if calls.unanswered.remove(&self.number).is_some() && calls.abandoned.len() < MAX_WAITING {
            calls.abandoned.push(self.number);
            self.link.has_unsent.notify_one();
        }
    }
}
