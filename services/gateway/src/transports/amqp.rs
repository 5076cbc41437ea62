//! The protocol over the broker; [`warren_protocol::frame::amqp`] describes it.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;

use futures_util::{SinkExt, sink, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use warren_bus::{Address, Message, PublicExchange, Queue, outsider_reply};
use warren_engine::refusal::MALFORMED;
use warren_protocol::frame::amqp::CONNECT;
use warren_protocol::frame::{Bye, Frame, MAX_COMMAND_BYTES};
use warren_protocol::reasons::{SILENT, UNAVAILABLE};
use warren_protocol::{Refusal, Route, random_id, to_json};

use crate::Gateway;
use crate::frames::Text;
use crate::permit::{Permit, Reservation, too_large};
use crate::session::{self, Connection};

/// The most commands that wait for one session. More are dropped, and their sender resends.
const MAX_WAITING: usize = 64;

#[derive(Clone)]
struct Client {
    commands: mpsc::Sender<Result<(String, Reservation), Refusal>>,
    permit: Arc<Permit>,
    /// The bus's count when the connection was opened.
    interruptions: u64,
}

struct Connections {
    gateway: Arc<Gateway>,
    /// The routing key that reaches this replica alone.
    key: String,
    /// By the client's reply queue and its secret, which together name a connection.
    clients: Mutex<HashMap<(Address, String), Client>>,
}

pub fn open(gateway: &Arc<Gateway>) {
    let key = format!("gateway.{}", random_id());
    let connections = Arc::new(Connections { gateway: gateway.clone(), key, clients: Mutex::default() });
    let bus = gateway.runtime.bus();
    let binding = Some((PublicExchange::Clients, CONNECT.to_owned()));
    let (mut newcomers, mut inbox) = (
        bus.consume(Queue { name: Route::Gateway.queue(), prefetch: 16, public_binding: binding }),
        bus.public_inbox(),
    );
    gateway.runtime.background(async move {
        inbox.handle().bind_public(PublicExchange::Clients, &connections.key).await;
        loop {
            tokio::select! {
                Some(delivery) = newcomers.recv() => {
                    // Any sooner, the reply or the client's next command could find no way through.
                    connections.gateway.runtime.bus().connected().await;
                    connections.dispatch(&delivery.message, true).await;
                    delivery.ack().await;
                }
                Some(message) = inbox.recv() => connections.dispatch(&message, false).await,
                else => return,
            }
        }
    });
}

impl Connections {
    async fn dispatch(self: &Arc<Self>, message: &Message, may_be_new: bool) {
        let Some(caller) = message.reply_to.as_deref().and_then(outsider_reply) else { return };
        let name = (caller, message.correlation.clone().unwrap_or_default());
        let known = self.clients.lock().get(&name).cloned();
        let Some(client) = known.or_else(|| may_be_new.then(|| self.connect(name.clone()))) else {
            let bye = to_json(&Frame::Bye(Bye { error: SILENT.into() }));
            let _it_may_be_gone = self.send(&name, bye.get().into()).await;
            return;
        };
        let text = match str::from_utf8(&message.body) {
            // Like a socket, a connection ends if anything may have been lost on it, so that its client resends at once.
            _ if client.interruptions != self.gateway.runtime.bus().interruptions() => {
                Err(UNAVAILABLE.with("service", "broker"))
            }
            _ if name.1.len() < 16 => {
                Err(MALFORMED.with("cause", "`correlation_id` must be 16 random characters or more"))
            }
            _ if message.body.len() > MAX_COMMAND_BYTES => Err(too_large()),
            text => text.map(str::to_owned).map_err(|error| MALFORMED.with("cause", error)),
        };
        let command = text.and_then(|text| client.permit.reserve(text.len()).map(|reservation| (text, reservation)));
        let _dropped_if_busy = client.commands.try_send(command);
    }

    fn connect(self: &Arc<Self>, name: (Address, String)) -> Client {
        let (commands, mut waiting) = mpsc::channel(MAX_WAITING);
        let (permit, interruptions) =
            (self.gateway.admission.admit_local(), self.gateway.runtime.bus().interruptions());
        let client = Client { commands, permit, interruptions };
        let connection = Connection { peer: None, interactive: false, permit: client.permit.clone() };
        self.clients.lock().insert(name.clone(), client.clone());
        let connections = self.clone();
        self.gateway.runtime.spawn(async move {
            let messages = stream::poll_fn(|context| waiting.poll_recv(context).map_ok(|(text, _reservation)| text));
            let frames = sink::unfold((), |(), text| connections.send(&name, text));
            session::run(connections.gateway.clone(), connection, pin!(messages), pin!(frames.sink_map_err(drop)))
                .await;
            connections.clients.lock().remove(&name);
        });
        client
    }

    async fn send(&self, (caller, secret): &(Address, String), text: Text) -> Result<(), warren_bus::Error> {
        let frame =
            Message { reply_to: Some(self.key.clone()), correlation: Some(secret.clone()), ..Message::json(text) };
        self.gateway.runtime.bus().send(caller, frame).await
    }
}
