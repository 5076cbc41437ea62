//! One connection to the broker, and sending over it.

use std::io;
use std::pin::pin;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use futures_util::stream::FuturesOrdered;
use lapin::options::{BasicPublishOptions, ConfirmSelectOptions, QueueDeclareOptions};
use lapin::protocol::{AMQPErrorKind, AMQPSoftError, constants::REPLY_SUCCESS};
use lapin::{BasicProperties, Channel, Confirmation, Connection, ErrorKind, Event};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::watchdog::Watchdog;
use super::wire::{self, Route};
use crate::mailbox::Mailbox;
use crate::{Address, Backlog, Error, Message, Role};

/// For an answer from the broker.
const TIMEOUT: Duration = Duration::from_secs(15);
/// The same where there is another node to go to. The others may block for a silent node, but seldom for as long.
const CLUSTER_TIMEOUT: Duration = Duration::from_secs(5);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// Transient messages handed to lapin at once, so that they share writes to the socket.
const WRITE_AHEAD: usize = 256;
const CONFIRM_CHANNELS: usize = 16;

pub(crate) struct Session {
    connection: Connection,
    in_cluster: bool,
    transient: Channel,
    /// Only a service in a cluster has one.
    watchdog: Option<Watchdog>,
    outbox: Mailbox<Route>,
    /// lapin credits a returned message to whichever publication is confirmed next, so each confirmed message has a
    /// channel to itself. These are the idle ones.
    confirming: Mutex<Vec<Channel>>,
    confirm_permits: Semaphore,
    /// The reason that the broker gave when it last blocked this connection.
    last_alarm: Mutex<Option<String>>,
    last_declaration: Mutex<Instant>,
    /// The previous session ended with an error that [`is_poisoning`].
    pub(super) after_poisoning: bool,
    pub(super) ended: CancellationToken,
}

impl Session {
    pub(super) async fn open(
        connection: Connection,
        role: Role,
        in_cluster: bool,
        after_poisoning: bool,
    ) -> lapin::Result<Session> {
        let declare = async {
            let transient = connection.create_channel().await?;
            if role == Role::Service {
                wire::declare_exchanges(&transient).await?;
            }
            let watchdog = match in_cluster && role == Role::Service {
                true => Some(Watchdog::declare(&transient).await?),
                false => None,
            };
            lapin::Result::Ok((transient, watchdog))
        };
        let (transient, watchdog) = timeout(time_limit(in_cluster), declare).await.map_err(|_| no_answer())??;
        Ok(Session {
            connection,
            in_cluster,
            transient,
            watchdog,
            outbox: Mailbox::default(),
            confirming: Mutex::default(),
            confirm_permits: Semaphore::new(CONFIRM_CHANNELS),
            last_alarm: Mutex::default(),
            last_declaration: Mutex::new(Instant::now()),
            after_poisoning,
            ended: CancellationToken::new(),
        })
    }

    /// Gives up on work that the broker is too slow with. In a cluster that also ends the session, unless the cause is an
    /// alarm, which holds on every node.
    ///
    /// A node that gets other declarations done is only busy, as when a dead one's clients all come to it. Leaving it
    /// would bring the same crowd to the next.
    pub(super) async fn in_time<T>(&self, work: impl Future<Output = lapin::Result<T>>) -> lapin::Result<T> {
        let (limit, mut work) = (time_limit(self.in_cluster), pin!(self.ended.run_until_cancelled(work)));
        let mut deadline = Instant::now() + limit;
        loop {
            if let Ok(outcome) = timeout_at(deadline, &mut work).await {
                return outcome.unwrap_or_else(|| Err(io::Error::from(io::ErrorKind::ConnectionAborted).into()));
            }
            deadline = *self.last_declaration.lock() + limit;
            if deadline <= Instant::now() {
                break;
            }
        }
        if self.in_cluster && !self.is_blocked() {
            self.ended.cancel();
        }
        Err(no_answer())
    }

    /// Notes that an inbox was declared or bound, which takes a majority of the nodes.
    pub(super) fn note_declaration(&self) {
        *self.last_declaration.lock() = Instant::now();
    }

    pub(super) fn is_blocked(&self) -> bool {
        self.connection.status().blocked()
    }

    /// Completes once no alarm blocks this connection.
    pub(super) async fn unblocked(&self) {
        while self.is_blocked() {
            sleep(Duration::from_millis(200)).await;
        }
    }

    pub(super) fn is_live(&self) -> bool {
        !self.ended.is_cancelled() && self.connection.status().connected()
    }

    pub fn alarm(&self) -> Option<String> {
        self.last_alarm.lock().clone().filter(|_| self.is_blocked())
    }

    /// Writes transient messages until the connection fails or the bus is closed.
    pub(super) async fn run(&self, closed: &CancellationToken) -> lapin::Result<()> {
        let _end = self.ended.drop_guard_ref();
        let mut writing = pin!(self.write_outbox());
        tokio::select! {
            biased;
            error = self.failure() => Err(error),
            () = self.ended.cancelled() => Err(no_answer()),
            Some(error) = OptionFuture::from(self.watchdog.as_ref().map(|it| it.run(self))) => Err(error),
            () = closed.cancelled() => {
                self.outbox.close();
                timeout(CLOSE_TIMEOUT, writing).await.unwrap_or(Ok(()))
            }
            outcome = &mut writing => outcome,
        }
    }

    async fn failure(&self) -> lapin::Error {
        let mut events = pin!(self.connection.events_listener());
        let mut cause = None;
        while self.connection.status().connected() && self.transient.status().connected() {
            // lapin does not report every disconnection, hence the time-out.
            match timeout(Duration::from_millis(500), events.next()).await {
                Ok(Some(Event::Error(error))) => cause = Some(error),
                Ok(Some(Event::ConnectionBlocked(reason))) => *self.last_alarm.lock() = Some(reason),
                _ => {}
            }
        }
        // The state changes just before the event that explains it is sent.
        if cause.is_none()
            && let Ok(Some(Event::Error(error))) = timeout(Duration::from_millis(50), events.next()).await
        {
            return error;
        }
        cause.unwrap_or_else(|| io::Error::from(io::ErrorKind::ConnectionAborted).into())
    }

    async fn write_outbox(&self) -> lapin::Result<()> {
        // lapin queues a message when its future is first polled, which happens in the order of the pushes.
        let mut writes = FuturesOrdered::new();
        let mut closed = false;
        loop {
            tokio::select! {
                biased;
                Some(written) = writes.next() => written?,
                queued = self.outbox.pop(), if !closed && writes.len() < WRITE_AHEAD => match queued {
                    Some(queued) => writes.push_back(self.write(queued.note, queued.message)),
                    None => closed = true,
                },
                else => return Ok(()),
            }
        }
    }

    async fn write(&self, to: Route, message: Message) -> lapin::Result<()> {
        let (options, properties) = (BasicPublishOptions::default(), wire::properties(&message));
        self.transient.basic_publish(to.exchange, to.key, options, &message.body, properties).await.map(drop)
    }

    pub(super) async fn disconnect(&self) {
        let _already_gone = timeout(CLOSE_TIMEOUT, self.connection.close(REPLY_SUCCESS, "closing".into())).await;
    }

    pub(super) async fn channel(&self) -> lapin::Result<Channel> {
        self.connection.create_channel().await
    }

    pub async fn backlog(&self, full_name: &str) -> Result<Backlog, Error> {
        // On a channel of its own, which the broker closes if there is no such queue.
        let channel = self.channel().await?;
        let look = QueueDeclareOptions { passive: true, ..QueueDeclareOptions::default() };
        match channel.queue_declare(wire::short(full_name), look, Default::default()).await {
            Ok(queue) => {
                channel.close(REPLY_SUCCESS, wire::short("counted")).await?;
                Ok(Backlog { waiting: queue.message_count() as usize, consumers: queue.consumer_count() as usize })
            }
            Err(error) if is_refusal(&error, AMQPSoftError::NOTFOUND) => Ok(Backlog::default()),
            Err(error) => Err(error.into()),
        }
    }

    pub fn send(&self, to: &Address, message: Message) -> Result<(), Error> {
        self.outbox.push(message, Route::to(to))
    }

    pub async fn send_confirmed(&self, to: &Address, message: &Message) -> Result<(), Error> {
        self.publish_confirmed(Route::to(to), &message.body, wire::properties(message)).await
    }

    pub(super) async fn publish_confirmed(&self, to: Route, body: &[u8], with: BasicProperties) -> Result<(), Error> {
        let publish = async {
            let _permit = self.confirm_permits.acquire().await;
            let channel = self.confirm_channel().await?;
            let options = BasicPublishOptions { mandatory: true, ..BasicPublishOptions::default() };
            let with = with.with_delivery_mode(wire::PERSISTENT);
            let confirmation = channel.basic_publish(to.exchange, to.key, options, body, with).await?.await?;
            // On RabbitMQ 3, a channel that first met a quorum queue while its leader was down is refused for ever.
            if matches!(confirmation, Confirmation::Ack(_)) {
                self.confirming.lock().push(channel);
            }
            Ok(confirmation)
        };
        match self.in_time(publish).await? {
            Confirmation::Ack(None) => Ok(()),
            Confirmation::Ack(Some(_returned)) => Err(Error::Unroutable),
            Confirmation::Nack(_) | Confirmation::NotRequested => Err(Error::Full),
        }
    }

    async fn confirm_channel(&self) -> lapin::Result<Channel> {
        if let Some(idle) = self.confirming.lock().pop() {
            return Ok(idle);
        }
        let channel = self.channel().await?;
        channel.confirm_select(ConfirmSelectOptions::default()).await?;
        Ok(channel)
    }
}

fn time_limit(in_cluster: bool) -> Duration {
    if in_cluster { CLUSTER_TIMEOUT } else { TIMEOUT }
}

fn no_answer() -> lapin::Error {
    io::Error::new(io::ErrorKind::TimedOut, "it does not answer, or is cut off from its cluster").into()
}

pub(super) fn is_refusal(error: &lapin::Error, kind: AMQPSoftError) -> bool {
    matches!(error.kind(), ErrorKind::ProtocolError(it) if *it.kind() == AMQPErrorKind::Soft(kind))
}

/// Whether one message may have brought the connection down, and would do so again on each redelivery. lapin cannot
/// parse a property that is not UTF-8, and any client that uses raw bytes as a correlation id sends one.
///
/// The broker's `INTERNAL_ERROR` is no sign of that, since a quorum queue without a leader gives it too.
pub(super) fn is_poisoning(error: &lapin::Error) -> bool {
    matches!(error.kind(), ErrorKind::ParsingError(_))
}
