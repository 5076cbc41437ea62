//! Where messages go, and what the broker calls each destination.

use crate::Error;

/// Every queue and exchange of ours starts with this, so that broker permissions can fence them off.
pub(crate) const PREFIX: &str = "warren.";
/// A service's inbox has an address that starts with this.
pub(crate) const INBOX_PREFIX: &str = "warren.inbox.";

/// A message's destination.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Address {
    /// A shared work queue, by its short name: one of its consumers gets the message.
    Queue(String),
    /// A topic: every inbox bound to it gets the message.
    Topic(String),
    /// A public exchange and a routing key: every work queue and inbox bound there gets the message.
    Public(PublicExchange, String),
    /// An inbox's address, or an outsider's `reply_to` that has passed [`outsider_reply`].
    Reply(String),
}

/// The only exchanges that outsiders (AMQP clients that are not our services) may publish to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PublicExchange {
    /// `warren.reports`
    Reports,
    /// `warren.clients`
    Clients,
}

impl PublicExchange {
    /// The name of this direct exchange on the broker.
    pub fn name(self) -> &'static str {
        match self {
            PublicExchange::Reports => "warren.reports",
            PublicExchange::Clients => "warren.clients",
        }
    }
}

impl Address {
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self {
            Address::Queue(name) => check_name("queue's name", &queue_name(name)),
            Address::Topic(key) | Address::Public(_, key) | Address::Reply(key) => check_name("routing key", key),
        }
    }
}

/// Where to answer an outsider, unless its `reply_to` would have us write into a queue of our own.
pub fn outsider_reply(reply_to: &str) -> Option<Address> {
    let safe = !reply_to.is_empty()
        && !reply_to.starts_with(PREFIX)
        && !reply_to.contains(char::is_control)
        && check_name("reply address", reply_to).is_ok();
    safe.then(|| Address::Reply(reply_to.to_owned()))
}

/// What a queue listens to, besides its own name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Binding {
    Topic(String),
    Public(PublicExchange, String),
}

impl Binding {
    pub(crate) fn is_valid(&self) -> bool {
        let (Binding::Topic(key) | Binding::Public(_, key)) = self;
        check_name("routing key", key).is_ok()
    }
}

pub(crate) fn queue_name(name: &str) -> String {
    [PREFIX, "shared.", name].concat()
}

/// AMQP's rule for a short string.
pub(crate) fn check_name(what: &'static str, name: &str) -> Result<(), Error> {
    if lapin::types::is_sendable_short_string(name) { Ok(()) } else { Err(Error::BadName(what)) }
}
