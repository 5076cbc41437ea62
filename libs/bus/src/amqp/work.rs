//! Consuming a work queue on the broker.

use std::sync::Arc;

use futures_util::{FutureExt, TryStreamExt};
use lapin::options::{BasicAckOptions, BasicNackOptions, BasicQosOptions, QueuePurgeOptions};
use lapin::{Acker, Channel};
use tokio::sync::{mpsc, watch};
use tokio_util::sync::DropGuard;

use super::{Attachment, Detached, Link, Session, dead, upgrade, wire};
use crate::address::queue_name;
use crate::message::Deadline;
use crate::{DeadLetter, Message, Queue};

pub(crate) struct Worker {
    _stop_on_drop: DropGuard,
    receipts: mpsc::Receiver<Receipt>,
    consuming: watch::Receiver<bool>,
}

impl Worker {
    pub fn start(link: &Arc<Link>, queue: Queue) -> Worker {
        let (sender, receipts) = mpsc::channel(queue.window().into());
        let (announce, consuming) = watch::channel(false);
        let stop = link.closed.child_token();
        link.keep_attached(Feed { queue, is_new: true, receipts: sender, consuming: announce }, stop.clone());
        Worker { _stop_on_drop: stop.drop_guard(), receipts, consuming }
    }

    /// The next message, and whether it was delivered before.
    pub async fn next(&mut self) -> Option<(Message, bool, Receipt)> {
        loop {
            let receipt = self.receipts.recv().await?;
            if receipt.deadline.has_passed() {
                start(receipt.acker.ack(BasicAckOptions::default()));
            } else if receipt.origin.channel.status().connected() {
                return Some((receipt.message.clone(), receipt.redelivered, receipt));
            }
        }
    }

    pub async fn ready(&self) {
        let _closed = self.consuming.clone().wait_for(|consuming| *consuming).await.is_err();
    }
}

struct Feed {
    queue: Queue,
    is_new: bool,
    receipts: mpsc::Sender<Receipt>,
    consuming: watch::Sender<bool>,
}

impl Attachment for Feed {
    async fn run(&mut self, session: &Arc<Session>, detached: &mut Detached) -> lapin::Result<()> {
        let name = queue_name(&self.queue.name);
        let channel = session.channel().await?;
        wire::declare_work_queue(&channel, &name).await?;
        if let Some(binding) = self.queue.binding() {
            wire::set_binding(&channel, &name, &binding, true).await?;
            if session.after_poisoning {
                // The bad message cannot be parsed, so it cannot be removed alone. Outsiders resend what they lose.
                let dropped = channel.queue_purge(wire::short(&name), QueuePurgeOptions::default()).await?;
                tracing::warn!(queue = name, dropped, "emptied a queue that may hold an unreadable message");
            }
        }
        channel.basic_qos(self.queue.window(), BasicQosOptions::default()).await?;
        let mut deliveries = wire::consume(&channel, &name, false).await?;
        let origin = Arc::new(Origin { session: session.clone(), channel, queue: self.queue.name.clone() });
        self.consuming.send_replace(true);
        detached.set(false);
        if std::mem::take(&mut self.is_new) {
            upgrade::take_over(&detached.link, self.queue.clone());
        }

        while let Some(mut delivery) = deliveries.try_next().await? {
            let message = wire::take_message(&mut delivery);
            let (deadline, redelivered, acker) = (message.deadline(), delivery.redelivered, delivery.acker);
            let receipt = Receipt { origin: origin.clone(), message, deadline, redelivered, acker };
            if self.receipts.send(receipt).await.is_err() {
                break;
            }
        }
        Ok(())
    }

    fn detach(&mut self) {
        self.consuming.send_replace(false);
    }
}

/// Keeps a channel open while any of its deliveries is unsettled.
struct Origin {
    session: Arc<Session>,
    channel: Channel,
    queue: String,
}

/// Hands its message back to the broker when dropped, unless it was settled.
pub(crate) struct Receipt {
    origin: Arc<Origin>,
    message: Message,
    deadline: Deadline,
    redelivered: bool,
    acker: Acker,
}

impl Receipt {
    pub async fn ack(self) {
        let ack = self.acker.ack(BasicAckOptions::default());
        let _comes_again_if_lost = self.origin.session.ended.run_until_cancelled(ack).await;
    }

    pub async fn park(self, reason: &str) {
        let letter = DeadLetter::new(&self.origin.queue, reason, &self.message);
        match dead::park(&self.origin.session, &letter).await {
            Ok(()) => self.ack().await,
            Err(error) => tracing::warn!(queue = letter.queue, "a message could not be parked: {error}"),
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if self.acker.usable() {
            start(self.acker.nack(BasicNackOptions { requeue: true, multiple: false }));
        }
    }
}

/// Settles a delivery without waiting: lapin queues the frame when first polled.
fn start(settlement: impl Future) {
    settlement.now_or_never();
}
