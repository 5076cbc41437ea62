//! Asking other services.

use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::oneshot;
use warren_bus::{Address, Message};
use warren_protocol::reasons::SHUTTING_DOWN;
use warren_protocol::{Actor, Answer, Envelope, Json, Refusal, Request, Route, VERSION, to_json};

use crate::replicas::Attempts;
use crate::{Call, Outgoing, PendingCall, Runtime, encode};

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
        let envelope = call.clone().envelope(R::NAME, to_json(request));
        let (_cancelled_if_dropped, reply) = self.exchange(Outgoing::new(route, R::LATENCY, &envelope));
        Ok(serde_json::from_str(reply.await.map_err(|_| SHUTTING_DOWN)??.get())?)
    }

    /// Not generic, so that it is compiled once.
    fn exchange(&self, request: Outgoing) -> (PendingCall, oneshot::Receiver<Result<Json, Refusal>>) {
        let (sender, reply) = oneshot::channel();
        (self.send(request, |outcome| _ = sender.send(outcome)), reply)
    }

    /// Sends a request once, and wants no reply. While no replica runs, it is dropped.
    pub async fn tell<R: Request>(&self, request: &R) {
        let envelope = self.own_call(Actor::Service).envelope(R::NAME, to_json(request));
        let message = Message { expires: Some(R::LATENCY.resend_after() * 2), ..Message::json(encode(&envelope)) };
        if let Some(to) = self.0.replicas.choose(&request.route(), R::LATENCY, &mut Attempts::default()) {
            self.post(&to, message).await;
        }
    }

    /// Sends this process a message through the bus, and waits for it. It may never come.
    pub async fn echo(&self) -> Result<(), warren_bus::Error> {
        let mut inbox = self.0.echoes.lock().await;
        let sent = Message { correlation: Some(self.own_call(Actor::Service).trace), ..Message::json("{}") };
        self.bus().send(&Address::Reply(inbox.handle().address().await), sent.clone()).await?;
        while inbox.recv().await.ok_or(warren_bus::Error::Closed)? != sent {}
        Ok(())
    }

    /// A new call, numbered by this process.
    pub fn own_call(&self, actor: Actor) -> Call {
        let (name, id) = (&self.0.name, self.0.own_calls.fetch_add(1, Relaxed) + 1);
        Call { actor, sender: name.clone(), id, peer: None, device: None, trace: format!("{name:.8}-{id}") }
    }

    /// Sends a request until it is answered, backing off, or until it times out. `on_reply` must not use the runtime.
    pub fn send(
        &self,
        request: Outgoing,
        on_reply: impl FnOnce(Result<Json, Refusal>) + Send + 'static,
    ) -> PendingCall {
        self.0.link.call(request, Box::new(on_reply))
    }

    /// Takes a reply from the stream of changes. One to another process's call is ignored.
    pub fn settle(&self, call: u64, answer: Answer) {
        self.0.link.settle(call, answer);
    }
}

impl Call {
    /// The envelope for a request made as this call's actor.
    pub fn envelope(self, name: &str, body: Json) -> Envelope {
        let Call { actor, sender, id, peer, device, trace } = self;
        Envelope { version: VERSION, name: name.to_owned(), sender, id, actor, peer, device, trace, body }
    }
}
