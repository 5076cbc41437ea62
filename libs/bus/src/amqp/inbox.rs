//! Keeping an inbox and its bindings on the broker.

use std::collections::HashSet;
use std::io;
use std::sync::Arc;

use futures_util::TryStreamExt;
use lapin::Channel;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use super::{Attachment, Detached, Link, Session, wire};
use crate::Role;
use crate::address::Binding;
use crate::local::Slot;

type Wanted = Arc<Mutex<HashSet<Binding>>>;

/// The name of the queue, while it receives.
type PresentQueue = Arc<Mutex<Option<String>>>;

/// A binding whose entry in [`Wanted`] has changed. Dropping the sender tells the caller that it need wait no longer.
type Change = (Binding, oneshot::Sender<()>);

pub(crate) struct Remote {
    link: Arc<Link>,
    wanted: Wanted,
    changes: mpsc::UnboundedSender<Change>,
    address: watch::Receiver<Option<String>>,
    queue: PresentQueue,
}

impl Remote {
    /// A `name` is a routing key that leads to the inbox's queue of the moment. Without one, the address is that queue's
    /// own name, which the broker picks on each connection.
    pub fn start(link: &Arc<Link>, name: Option<String>, mailbox: Slot, stop: CancellationToken) -> Arc<Remote> {
        let wanted = Wanted::default();
        // Each caller waits for its change, which bounds this channel. Queueing without a wait means that a caller
        // who gives up cannot leave the broker out of step with `wanted`.
        let (changes, pending) = mpsc::unbounded_channel();
        let (announce, address) = watch::channel(None);
        let queue = PresentQueue::default();
        let feed = Feed { name, mailbox, wanted: wanted.clone(), pending, address: announce, queue: queue.clone() };
        link.keep_attached(feed, stop);
        Arc::new(Remote { link: link.clone(), wanted, changes, address, queue })
    }

    pub fn queue(&self) -> Option<String> {
        self.queue.lock().clone()
    }

    pub async fn address(&self) -> String {
        let mut address = self.address.clone();
        address.wait_for(Option::is_some).await.ok().and_then(|name| name.clone()).unwrap_or_default()
    }

    pub async fn set_binding(&self, binding: Binding, wanted: bool) {
        if wanted {
            self.wanted.lock().insert(binding.clone());
        } else {
            self.wanted.lock().remove(&binding);
        }
        let Ok(session) = self.link.session() else { return };
        let (done, in_force) = oneshot::channel();
        if self.changes.send((binding, done)).is_ok() {
            session.ended.run_until_cancelled(in_force).await;
        }
    }
}

struct Feed {
    name: Option<String>,
    mailbox: Slot,
    wanted: Wanted,
    pending: mpsc::UnboundedReceiver<Change>,
    address: watch::Sender<Option<String>>,
    queue: PresentQueue,
}

impl Attachment for Feed {
    async fn run(&mut self, session: &Arc<Session>, detached: &mut Detached) -> lapin::Result<()> {
        session.unblocked().await;
        // In a task of its own, so that a node which cannot declare is left even if the caller gives up sooner.
        let (own, role) = (session.clone(), if self.name.is_some() { Role::Service } else { Role::Outsider });
        let opening = tokio::spawn(async move { own.in_time(open(&own, role)).await });
        let (channel, name) = opening.await.map_err(io::Error::other)??;
        let deliveries = wire::consume(&channel, &name, true).await?;
        let receive = deliveries.try_for_each(|mut delivery| {
            let _dropped_if_full = self.mailbox.push(wire::take_message(&mut delivery), false);
            async { Ok(()) }
        });
        let bind = async {
            let remembered = self.wanted.lock().clone();
            for binding in remembered.iter().chain(&self.name.clone().map(Binding::Topic)) {
                wire::set_binding(&channel, &name, binding, true).await?;
                session.note_declaration();
            }
            *self.queue.lock() = Some(name.clone());
            self.address.send_replace(Some(self.name.as_ref().unwrap_or(&name).clone()));
            detached.set(false);
            while let Some((binding, _done)) = self.pending.recv().await {
                let wanted = self.wanted.lock().contains(&binding);
                wire::set_binding(&channel, &name, &binding, wanted).await?;
            }
            Ok(())
        };
        tokio::select! {
            outcome = receive => outcome,
            outcome = bind => outcome,
        }
    }

    fn detach(&mut self) {
        *self.queue.lock() = None;
        while self.pending.try_recv().is_ok() {}
        if self.name.is_none() {
            self.address.send_replace(None);
        }
    }
}

/// A new channel, and the name of a queue that was declared on it.
async fn open(session: &Session, role: Role) -> lapin::Result<(Channel, String)> {
    let channel = session.channel().await?;
    let queue = wire::declare_inbox(&channel, role).await?;
    session.note_declaration();
    Ok((channel, queue))
}
