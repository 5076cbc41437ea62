//! The receiving end of a work queue.

use std::sync::Arc;

use crate::address::Binding;
use crate::{Address, Bus, Inbox, Message, PublicExchange, Transport, amqp, local, private};

/// A bounded, durable work queue, shared by the replicas that consume it. RabbitMQ keeps it on the disks of up to three
/// nodes, so it is for senders who will not send again.
#[derive(Clone, Debug)]
pub struct Queue {
    /// Its short name, which the broker knows as `warren.shared.NAME`.
    pub name: String,
    /// How many unsettled messages this consumer may hold; at least one.
    pub prefetch: u16,
    /// A public exchange and routing key whose messages also come here.
    pub public_binding: Option<(PublicExchange, String)>,
}

impl Queue {
    pub(crate) fn window(&self) -> u16 {
        self.prefetch.max(1)
    }

    pub(crate) fn binding(&self) -> Option<Binding> {
        self.public_binding.clone().map(|(exchange, key)| Binding::Public(exchange, key))
    }

    fn is_valid(&self) -> bool {
        Address::Queue(self.name.clone()).check().is_ok() && self.binding().is_none_or(|binding| binding.is_valid())
    }
}

/// A work queue's length, and its number of consumers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backlog {
    /// Messages that no consumer has been given yet.
    pub waiting: usize,
    /// How many consumers share it.
    pub consumers: usize,
}

/// Dropping it stops deliveries; those already received can still be settled.
pub struct Consumer {
    bus: Bus,
    source: Source,
}

enum Source {
    Local(Arc<local::Worker>),
    Amqp(amqp::work::Worker),
    Private(private::Worker),
    Refused,
}

impl Consumer {
    pub(crate) fn new(bus: &Bus, queue: Queue) -> Consumer {
        let source = match &bus.transport {
            _ if bus.require_service().is_err() || !queue.is_valid() => {
                tracing::warn!(queue = queue.name, "this queue cannot be consumed");
                Source::Refused
            }
            Transport::Local(local) => Source::Local(local::Worker::new(local, queue)),
            Transport::Amqp(link) => Source::Amqp(amqp::work::Worker::start(link, queue)),
        };
        Consumer { bus: bus.clone(), source }
    }

    pub(crate) fn of_inbox(bus: &Bus, inbox: Inbox, name: &str, prefetch: u16) -> Consumer {
        Consumer { bus: bus.clone(), source: Source::Private(private::Worker::new(bus, inbox, name, prefetch)) }
    }

    /// The next message, or `None` once the bus is closed. Cancel-safe.
    pub async fn recv(&mut self) -> Option<Delivery> {
        let next = async {
            match &mut self.source {
                Source::Local(worker) => {
                    let (message, redelivered, receipt) = worker.next().await?;
                    Some(Delivery { message, redelivered, receipt: Receipt::Local(receipt) })
                }
                Source::Amqp(worker) => {
                    let (message, redelivered, receipt) = worker.next().await?;
                    Some(Delivery { message, redelivered, receipt: Receipt::Amqp(Box::new(receipt)) })
                }
                Source::Private(worker) => {
                    let (message, receipt) = worker.next().await?;
                    Some(Delivery { message, redelivered: false, receipt: Receipt::Private(receipt) })
                }
                Source::Refused => None,
            }
        };
        self.bus.closed.run_until_cancelled(next).await?
    }

    /// Waits until the queue exists and is being consumed, or the bus is closed.
    pub async fn ready(&self) {
        if let Source::Amqp(worker) = &self.source {
            worker.ready().await;
        }
    }
}

/// A message from a work queue. Dropped without [`ack`](Self::ack) or [`park`](Self::park), it is delivered again.
pub struct Delivery {
    /// What was sent.
    pub message: Message,
    /// Whether some consumer may have seen it before.
    pub redelivered: bool,
    receipt: Receipt,
}

enum Receipt {
    Local(local::Receipt),
    Amqp(Box<amqp::work::Receipt>),
    Private(private::Receipt),
}

impl Delivery {
    /// Takes the message off its queue. If the connection was lost meanwhile, it is delivered again all the same.
    pub async fn ack(self) {
        match self.receipt {
            Receipt::Local(receipt) => receipt.ack(),
            Receipt::Amqp(receipt) => receipt.ack().await,
            Receipt::Private(_) => {}
        }
    }

    /// Moves the message to the dead-letter queue. If that fails it stays in its own.
    pub async fn park(self, reason: &str) {
        match self.receipt {
            Receipt::Local(receipt) => receipt.park(reason),
            Receipt::Amqp(receipt) => receipt.park(reason).await,
            Receipt::Private(receipt) => receipt.park(reason, &self.message).await,
        }
    }
}
