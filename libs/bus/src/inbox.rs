//! A private queue, for replies and topics.

use std::sync::{Arc, Weak};

use tokio_util::sync::DropGuard;

use crate::address::{Binding, INBOX_PREFIX};
use crate::amqp::inbox::Remote;
use crate::local::{Local, Slot};
use crate::mailbox::Mailbox;
use crate::{Bus, Message, PublicExchange, Role, Transport};

/// A private, bounded queue that needs no acknowledgements. Dropping it deletes the queue.
pub struct Inbox {
    pub(crate) mailbox: Slot,
    handle: InboxHandle,
    _stop_on_drop: DropGuard,
}

/// Names an [`Inbox`] and chooses what it listens to. Bindings are remembered across reconnections.
#[derive(Clone)]
pub struct InboxHandle {
    bus: Bus,
    backend: Backend,
    mailbox: Weak<Mailbox<bool>>,
}

#[derive(Clone)]
enum Backend {
    Local(Arc<Local>, String),
    Amqp(Arc<Remote>),
}

impl Inbox {
    pub(crate) fn new(bus: &Bus) -> Inbox {
        let id = format!("{:032x}", rand::random::<u128>());
        let own_name = (bus.role == Role::Service).then(|| format!("{INBOX_PREFIX}{id}"));
        let stop = bus.closed.child_token();
        let (mailbox, backend) = match &bus.transport {
            Transport::Local(local) => {
                let name = own_name.unwrap_or_else(|| format!("amq.gen-{id}"));
                (local.declare(&name), Backend::Local(local.clone(), name))
            }
            Transport::Amqp(link) => {
                let mailbox = Slot::default();
                (mailbox.clone(), Backend::Amqp(Remote::start(link, own_name, mailbox, stop.clone())))
            }
        };
        let handle = InboxHandle { bus: bus.clone(), backend, mailbox: Arc::downgrade(&mailbox) };
        Inbox { mailbox, handle, _stop_on_drop: stop.drop_guard() }
    }

    /// The next message, or `None` once the bus is closed. Cancel-safe.
    pub async fn recv(&mut self) -> Option<Message> {
        Some(self.handle.bus.closed.run_until_cancelled(self.mailbox.pop()).await??.message)
    }

    /// A handle that other tasks can keep.
    pub fn handle(&self) -> InboxHandle {
        self.handle.clone()
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        if let Backend::Local(local, name) = &self.handle.backend {
            local.delete(name);
        }
    }
}

impl InboxHandle {
    /// What to put in `reply_to`, once the queue has been declared. A service's address never changes, so only the
    /// first call can wait; an outsider's is new after each reconnection, and empty once its inbox is gone.
    pub async fn address(&self) -> String {
        match &self.backend {
            Backend::Local(_, name) => name.clone(),
            Backend::Amqp(remote) => remote.address().await,
        }
    }

    /// How many messages have arrived and not been read.
    pub fn waiting(&self) -> usize {
        self.mailbox.upgrade().map_or(0, |mailbox| mailbox.waiting())
    }

    /// An address that holds only until the next reconnection, or none if a message sent now would not arrive.
    ///
    /// It is for confirmed messages. RabbitMQ 4 keeps a dead node's queues bound, and refuses on their behalf whatever is
    /// sent to the lasting address, though it arrives.
    pub fn present_address(&self) -> Option<String> {
        match &self.backend {
            Backend::Local(_, name) => Some(name.clone()),
            Backend::Amqp(remote) => remote.queue(),
        }
    }

    /// Listens to a topic. There are no wildcards.
    /// Returns once the binding is in force, or at once while disconnected.
    pub async fn bind(&self, topic: &str) {
        self.set(Binding::Topic(topic.to_owned()), true).await;
    }

    /// Undoes [`bind`](Self::bind), however often that was called.
    pub async fn unbind(&self, topic: &str) {
        self.set(Binding::Topic(topic.to_owned()), false).await;
    }

    /// Listens to what is published to a public exchange with exactly this routing key.
    pub async fn bind_public(&self, exchange: PublicExchange, key: &str) {
        self.set(Binding::Public(exchange, key.to_owned()), true).await;
    }

    /// Undoes [`bind_public`](Self::bind_public).
    pub async fn unbind_public(&self, exchange: PublicExchange, key: &str) {
        self.set(Binding::Public(exchange, key.to_owned()), false).await;
    }

    async fn set(&self, binding: Binding, wanted: bool) {
        match &self.backend {
            _ if self.bus.role == Role::Outsider || !binding.is_valid() => tracing::warn!(?binding, "binding refused"),
            Backend::Local(local, name) => local.set_binding(name, binding, wanted),
            Backend::Amqp(remote) => remote.set_binding(binding, wanted).await,
        }
    }
}
