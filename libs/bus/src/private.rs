//! An inbox that is consumed as a work queue is: with a prefetch limit, and with dead letters.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Bus, DeadLetter, Inbox, Message, Transport, amqp};

pub(crate) struct Worker {
    inbox: Inbox,
    origin: Arc<(Bus, String)>,
    prefetch: Arc<Semaphore>,
}

impl Worker {
    pub fn new(bus: &Bus, inbox: Inbox, name: &str, prefetch: u16) -> Worker {
        let prefetch = Arc::new(Semaphore::new(prefetch.max(1).into()));
        Worker { inbox, origin: Arc::new((bus.clone(), name.to_owned())), prefetch }
    }

    pub async fn next(&mut self) -> Option<(Message, Receipt)> {
        let permit = self.prefetch.clone().acquire_owned().await.ok()?;
        Some((self.inbox.recv().await?, Receipt { origin: self.origin.clone(), _permit: permit }))
    }
}

pub(crate) struct Receipt {
    origin: Arc<(Bus, String)>,
    _permit: OwnedSemaphorePermit,
}

impl Receipt {
    /// Under the name of the work, since the inbox may be gone by the time that the message is retried.
    pub async fn park(self, reason: &str, message: &Message) {
        let (bus, queue) = &*self.origin;
        let letter = DeadLetter::new(queue, reason, message);
        match &bus.transport {
            Transport::Local(local) => local.park(letter),
            Transport::Amqp(link) => {
                if let Err(error) = async { amqp::dead::park(&*link.session()?, &letter).await }.await {
                    tracing::warn!(queue, "a message could not be parked: {error}");
                }
            }
        }
    }
}
