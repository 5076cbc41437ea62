//! A queue in memory that is bounded in messages and in bytes, and forgets what has expired.

use std::collections::VecDeque;
use std::pin::pin;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::message::Deadline;
use crate::{Error, Message};

/// The most messages that wait in one work queue or inbox.
pub const MAX_WAITING: usize = 16_384;

/// The most bytes that wait in any one queue.
pub(crate) const MAX_WAITING_BYTES: usize = 128 << 20;

/// A waiting message, with whatever its queue notes about it.
#[derive(Clone)]
pub(crate) struct Queued<Note> {
    pub message: Message,
    pub note: Note,
    deadline: Deadline,
}

#[derive(Default)]
pub(crate) struct Mailbox<Note> {
    contents: Mutex<Contents<Note>>,
    changed: Notify,
}

#[derive(Default)]
struct Contents<Note> {
    messages: VecDeque<Queued<Note>>,
    bytes: usize,
    closed: bool,
}

impl<Note> Mailbox<Note> {
    pub fn push(&self, message: Message, note: Note) -> Result<(), Error> {
        let mut contents = self.contents.lock();
        contents.drop_expired();
        if contents.messages.len() >= MAX_WAITING || contents.bytes + message.body.len() > MAX_WAITING_BYTES {
            return Err(Error::Full);
        }
        contents.bytes += message.body.len();
        contents.messages.push_back(Queued { deadline: message.deadline(), message, note });
        drop(contents);
        self.changed.notify_one();
        Ok(())
    }

    /// Returns a message to the front, even of a full mailbox.
    pub fn put_back(&self, queued: Queued<Note>) {
        let mut contents = self.contents.lock();
        contents.bytes += queued.message.body.len();
        contents.messages.push_front(queued);
        drop(contents);
        self.changed.notify_one();
    }

    /// The next message, or `None` once the mailbox is closed and empty. Cancel-safe.
    pub async fn pop(&self) -> Option<Queued<Note>> {
        tokio::task::coop::consume_budget().await;
        loop {
            let mut changed = pin!(self.changed.notified());
            changed.as_mut().enable();
            {
                let mut contents = self.contents.lock();
                contents.drop_expired();
                let queued = contents.take();
                if queued.is_some() || contents.closed {
                    return queued;
                }
            }
            changed.await;
        }
    }

    pub fn waiting(&self) -> usize {
        let mut contents = self.contents.lock();
        contents.drop_expired();
        contents.messages.len()
    }

    /// Tells readers that nothing more will come.
    pub fn close(&self) {
        self.contents.lock().closed = true;
        self.changed.notify_waiters();
    }
}

impl<Note> Contents<Note> {
    fn take(&mut self) -> Option<Queued<Note>> {
        self.messages.pop_front().inspect(|queued| self.bytes -= queued.message.body.len())
    }

    fn drop_expired(&mut self) {
        while self.messages.front().is_some_and(|queued| queued.deadline.has_passed()) {
            self.take();
        }
    }
}
