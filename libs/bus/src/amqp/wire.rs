//! Our addresses, messages and queues in AMQP's terms.

use std::time::Duration;

use lapin::message::Delivery;
use lapin::options::{BasicConsumeOptions, ExchangeDeclareOptions, QueueBindOptions, QueueDeclareOptions};
use lapin::types::{AMQPValue, FieldTable, ShortString};
use lapin::{BasicProperties, Channel, ExchangeKind};

use crate::address::{Binding, INBOX_PREFIX, PREFIX, queue_name};
use crate::mailbox::MAX_WAITING_BYTES;
use crate::message::MAX_DEAD;
use crate::{Address, DEAD_LETTERS, MAX_WAITING, Message, PublicExchange, Role};

pub(super) const PERSISTENT: u8 = 2;
const TOPICS: &str = "warren.topics";

#[derive(Default)]
pub(super) struct Route {
    pub exchange: ShortString,
    pub key: ShortString,
}

impl Route {
    pub fn to(address: &Address) -> Route {
        match address {
            Address::Queue(name) => Route::queue(&queue_name(name)),
            Address::Reply(inbox) if inbox.starts_with(INBOX_PREFIX) => Route::new(TOPICS, inbox),
            Address::Reply(name) => Route::queue(name),
            Address::Topic(topic) => Route::new(TOPICS, topic),
            Address::Public(exchange, key) => Route::new(exchange.name(), key),
        }
    }

    pub fn queue(full_name: &str) -> Route {
        Route::new("", full_name)
    }

    fn new(exchange: &str, key: &str) -> Route {
        Route { exchange: short(exchange), key: short(key) }
    }
}

/// Lengths are checked on the way in; unlike `ShortString::from`, this could not panic even if they were not.
pub(super) fn short(text: &str) -> ShortString {
    ShortString::truncated(text)
}

pub(super) fn properties(message: &Message) -> BasicProperties {
    let mut properties = BasicProperties::default();
    if let Some(content_type) = &message.content_type {
        properties = properties.with_content_type(short(content_type));
    }
    if let Some(reply_to) = &message.reply_to {
        properties = properties.with_reply_to(short(reply_to));
    }
    if let Some(correlation) = &message.correlation {
        properties = properties.with_correlation_id(short(correlation));
    }
    if let Some(expires) = message.expires {
        // The broker closes the channel over a larger number.
        properties = properties.with_expiration(short(&expires.as_millis().min(u32::MAX.into()).to_string()));
    }
    properties
}

/// Moves the message out of a delivery.
pub(super) fn take_message(delivery: &mut Delivery) -> Message {
    let text = |property: &Option<ShortString>| property.as_ref().map(ShortString::to_string);
    let properties = &delivery.properties;
    Message {
        body: std::mem::take(&mut delivery.data).into(),
        content_type: text(properties.content_type()),
        reply_to: text(properties.reply_to()),
        correlation: text(properties.correlation_id()),
        expires: properties.expiration().as_ref().and_then(|ms| ms.as_str().parse().ok()).map(Duration::from_millis),
    }
}

pub(super) async fn declare_exchanges(channel: &Channel) -> lapin::Result<()> {
    let durable = ExchangeDeclareOptions { durable: true, ..ExchangeDeclareOptions::default() };
    for (name, kind) in [
        // Direct too: matching patterns costs the broker far more than looking a key up.
        (TOPICS, ExchangeKind::Direct),
        (PublicExchange::Reports.name(), ExchangeKind::Direct),
        (PublicExchange::Clients.name(), ExchangeKind::Direct),
    ] {
        channel.exchange_declare(short(name), kind, durable, FieldTable::default()).await?;
    }
    Ok(())
}

/// A full dead-letter queue must still take messages, or they would be retried for ever.
pub(super) async fn declare_dead_letters(channel: &Channel) -> lapin::Result<()> {
    declare_quorum_queue(channel, &queue_name(DEAD_LETTERS), MAX_DEAD, "drop-head").await
}

pub(super) async fn declare_work_queue(channel: &Channel, full_name: &str) -> lapin::Result<()> {
    declare_quorum_queue(channel, full_name, MAX_WAITING, "reject-publish").await
}

async fn declare_quorum_queue(channel: &Channel, name: &str, messages: usize, overflow: &str) -> lapin::Result<()> {
    let mut arguments = bounds("quorum", messages, overflow);
    // RabbitMQ 4 would drop a message after 20 deliveries, and listing a dead letter is one. Version 3 has no "never".
    arguments.insert(short("x-delivery-limit"), AMQPValue::LongLongInt(i32::MAX.into()));
    let durable = QueueDeclareOptions { durable: true, ..QueueDeclareOptions::default() };
    channel.queue_declare(short(name), durable, arguments).await.map(drop)
}

/// Declares a queue that goes with its consumer or its connection, and returns its name. That is new each time, since a
/// cluster may remember the last one for as long as its node is away. An outsider must leave it to the broker.
pub(super) async fn declare_inbox(channel: &Channel, role: Role) -> lapin::Result<String> {
    let name = match role {
        Role::Service => format!("{PREFIX}private.{:032x}", rand::random::<u128>()),
        Role::Outsider => String::new(),
    };
    let private = QueueDeclareOptions { exclusive: true, auto_delete: true, ..QueueDeclareOptions::default() };
    let queue = channel.queue_declare(short(&name), private, bounds("classic", MAX_WAITING, "drop-head")).await?;
    Ok(queue.name().to_string())
}

pub(super) async fn set_binding(channel: &Channel, queue: &str, binding: &Binding, wanted: bool) -> lapin::Result<()> {
    let Route { exchange, key } = match binding {
        Binding::Topic(topic) => Route::new(TOPICS, topic),
        Binding::Public(exchange, key) => Route::new(exchange.name(), key),
    };
    if wanted {
        channel.queue_bind(short(queue), exchange, key, QueueBindOptions::default(), FieldTable::default()).await
    } else {
        channel.queue_unbind(short(queue), exchange, key, FieldTable::default()).await
    }
}

pub(super) async fn consume(channel: &Channel, queue: &str, no_ack: bool) -> lapin::Result<lapin::Consumer> {
    let options = BasicConsumeOptions { no_ack, ..BasicConsumeOptions::default() };
    channel.basic_consume(short(queue), ShortString::default(), options, FieldTable::default()).await
}

fn bounds(kind: &str, messages: usize, overflow: &str) -> FieldTable {
    let number = |n: usize| AMQPValue::LongLongInt(n.try_into().unwrap_or(i64::MAX));
    let mut arguments = FieldTable::default();
    arguments
        .insert(short("x-queue-type"), AMQPValue::LongString(kind.into()))
        .insert(short("x-max-length"), number(messages))
        .insert(short("x-max-length-bytes"), number(MAX_WAITING_BYTES))
        .insert(short("x-overflow"), AMQPValue::LongString(overflow.into()));
    arguments
}
