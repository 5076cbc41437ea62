//! The protocol over the broker; [`warren_protocol::frame::amqp`] describes it.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{TryStreamExt, sink, stream};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use warren_bus::{Address, Message, PublicExchange, Queue, outsider_reply};
use warren_engine::refusal::MALFORMED;
use warren_protocol::frame::amqp::CONNECT;
use warren_protocol::frame::{Bye, Frame, MAX_COMMAND_BYTES};
use warren_protocol::reasons::{SILENT, UNAVAILABLE};
use warren_protocol::{Refusal, Route, random_id, to_json};

use crate::Gateway;
use crate::pass::{Claim, Pass, too_large};
use crate::session::Manner;

/// The most commands that wait for one session. More are dropped, and their sender resends.
const MAX_WAITING: usize = 64;

#[derive(Clone)]
struct Line {
    commands: mpsc::Sender<Result<(String, Claim), Refusal>>,
    pass: Arc<Pass>,
    /// The bus's count when the line was opened.
    interruptions: u64,
}

struct Switchboard {
    gateway: Arc<Gateway>,
    /// The routing key that reaches this replica alone.
    key: String,
    /// By the client's reply queue and its secret, which together name a connection.
    lines: Mutex<HashMap<(Address, String), Line>>,
}

pub fn open(gateway: &Arc<Gateway>) {
    let key = format!("gateway.{}", random_id());
    let board = Arc::new(Switchboard { gateway: gateway.clone(), key, lines: Mutex::default() });
    let bus = gateway.runtime.bus();
    let door = Some((PublicExchange::Clients, CONNECT.to_owned()));
    let (mut newcomers, mut inbox) =
        (bus.consume(Queue { name: Route::Gateway.queue(), prefetch: 16, public_binding: door }), bus.public_inbox());
    gateway.runtime.background(async move {
        inbox.handle().bind_public(PublicExchange::Clients, &board.key).await;
        loop {
            tokio::select! {
                Some(delivery) = newcomers.recv() => {
                    // Any sooner, the reply or the client's next command could find no way through.
                    board.gateway.runtime.bus().connected().await;
                    board.put_through(&delivery.message, true).await;
                    delivery.ack().await;
                }
                Some(message) = inbox.recv() => board.put_through(&message, false).await,
                else => return,
            }
        }
    });
}

impl Switchboard {
    async fn put_through(self: &Arc<Self>, message: &Message, may_be_new: bool) {
        let Some(caller) = message.reply_to.as_deref().and_then(outsider_reply) else { return };
        let name = (caller, message.correlation.clone().unwrap_or_default());
        let known = self.lines.lock().get(&name).cloned();
        let Some(line) = known.or_else(|| may_be_new.then(|| self.connect(name.clone()))) else {
            let bye = to_json(&Frame::Bye(Bye { error: SILENT.into() }));
            let _it_may_be_gone = self.send(&name, bye.get().to_owned()).await;
            return;
        };
        let text = match str::from_utf8(&message.body) {
            // Like a socket, a line ends if anything may have been lost on it, so that its client resends at once.
            _ if line.interruptions != self.gateway.runtime.bus().interruptions() => {
                Err(UNAVAILABLE.with("service", "broker"))
            }
            _ if name.1.len() < 16 => {
                Err(MALFORMED.with("cause", "`correlation_id` must be 16 random characters or more"))
            }
            _ if message.body.len() > MAX_COMMAND_BYTES => Err(too_large()),
            text => text.map(str::to_owned).map_err(|error| MALFORMED.with("cause", error)),
        };
        let command = text.and_then(|text| line.pass.claim(text.len()).map(|claim| (text, claim)));
        let _dropped_if_busy = line.commands.try_send(command);
    }

    fn connect(self: &Arc<Self>, name: (Address, String)) -> Line {
        let (commands, mut waiting) = mpsc::channel(MAX_WAITING);
        let (pass, interruptions) = (self.gateway.admission.admit_local(), self.gateway.runtime.bus().interruptions());
        let line = Line { commands, pass, interruptions };
        let manner = Manner { peer: None, by_hand: false, pass: line.pass.clone() };
        self.lines.lock().insert(name.clone(), line.clone());
        let board = self.clone();
        self.gateway.runtime.spawn(async move {
            let messages = stream::poll_fn(|context| waiting.poll_recv(context)).map_ok(|(text, _claim)| text);
            let frames = sink::unfold((), |(), text| board.send(&name, text));
            super::converse(board.gateway.clone(), manner, messages, frames).await;
            board.lines.lock().remove(&name);
        });
        line
    }

    async fn send(&self, (caller, secret): &(Address, String), text: String) -> Result<(), warren_bus::Error> {
        let frame =
            Message { reply_to: Some(self.key.clone()), correlation: Some(secret.clone()), ..Message::json(text) };
        self.gateway.runtime.bus().send(caller, frame).await
    }
}
