//! `behaviour` runs on both buses; `broker` holds what only RabbitMQ can go through.

mod behaviour;
mod broker;

use warren_testkit::soon;

use crate::*;

async fn connect(url: &str) -> Bus {
    let bus = Bus::amqp(url).unwrap();
    soon("the broker", bus.connected()).await;
    bus
}

fn text(body: &str) -> Message {
    Message::json(body.to_owned())
}

fn queue(name: &str) -> Address {
    Address::Queue(name.to_owned())
}

fn topic(name: &str) -> Address {
    Address::Topic(name.to_owned())
}

async fn start(bus: &Bus, queue: Queue) -> Consumer {
    let consumer = bus.consume(queue);
    soon("a consumer", consumer.ready()).await;
    consumer
}

async fn consume(bus: &Bus, name: &str, prefetch: u16) -> Consumer {
    start(bus, Queue { name: name.to_owned(), prefetch, public_binding: None }).await
}

fn reports_queue() -> Queue {
    Queue {
        name: "reports".to_owned(),
        prefetch: 4,
        public_binding: Some((PublicExchange::Reports, "request".to_owned())),
    }
}

fn reports_exchange() -> Address {
    Address::Public(PublicExchange::Reports, "request".to_owned())
}

async fn next(consumer: &mut Consumer) -> Delivery {
    soon("a delivery", consumer.recv()).await.unwrap()
}

/// The next delivery's body, acknowledged.
async fn take(consumer: &mut Consumer) -> bytes::Bytes {
    let delivery = next(consumer).await;
    let body = delivery.message.body.clone();
    delivery.ack().await;
    body
}

async fn read(inbox: &mut Inbox) -> Message {
    soon("a message", inbox.recv()).await.unwrap()
}
