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
pub(crate) struct Letter<Note> {
    pub message: Message,
    pub note: Note,
    deadline: Deadline,
}

#[derive(Default)]
pub(crate) struct Mailbox<Note> {
    pile: Mutex<Pile<Note>>,
    changed: Notify,
}

#[derive(Default)]
struct Pile<Note> {
    letters: VecDeque<Letter<Note>>,
    bytes: usize,
    sealed: bool,
}

impl<Note> Mailbox<Note> {
    pub fn push(&self, message: Message, note: Note) -> Result<(), Error> {
        let mut pile = self.pile.lock();
        pile.drop_expired();
        if pile.letters.len() >= MAX_WAITING || pile.bytes + message.body.len() > MAX_WAITING_BYTES {
            return Err(Error::Full);
        }
        pile.bytes += message.body.len();
        pile.letters.push_back(Letter { deadline: message.deadline(), message, note });
        drop(pile);
        self.changed.notify_one();
        Ok(())
    }

    /// Returns a letter to the front, even of a full mailbox.
    pub fn put_back(&self, letter: Letter<Note>) {
        let mut pile = self.pile.lock();
        pile.bytes += letter.message.body.len();
        pile.letters.push_front(letter);
        drop(pile);
        self.changed.notify_one();
    }

    /// The next letter, or `None` once the mailbox is sealed and empty. Cancel-safe.
    pub async fn pop(&self) -> Option<Letter<Note>> {
        tokio::task::coop::consume_budget().await;
        loop {
            let mut changed = pin!(self.changed.notified());
            changed.as_mut().enable();
            {
                let mut pile = self.pile.lock();
                pile.drop_expired();
                let letter = pile.take();
                if letter.is_some() || pile.sealed {
                    return letter;
                }
            }
            changed.await;
        }
    }

    pub fn waiting(&self) -> usize {
        let mut pile = self.pile.lock();
        pile.drop_expired();
        pile.letters.len()
    }

    /// Tells readers that nothing more will come.
    pub fn seal(&self) {
        self.pile.lock().sealed = true;
        self.changed.notify_waiters();
    }
}

impl<Note> Pile<Note> {
    fn take(&mut self) -> Option<Letter<Note>> {
        self.letters.pop_front().inspect(|letter| self.bytes -= letter.message.body.len())
    }

    fn drop_expired(&mut self) {
        while self.letters.front().is_some_and(|letter| letter.deadline.has_passed()) {
            self.take();
        }
    }
}
