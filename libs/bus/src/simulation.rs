//! A stand-in for the network, which decides when each message of the in-process bus arrives, and how often.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::local::{Local, Slot};
use crate::{Bus, Error, Message, Role, Transport};

pub trait Network: Send + Sync {
    /// A queue or an inbox is being opened.
    fn declared(&self, queue: &str);

    /// Takes a message for one queue. A topic's comes once for each listener.
    fn carry(&self, queue: &str, packet: Packet) -> Result<(), Error>;
}

/// A message on its way to one queue. It is lost if it is dropped.
#[derive(Clone)]
pub struct Packet {
    pub(crate) queue: Slot,
    pub message: Message,
}

impl Packet {
    pub fn deliver(self) -> Result<(), Error> {
        self.queue.push(self.message, false)
    }
}

impl Bus {
    /// An in-process bus whose messages all go through `network`.
    pub fn simulated(network: Box<dyn Network>) -> Bus {
        let local = Local::default();
        local.network.get_or_init(|| network);
        Bus::new(Transport::Local(Arc::new(local)), Role::Service, CancellationToken::new())
    }

    /// The same bus as another process would have it: each closes by itself.
    pub fn for_another_process(&self) -> Bus {
        Bus::new(self.transport.clone(), self.role, CancellationToken::new())
    }
}
