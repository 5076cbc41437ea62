//! A private inbox beside a work queue, for one consumer. It has the queue's prefetch limit and dead letters.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Bus, DeadLetter, Inbox, Message, Queue, Transport, amqp};

pub(crate) struct Worker {
    inbox: Inbox,
    origin: Arc<(Bus, String)>,
    prefetch: Arc<Semaphore>,
}

impl Worker {
    pub fn new(bus: &Bus, inbox: Inbox, queue: Queue) -> Worker {
        let prefetch = Arc::new(Semaphore::new(queue.window().into()));
        Worker { inbox, origin: Arc::new((bus.clone(), queue.name)), prefetch }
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
    /// Under the shared queue's name, since the inbox may be gone by the time that the message is retried.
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
