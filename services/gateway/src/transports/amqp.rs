//! The protocol over the broker; [`warren_protocol::frame::amqp`] describes it.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;

use futures_util::{SinkExt, sink, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use warren_bus::{Address, InboxHandle, Message, PublicExchange, Queue, outsider_reply};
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
/// The routing keys that stay bound. Whoever uses an old one is told that their connection has ended.
const MAX_KEYS: usize = 4;

#[derive(Clone)]
struct Client {
    commands: mpsc::Sender<Result<(String, Reservation), Refusal>>,
    permit: Arc<Permit>,
    /// The bus's count when the connection was opened.
    interruptions: u64,
}

struct Connections {
    gateway: Arc<Gateway>,
    /// What this replica's routing keys begin with.
    prefix: String,
    /// By the client's reply queue and its secret, which together name a connection.
    clients: Mutex<HashMap<(Address, String), Client>>,
}

pub fn open(gateway: &Arc<Gateway>) {
    let prefix = format!("gateway.{}", random_id());
    let connections = Arc::new(Connections { gateway: gateway.clone(), prefix, clients: Mutex::default() });
    let bus = gateway.runtime.bus();
    let binding = Some((PublicExchange::Clients, CONNECT.to_owned()));
    let (mut newcomers, mut inbox) = (
        bus.consume(Queue { name: Route::Gateway.queue(), prefetch: 16, public_binding: binding }),
        bus.public_inbox(),
    );
    gateway.runtime.background(async move {
        let mut bound = Vec::new();
        loop {
            tokio::select! {
                Some(delivery) = newcomers.recv() => {
                    // Any sooner, the reply or the client's next command could find no way through.
                    connections.gateway.runtime.bus().connected().await;
                    let interruptions = connections.renew_key(inbox.handle(), &mut bound).await;
                    connections.dispatch(&delivery.message, Some(interruptions)).await;
                    delivery.ack().await;
                }
                Some(message) = inbox.recv() => connections.dispatch(&message, None).await,
                else => return,
            }
        }
    });
}

impl Connections {
    /// The routing key of the connections that are opened after that many interruptions. An earlier one will not do:
    /// RabbitMQ 4 keeps a dead node's queues bound, and refuses every confirmed command on their behalf.
    fn key(&self, interruptions: u64) -> String {
        format!("{}.{interruptions}", self.prefix)
    }

    /// Binds the key for new connections in place of the oldest, and returns the bus's count of interruptions.
    async fn renew_key(&self, inbox: InboxHandle, bound: &mut Vec<u64>) -> u64 {
        let interruptions = self.gateway.runtime.bus().interruptions();
        if !bound.contains(&interruptions) {
            inbox.bind_public(PublicExchange::Clients, &self.key(interruptions)).await;
            bound.push(interruptions);
            if bound.len() > MAX_KEYS {
                inbox.unbind_public(PublicExchange::Clients, &self.key(bound.remove(0))).await;
            }
        }
        interruptions
    }

    /// Only with a `newcomer`'s count of interruptions may the message open a connection.
    async fn dispatch(self: &Arc<Self>, message: &Message, newcomer: Option<u64>) {
        let Some(caller) = message.reply_to.as_deref().and_then(outsider_reply) else { return };
        let name = (caller, message.correlation.clone().unwrap_or_default());
        let known = self.clients.lock().get(&name).cloned();
        let Some(client) = known.or_else(|| newcomer.map(|count| self.connect(name.clone(), count))) else {
            let bye = to_json(&Frame::Bye(Bye { error: SILENT.into() }));
            let _it_may_be_gone = self.send(&name, CONNECT, bye.get().into()).await;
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

    fn connect(self: &Arc<Self>, name: (Address, String), interruptions: u64) -> Client {
        let (commands, mut waiting) = mpsc::channel(MAX_WAITING);
        let client = Client { commands, permit: self.gateway.capacity.admit_local(), interruptions };
        let connection = Connection { peer: None, interactive: false, permit: client.permit.clone() };
        self.clients.lock().insert(name.clone(), client.clone());
        let (connections, key) = (self.clone(), self.key(interruptions));
        self.gateway.runtime.spawn(async move {
            let messages = stream::poll_fn(|context| waiting.poll_recv(context).map_ok(|(text, _reservation)| text));
            let frames = sink::unfold((), |(), text| connections.send(&name, &key, text));
            session::run(connections.gateway.clone(), connection, pin!(messages), pin!(frames.sink_map_err(drop)))
                .await;
            connections.clients.lock().remove(&name);
        });
        client
    }

    async fn send(&self, (caller, secret): &(Address, String), key: &str, text: Text) -> Result<(), warren_bus::Error> {
        let frame =
            Message { reply_to: Some(key.to_owned()), correlation: Some(secret.clone()), ..Message::json(text) };
        self.gateway.runtime.bus().send(caller, frame).await
    }
}
