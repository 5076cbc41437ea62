//! Messages between services, over RabbitMQ or in process.
//!
//! Both buses carry bytes, keep the same bounds and pass the same tests. Unless it is sent with
//! [`Bus::send_confirmed`], a message may be lost; any message may arrive twice.

mod address;
mod amqp;
mod consumer;
mod error;
mod inbox;
mod local;
mod mailbox;
mod message;
mod private;
#[cfg(feature = "simulation")]
pub mod simulation;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use crate::address::{Address, PublicExchange, outsider_reply};
pub use crate::amqp::Endpoint;
use crate::amqp::Link;
pub use crate::consumer::{Backlog, Consumer, Delivery, Queue};
pub use crate::error::Error;
pub use crate::inbox::{Inbox, InboxHandle};
use crate::local::Local;
pub use crate::mailbox::MAX_WAITING;
use crate::mailbox::Mailbox;
pub use crate::message::{DEAD_LETTERS, DeadLetter, MAX_BODY, Message};

/// A handle on the bus. It stays open until it is closed, or every clone, consumer and inbox is dropped.
#[derive(Clone)]
pub struct Bus {
    transport: Transport,
    role: Role,
    consumed: Arc<Mutex<Consumed>>,
    closed: CancellationToken,
    _close_on_drop: Arc<DropGuard>,
}

/// The queues consumed here, by name. A private one has its inbox.
type Consumed = BTreeMap<String, Option<Weak<Mailbox<bool>>>>;

#[derive(Clone)]
enum Transport {
    Local(Arc<Local>),
    Amqp(Arc<Link>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Service,
    Outsider,
}

impl Bus {
    /// A bus that reaches only its own clones.
    pub fn in_process() -> Bus {
        Bus::new(Transport::Local(Arc::default()), Role::Service, CancellationToken::new())
    }

    /// A service's link to RabbitMQ. It connects in the background of the current Tokio runtime and reconnects without
    /// end, restoring its queues, bindings and consumers. The URL may list the nodes of a cluster; see [`Endpoint`].
    pub fn amqp(url: &str) -> Result<Bus, Error> {
        Bus::dial(url, Role::Service)
    }

    /// A client's link to RabbitMQ: it declares nothing but server-named inboxes, and sends only to the public
    /// exchanges.
    pub fn amqp_outsider(url: &str) -> Result<Bus, Error> {
        Bus::dial(url, Role::Outsider)
    }

    /// For each host of the URL, its place and a link to it alone.
    pub fn nodes(&self) -> Vec<(String, Bus)> {
        let Transport::Amqp(link) = &self.transport else { return Vec::new() };
        link.endpoint().each().map(|node| (node.place(), Bus::on(node, self.role))).collect()
    }

    /// This same bus with an outsider's rights, for a client that lives in the server's process.
    pub fn as_outsider(&self) -> Bus {
        Bus { role: Role::Outsider, ..self.clone() }
    }

    fn dial(url: &str, role: Role) -> Result<Bus, Error> {
        Ok(Bus::on(Endpoint::parse(url)?, role))
    }

    fn on(endpoint: Endpoint, role: Role) -> Bus {
        let closed = CancellationToken::new();
        let link = Link::start(endpoint, role, closed.clone(), tokio::runtime::Handle::current());
        Bus::new(Transport::Amqp(link), role, closed)
    }

    fn new(transport: Transport, role: Role, closed: CancellationToken) -> Bus {
        Bus { transport, role, consumed: Arc::default(), _close_on_drop: Arc::new(closed.clone().drop_guard()), closed }
    }

    /// Whether messages can be sent now.
    pub fn is_connected(&self) -> bool {
        !self.closed.is_cancelled()
            && match &self.transport {
                Transport::Local(_) => true,
                Transport::Amqp(link) => link.session().is_ok(),
            }
    }

    /// Waits until messages can be sent and every consumer and inbox is receiving, or until the bus is closed.
    pub async fn connected(&self) {
        if let Transport::Amqp(link) = &self.transport {
            self.closed.run_until_cancelled(link.ready()).await;
        }
    }

    /// The same, but for what comes from outsiders. Services can talk to each other without that.
    pub async fn connected_to_services(&self) {
        if let Transport::Amqp(link) = &self.transport {
            self.closed.run_until_cancelled(link.attached()).await;
        }
    }

    /// Why the broker takes no messages, if it has raised an alarm. It says so only once something has been sent.
    pub fn alarm(&self) -> Option<String> {
        match &self.transport {
            Transport::Local(_) => None,
            Transport::Amqp(link) => link.session().ok()?.alarm(),
        }
    }

    /// Rises whenever the broker was lost, and messages may have been lost with it.
    pub fn interruptions(&self) -> u64 {
        match &self.transport {
            Transport::Local(_) => 0,
            Transport::Amqp(link) => link.interruptions(),
        }
    }

    /// What last went wrong with the broker, in words that never hold the password.
    pub fn last_error(&self) -> Option<String> {
        match &self.transport {
            Transport::Local(_) => None,
            Transport::Amqp(link) => link.last_error(),
        }
    }

    /// Sends a transient message without waiting. It is dropped if nobody listens or the queue is full.
    /// One caller's messages keep their order, though not against those it sends confirmed.
    pub async fn send(&self, to: &Address, message: Message) -> Result<(), Error> {
        self.admit(to, &message)?;
        match &self.transport {
            Transport::Local(local) => {
                let _dropped = local.deliver(to, message);
                Ok(())
            }
            Transport::Amqp(link) => link.session()?.send(to, message),
        }
    }

    /// Sends a persistent message, and returns once it is in a queue.
    ///
    /// RabbitMQ has a work queue from the first time that anyone consumes it; in process it is there on demand.
    pub async fn send_confirmed(&self, to: &Address, message: Message) -> Result<(), Error> {
        self.admit(to, &message)?;
        match &self.transport {
            Transport::Local(local) => local.deliver(to, message),
            Transport::Amqp(link) => link.session()?.send_confirmed(to, &message).await,
        }
    }

    /// Takes a share of a work queue. An outsider's consumer, or one of a queue that cannot be named, is ended at once.
    pub fn consume(&self, queue: Queue) -> Consumer {
        self.consumed.lock().entry(queue.name.clone()).or_default();
        if queue.public_binding.is_some() {
            Consumer::new(&self.on_public_link(), queue)
        } else {
            Consumer::new(self, queue)
        }
    }

    /// Opens a queue that belongs to this consumer, and so to no node that it is not connected to. Its messages are never
    /// delivered again, and are lost with the connection. `name` is for its backlog and its dead letters.
    pub fn consume_privately(&self, name: &str, prefetch: u16) -> (InboxHandle, Consumer) {
        let inbox = self.inbox();
        self.consumed.lock().insert(name.to_owned(), Some(Arc::downgrade(&inbox.mailbox)));
        if let Transport::Amqp(link) = &self.transport {
            amqp::upgrade::discard(link, name);
        }
        (inbox.handle(), Consumer::of_inbox(self, inbox, name, prefetch))
    }

    /// Opens an inbox for [`InboxHandle::bind_public`], apart from the connection that carries our own messages.
    pub fn public_inbox(&self) -> Inbox {
        Inbox::new(&self.on_public_link())
    }

    fn on_public_link(&self) -> Bus {
        match &self.transport {
            Transport::Local(_) => self.clone(),
            Transport::Amqp(link) => Bus { transport: Transport::Amqp(link.public_link().clone()), ..self.clone() },
        }
    }

    /// The names of the work queues that this bus or a clone has consumed.
    pub fn consumed(&self) -> Vec<String> {
        self.consumed.lock().keys().cloned().collect()
    }

    /// The backlog of a private queue of this bus, of a shared one or of [`DEAD_LETTERS`]. One that does not exist is empty.
    pub async fn backlog(&self, queue: &str) -> Result<Backlog, Error> {
        self.require_service()?;
        if let Some(Some(inbox)) = self.consumed.lock().get(queue) {
            return Ok(inbox.upgrade().map(|it| Backlog { waiting: it.waiting(), consumers: 1 }).unwrap_or_default());
        }
        match &self.transport {
            Transport::Local(local) => Ok(local.backlog(queue)),
            Transport::Amqp(link) => link.session()?.backlog(&address::queue_name(queue)).await,
        }
    }

    /// Opens a private queue, which drops what arrives while it is full.
    pub fn inbox(&self) -> Inbox {
        Inbox::new(self)
    }

    /// The parked messages, oldest first. They stay parked.
    pub async fn dead_letters(&self) -> Result<Vec<DeadLetter>, Error> {
        self.require_service()?;
        match &self.transport {
            Transport::Local(local) => Ok(local.dead_letters()),
            Transport::Amqp(link) => amqp::dead::list(&*link.session()?).await,
        }
    }

    /// Sends each parked message to where `locate` says that its queue now is, and counts them. Those whose queue is
    /// full or gone stay parked.
    pub async fn retry_dead(&self, locate: impl Fn(&str) -> Option<Address>) -> Result<usize, Error> {
        self.require_service()?;
        match &self.transport {
            Transport::Local(local) => Ok(local.retry_dead(locate)),
            Transport::Amqp(link) => amqp::dead::retry(&*link.session()?, locate).await,
        }
    }

    /// Ends every consumer and inbox, gives what was sent a moment to leave, and disconnects.
    pub async fn close(&self) {
        self.closed.cancel();
        if let Transport::Amqp(link) = &self.transport {
            link.finished().await;
        }
    }

    fn admit(&self, to: &Address, message: &Message) -> Result<(), Error> {
        to.check()?;
        message.check()?;
        match to {
            Address::Public(..) => self.require_open(),
            _ => self.require_service(),
        }
    }

    fn require_open(&self) -> Result<(), Error> {
        if self.closed.is_cancelled() { Err(Error::Closed) } else { Ok(()) }
    }

    fn require_service(&self) -> Result<(), Error> {
        match self.role {
            Role::Service => self.require_open(),
            Role::Outsider => Err(Error::Forbidden),
        }
    }
}
