//! The dead-letter queue. Messages are published to it by hand, so that expired ones stay out and each has a reason.

use lapin::options::{BasicAckOptions, BasicGetOptions};
use lapin::protocol::constants::REPLY_SUCCESS;
use lapin::types::{AMQPValue, FieldTable};
use lapin::{Acker, Channel};

use super::Session;
use super::wire::{self, DEAD, Route, short};
use crate::{Address, DeadLetter, Error};

const QUEUE_HEADER: &str = "warren-queue";
const REASON_HEADER: &str = "warren-reason";

pub(crate) async fn park(session: &Session, letter: &DeadLetter) -> Result<(), Error> {
    let mut headers = FieldTable::default();
    headers
        .insert(short(QUEUE_HEADER), AMQPValue::LongString(letter.queue.as_str().into()))
        .insert(short(REASON_HEADER), AMQPValue::LongString(letter.reason.as_str().into()));
    let properties = wire::properties(&letter.message).with_headers(headers);
    session.publish_confirmed(Route::queue(DEAD), &letter.message.body, properties).await
}

pub(crate) async fn list(session: &Session) -> Result<Vec<DeadLetter>, Error> {
    let channel = session.channel().await?;
    let messages = borrow_all(&channel).await?;
    channel.close(REPLY_SUCCESS, short("listed")).await?;
    Ok(messages.into_iter().map(|(letter, _)| letter).collect())
}

pub(crate) async fn retry(session: &Session) -> Result<usize, Error> {
    let channel = session.channel().await?;
    let mut retried = 0;
    for (letter, acker) in borrow_all(&channel).await? {
        match session.send_confirmed(&Address::Queue(letter.queue), &letter.message).await {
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
        && let Some(fetched) = channel.basic_get(short(DEAD), BasicGetOptions::default()).await?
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
