//! Asking other services, and asking again until they answer.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use warren_bus::{Address, Bus, InboxHandle, MAX_WAITING, Message};
use warren_protocol::changes::Cancellation;
use warren_protocol::reasons::{NEWER_RULES, TOO_LARGE, UNAVAILABLE};
use warren_protocol::{Actor, Answer, Envelope, Json, Pace, Refusal, Request, Route, VERSION, random_id, to_json};

use crate::{Call, Runtime, decode, encode};

/// Hands each reply to the call that waits for it.
pub(crate) struct Caller {
    name: String,
    inbox: InboxHandle,
    count: AtomicU64,
    waiting: Mutex<HashMap<u64, oneshot::Sender<Message>>>,
    /// The calls that were dropped unanswered.
    abandoned: mpsc::Sender<u64>,
}

impl Caller {
    pub fn start(bus: &Bus, stopping: CancellationToken) -> Arc<Caller> {
        let (mut inbox, (abandoned, to_cancel)) = (bus.inbox(), mpsc::channel(MAX_WAITING));
        let (name, count, waiting) = (random_id(), 0.into(), Mutex::default());
        let caller = Arc::new(Caller { name, inbox: inbox.handle(), count, waiting, abandoned });
        tokio::spawn(stopping.clone().run_until_cancelled_owned(cancel(bus.clone(), inbox.handle(), to_cancel)));
        let dispatcher = caller.clone();
        tokio::spawn(stopping.run_until_cancelled_owned(async move {
            while let Some(reply) = inbox.recv().await {
                let number = reply.correlation.as_deref().and_then(|number| number.parse().ok());
                if let Some(waiter) = number.and_then(|number| dispatcher.waiting.lock().remove(&number)) {
                    let _gave_up = waiter.send(reply);
                }
            }
        }));
        caller
    }

    fn next(&self) -> u64 {
        self.count.fetch_add(1, Ordering::Relaxed) + 1
    }
}

/// Tells the services of each call that nobody waits for any more, so that they need not begin it.
async fn cancel(bus: Bus, inbox: InboxHandle, mut abandoned: mpsc::Receiver<u64>) {
    let topic = Address::Topic(Cancellation::TOPIC.to_owned());
    while let Some(number) = abandoned.recv().await {
        let cancellation = Cancellation { reply_to: inbox.address().await, correlation: number.to_string() };
        let _only_wasted_work = bus.send(&topic, Message::json(encode(&cancellation))).await;
    }
}

/// A call that waits for its reply. Dropping it takes it off the waiting list.
struct PendingCall<'a>(&'a Caller, u64);

impl PendingCall<'_> {
    fn next_reply(&self) -> oneshot::Receiver<Message> {
        let (waiter, reply) = oneshot::channel();
        self.0.waiting.lock().insert(self.1, waiter);
        reply
    }
}

impl Drop for PendingCall<'_> {
    fn drop(&mut self) {
        if self.0.waiting.lock().remove(&self.1).is_some() {
            let _only_wasted_work = self.0.abandoned.try_send(self.1);
        }
    }
}

impl Runtime {
    /// Asks as Warren itself. The refusal `unavailable` means that the outcome is unknown.
    pub async fn call<R: Request>(&self, request: &R) -> Result<R::Reply, Refusal> {
        self.call_as(&self.own_call(Actor::Service), request.route(), request).await
    }

    /// Asks a service other than the request's usual one.
    pub async fn call_at<R: Request>(&self, route: Route, request: &R) -> Result<R::Reply, Refusal> {
        self.call_as(&self.own_call(Actor::Service), route, request).await
    }

    /// Asks on behalf of whoever made `call`, with their rights and their trace.
    pub async fn call_for<R: Request>(&self, call: &Call, request: &R) -> Result<R::Reply, Refusal> {
        self.call_as(call, request.route(), request).await
    }

    /// The general form of the other calls.
    pub async fn call_as<R: Request>(&self, call: &Call, route: Route, request: &R) -> Result<R::Reply, Refusal> {
        let reply = self.exchange(&route, R::PACE, &call.envelope(R::NAME, to_json(request))).await?;
        Ok(serde_json::from_str(reply.get())?)
    }

    /// Sends a request once, and wants no reply.
    pub async fn tell<R: Request>(&self, request: &R) {
        let envelope = self.own_call(Actor::Service).envelope(R::NAME, to_json(request));
        let message = Message { expires: Some(R::PACE.resend_after() * 2), ..Message::json(encode(&envelope)) };
        let route = request.route();
        self.post(
            &self.0.affinity.preferred(&route, R::PACE).unwrap_or_else(|| Address::Queue(route.queue())),
            message,
        )
        .await;
    }

    /// Sends this process a message through the bus, and waits for it. It may never come.
    pub async fn echo(&self) -> Result<(), warren_bus::Error> {
        let caller = &*self.0.caller;
        let pending = PendingCall(caller, caller.next());
        let (reply, message) = (pending.next_reply(), Message::json("{}"));
        let message = Message { correlation: Some(pending.1.to_string()), ..message };
        self.bus().send(&Address::Reply(caller.inbox.address().await), message).await?;
        reply.await.map(drop).map_err(|_| warren_bus::Error::Closed)
    }

    /// A new call, numbered by this process.
    pub fn own_call(&self, actor: Actor) -> Call {
        let (name, id) = (&self.0.caller.name, self.0.caller.next());
        Call { actor, sender: name.clone(), id, peer: None, device: None, trace: format!("{name:.8}-{id}") }
    }

    /// Sends an envelope until it is answered, backing off, or until it times out. Only the first copy goes to the
    /// match's preferred replica.
    // Boxed, since an `async fn` is compiled again in each crate that awaits it.
    pub fn exchange<'a>(
        &'a self,
        route: &'a Route,
        pace: Pace,
        envelope: &'a Envelope,
    ) -> BoxFuture<'a, Result<Json, Refusal>> {
        Box::pin(self.send_until_answered(route, pace, envelope))
    }

    async fn send_until_answered(&self, route: &Route, pace: Pace, envelope: &Envelope) -> Result<Json, Refusal> {
        let caller = &*self.0.caller;
        let pending = PendingCall(caller, caller.next());
        let (queue, give_up) = (route.queue(), Instant::now() + pace.timeout());
        let (mut preferred, mut unknown) = (self.0.affinity.preferred(route, pace), None);

        let asking = async {
            let (queue, mut wait, mut reply) = (Address::Queue(queue), pace.resend_after(), pending.next_reply());
            let reply_to = Some(timeout_at(give_up, caller.inbox.address()).await.ok()?);
            let mut message =
                Message { reply_to, correlation: Some(pending.1.to_string()), ..Message::json(encode(envelope)) };
            while Instant::now() < give_up {
                // A copy that still waits when the next is sent only adds to the queue.
                message.expires = Some(wait * 2);
                let sent = self.bus().send(preferred.as_ref().unwrap_or(&queue), message.clone()).await;
                if let Err(warren_bus::Error::TooLarge(_)) = sent {
                    return Some(Err(TOO_LARGE.with("limit", "16 MiB")));
                }
                let resend_at = give_up.min(Instant::now() + wait);
                while let Ok(answer) = timeout_at(resend_at, &mut reply).await {
                    match decode(&answer.ok()?.body) {
                        Ok(Answer::Ok(reply)) => return Some(Ok(reply)),
                        Ok(Answer::Error(refusal)) if refusal.is(UNAVAILABLE) => unknown = Some(refusal),
                        // In the middle of an upgrade, another replica may know those rules.
                        Ok(Answer::Error(refusal))
                            if refusal.is(NEWER_RULES) && self.0.affinity.has_several_replicas(route) =>
                        {
                            unknown = Some(refusal);
                        }
                        Ok(Answer::Error(refusal)) => return Some(Err(refusal)),
                        Err(error) => return Some(Err(error.into())),
                    }
                    reply = pending.next_reply();
                    if preferred.is_some() {
                        break;
                    }
                }
                metrics::counter!("warren_resends_total").increment(1);
                // The preferred replica may be the only one that is failing, so the first resend does not back off.
                if preferred.take().is_none() {
                    wait = (wait * 2).min(pace.timeout() / 4);
                }
            }
            None
        };
        let answer = tokio::select! {
            biased;
            answer = asking => answer,
            () = self.stopping() => None,
        };
        answer.unwrap_or_else(|| Err(unknown.unwrap_or_else(|| UNAVAILABLE.with("service", route.queue()))))
    }
}

impl Call {
    /// The envelope for a request made as this call's actor.
    pub fn envelope(&self, name: &str, body: Json) -> Envelope {
        let Call { actor, sender, id, peer, device, trace } = self.clone();
        Envelope { version: VERSION, name: name.to_owned(), sender, id, actor, peer, device, trace, body }
    }
}
