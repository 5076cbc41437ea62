use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use crate::Error;
use crate::address::check_name;

/// The largest body, in bytes: what RabbitMQ 4 takes by default.
pub const MAX_BODY: usize = 16 << 20;

/// The name of the queue where messages are parked.
pub const DEAD_LETTERS: &str = "dead";

/// The most messages that stay parked; beyond it the oldest go.
pub(crate) const MAX_DEAD: usize = 1000;

/// A body, and the few AMQP properties that both buses carry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// At most [`MAX_BODY`] bytes.
    pub body: Bytes,
    /// The body's media type.
    pub content_type: Option<String>,
    /// Where the sender wants the answer.
    pub reply_to: Option<String>,
    /// The correlation id, which the answer repeats.
    pub correlation: Option<String>,
    /// How long the message may wait in a queue before it is dropped.
    pub expires: Option<Duration>,
}

impl Message {
    /// A message of type `application/json`.
    pub fn json(body: impl Into<Bytes>) -> Message {
        Message { body: body.into(), content_type: Some("application/json".to_owned()), ..Message::default() }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.body.len() > MAX_BODY {
            return Err(Error::TooLarge(self.body.len()));
        }
        [("content type", &self.content_type), ("reply address", &self.reply_to), ("correlation id", &self.correlation)]
            .into_iter()
            .try_for_each(|(what, text)| check_name(what, text.as_deref().unwrap_or_default()))
    }

    /// When the message expires if it starts to wait now.
    pub(crate) fn deadline(&self) -> Deadline {
        Deadline(self.expires.and_then(|expires| Instant::now().checked_add(expires)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub(crate) fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| deadline < Instant::now())
    }
}

/// A message that its consumer gave up on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadLetter {
    /// The short name of the queue that it came from.
    pub queue: String,
    /// Why it was parked.
    pub reason: String,
    /// The message, which no longer expires.
    pub message: Message,
}

impl DeadLetter {
    pub(crate) fn new(queue: &str, reason: &str, message: &Message) -> DeadLetter {
        // The reason travels in a header, and all headers must fit one frame.
        let reason = reason.chars().take(1000).collect();
        DeadLetter { queue: queue.to_owned(), reason, message: Message { expires: None, ..message.clone() } }
    }
}
