//! The dead-letter queue. Messages are published to it by hand, so that expired ones stay out and each has a reason.

use lapin::options::{BasicAckOptions, BasicGetOptions};
use lapin::protocol::constants::REPLY_SUCCESS;
use lapin::types::{AMQPValue, FieldTable};
use lapin::{Acker, Channel};

use super::Session;
use super::wire::{self, Route, short};
use crate::address::queue_name;
use crate::{Address, DEAD_LETTERS, DeadLetter, Error};

const QUEUE_HEADER: &str = "warren-queue";
const REASON_HEADER: &str = "warren-reason";

/// A channel on which the queue has been declared. No session waits for that as it opens, since play does not need it.
pub(super) async fn open(session: &Session) -> lapin::Result<Channel> {
    let channel = session.channel().await?;
    wire::declare_dead_letters(&channel).await?;
    Ok(channel)
}

pub(crate) async fn park(session: &Session, letter: &DeadLetter) -> Result<(), Error> {
    let mut headers = FieldTable::default();
    headers
        .insert(short(QUEUE_HEADER), AMQPValue::LongString(letter.queue.as_str().into()))
        .insert(short(REASON_HEADER), AMQPValue::LongString(letter.reason.as_str().into()));
    let properties = wire::properties(&letter.message).with_headers(headers);
    open(session).await?;
    session.publish_confirmed(Route::queue(&queue_name(DEAD_LETTERS)), &letter.message.body, properties).await
}

pub(crate) async fn list(session: &Session) -> Result<Vec<DeadLetter>, Error> {
    let channel = open(session).await?;
    let messages = borrow_all(&channel).await?;
    channel.close(REPLY_SUCCESS, short("listed")).await?;
    Ok(messages.into_iter().map(|(letter, _)| letter).collect())
}

pub(crate) async fn retry(session: &Session, locate: impl Fn(&str) -> Option<Address>) -> Result<usize, Error> {
    let channel = open(session).await?;
    let mut retried = 0;
    for (letter, acker) in borrow_all(&channel).await? {
        let Some(to) = locate(&letter.queue) else { continue };
        match session.send_confirmed(&to, &letter.message).await {
            Ok(()) => {
                acker.ack(BasicAckOptions::default()).await?;
                retried += 1;
            }
            Err(Error::Full | Error::Unroutable) => {}
            Err(error) => return Err(error),
        }
    }
    channel.close(REPLY_SUCCESS, short("retried")).await?;
    Ok(retried)
}

/// Fetches what is parked now. Whatever is not acknowledged goes back when the channel closes.
async fn borrow_all(channel: &Channel) -> lapin::Result<Vec<(DeadLetter, Acker)>> {
    let mut messages = Vec::new();
    while messages.len() < crate::message::MAX_DEAD
        && let Some(fetched) = channel.basic_get(short(&queue_name(DEAD_LETTERS)), BasicGetOptions::default()).await?
    {
        let mut delivery = fetched.delivery;
        let header = |name: &str| match delivery.properties.headers().as_ref().and_then(|all| all.inner().get(name)) {
            Some(AMQPValue::LongString(text)) => text.to_string(),
            _ => String::new(),
        };
        let (queue, reason) = (header(QUEUE_HEADER), header(REASON_HEADER));
        messages.push((DeadLetter { queue, reason, message: wire::take_message(&mut delivery) }, delivery.acker));
    }
    Ok(messages)
}
