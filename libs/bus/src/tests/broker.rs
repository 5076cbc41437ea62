//! Losing the broker, and what else has no counterpart in process.

use lapin::options::{ExchangeDeleteOptions, QueueDeclareOptions, QueueDeleteOptions};
use lapin::types::{AMQPValue, FieldTable};
use lapin::{BasicProperties, Connection, ConnectionProperties};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use warren_testkit::{Broker, Proxy, amqp_url, eventually, outsider_url};

use super::*;

fn place(url: &str) -> String {
    Endpoint::parse(url).unwrap().place()
}

async fn lost(bus: &Bus) {
    eventually("the loss is noticed", || async { !bus.is_connected() && bus.last_error().is_some() }).await;
}

#[tokio::test]
async fn a_cut_connection_comes_back_with_its_consumers_and_bindings() {
    let proxy = Proxy::start(&amqp_url().await).await;
    let bus = connect(&proxy.url()).await;
    let (mut consumer, mut inbox) = (consume(&bus, "work", 1).await, bus.inbox());
    let (handle, address) = (inbox.handle(), inbox.handle().address().await);
    handle.bind("kept").await;
    handle.bind("removed").await;
    bus.send(&queue("work"), text("in hand")).await.unwrap();
    let in_hand = next(&mut consumer).await;

    proxy.cut();
    lost(&bus).await;
    assert_eq!(bus.send(&topic("kept"), text("")).await, Err(Error::Disconnected));
    assert_eq!(bus.send_confirmed(&topic("kept"), text("")).await, Err(Error::Disconnected));
    handle.bind("added").await;
    handle.unbind("removed").await;
    in_hand.ack().await;

    proxy.mend();
    soon("the reconnection", bus.connected()).await;
    assert_eq!(handle.address().await, address);
    assert_eq!(take(&mut consumer).await, "in hand");
    for name in ["removed", "kept", "added"] {
        bus.send(&topic(name), text(name)).await.unwrap();
    }
    assert_eq!(read(&mut inbox).await.body, "kept");
    assert_eq!(read(&mut inbox).await.body, "added");
}

#[tokio::test]
async fn tls_carries_messages_of_any_size_to_a_broker_that_proves_its_name() {
    let broker = Broker::start_with_tls().await;
    let url = broker.url();
    let bus = connect(&url).await;
    let mut consumer = consume(&bus, "work", 1).await;
    for body in ["short".to_owned(), "long".repeat(1 << 20)] {
        bus.send(&queue("work"), text(&body)).await.unwrap();
        assert!(take(&mut consumer).await == body);
    }

    let (untrusted, _) = url.split_once('?').unwrap();
    for (url, cause) in [(untrusted, "UnknownIssuer"), (&url.replace("127.0.0.1", "localhost"), "not valid for name")] {
        let bus = Bus::amqp(url).unwrap();
        lost(&bus).await;
        let error = bus.last_error().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

/// RabbitMQ 3 may forget a queue that was declared just before it was killed. One that it has shut down with is safe.
async fn declare_for_good(broker: &mut Broker, name: &str) {
    let bus = connect(&broker.url()).await;
    drop(consume(&bus, name, 1).await);
    bus.close().await;
    broker.control(&["stop_app"]).await;
    broker.restart().await;
}

#[tokio::test]
async fn a_killed_broker_keeps_what_it_confirmed() {
    let mut broker = Broker::start().await;
    declare_for_good(&mut broker, "work").await;
    let bus = connect(&broker.url()).await;
    let (mut consumer, mut inbox) = (consume(&bus, "work", 1).await, bus.inbox());
    inbox.handle().bind("news").await;
    bus.send_confirmed(&queue("work"), text("held")).await.unwrap();
    let held = next(&mut consumer).await;
    bus.send_confirmed(&queue("work"), text("precious")).await.unwrap();

    broker.kill();
    lost(&bus).await;
    drop(held);
    let born_in_the_outage = Bus::amqp(&broker.url()).unwrap();
    broker.restart().await;

    // In either order: the broker frees what was held only once it has noticed that its holder is gone.
    let mut kept = [take(&mut consumer).await, take(&mut consumer).await];
    kept.sort();
    assert_eq!(kept, ["held", "precious"]);
    soon("both reconnect", async { tokio::join!(bus.connected(), born_in_the_outage.connected()) }).await;
    born_in_the_outage.send(&topic("news"), text("back")).await.unwrap();
    assert_eq!(read(&mut inbox).await.body, "back");
}

#[tokio::test]
async fn a_cancelled_consumer_and_a_closed_channel_are_revived() {
    let url = amqp_url().await;
    let bus = connect(&url).await;
    let mut consumer = consume(&bus, "work", 1).await;
    let operator = Connection::connect(&url, ConnectionProperties::default()).await.unwrap();
    let channel = operator.create_channel().await.unwrap();

    channel.queue_delete("warren.shared.work".into(), QueueDeleteOptions::default()).await.unwrap();
    eventually("the queue is back", || async { bus.send_confirmed(&queue("work"), text("again")).await.is_ok() }).await;
    assert_eq!(take(&mut consumer).await, "again");

    // Publishing to a missing exchange makes the broker close the channel.
    let mut inbox = bus.inbox();
    inbox.handle().bind("news").await;
    channel.exchange_delete("warren.topics".into(), ExchangeDeleteOptions::default()).await.unwrap();
    bus.send(&topic("news"), text("lost")).await.unwrap();
    eventually("topics are back", || async { bus.send_confirmed(&topic("news"), text("again")).await.is_ok() }).await;
    assert_eq!(read(&mut inbox).await.body, "again");
}

#[tokio::test]
async fn an_outsider_needs_no_more_than_its_rights() {
    let url = amqp_url().await;
    let bus = connect(&url).await;
    let mut reports = start(&bus, reports_queue()).await;
    let proxy = Proxy::start(&outsider_url(&url)).await;
    let outsider = Bus::amqp_outsider(&proxy.url()).unwrap();
    let mut inbox = outsider.inbox();
    let first = soon("an inbox", inbox.handle().address()).await;

    proxy.cut();
    lost(&outsider).await;
    proxy.mend();
    soon("the reconnection", outsider.connected()).await;
    let second = inbox.handle().address().await;
    assert_ne!(first, second);

    outsider.send_confirmed(&reports_exchange(), text("draw")).await.unwrap();
    assert_eq!(take(&mut reports).await, "draw");
    bus.send(&outsider_reply(&second).unwrap(), text("drawn")).await.unwrap();
    assert_eq!(read(&mut inbox).await.body, "drawn");
}

#[tokio::test]
async fn closing_lets_what_was_sent_leave() {
    let url = amqp_url().await;
    let (sender, receiver) = (connect(&url).await, connect(&url).await);
    let mut consumer = consume(&receiver, "work", 10).await;
    sender.send(&queue("work"), text("farewell")).await.unwrap();
    sender.close().await;
    assert_eq!(take(&mut consumer).await, "farewell");
}

#[tokio::test]
async fn errors_explain_and_keep_the_password() {
    assert_eq!(Bus::amqp("http://user:hunter2@127.0.0.1").err(), Some(Error::BadUrl));
    let bus = Bus::amqp(&amqp_url().await.replace("service-secret", "hunter2")).unwrap();
    lost(&bus).await;
    let error = bus.last_error().unwrap();
    assert!(error.contains("ACCESS") && error.contains("127.0.0.1") && !error.contains("hunter2"), "{error}");
}

/// Other clients can put raw bytes in a correlation id, which lapin can neither write nor read. This relay for one
/// connection stands in for them: it turns each `¿` that the client sends into two bytes that are not UTF-8.
async fn garbling_relay(url: &str) -> String {
    let server = place(url);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = url.replace(&server, &listener.local_addr().unwrap().to_string());
    tokio::spawn(async move {
        let (mut from_client, mut to_client) = listener.accept().await.unwrap().0.into_split();
        let (mut from_server, mut to_server) = TcpStream::connect(server).await.unwrap().into_split();
        tokio::spawn(async move { tokio::io::copy(&mut from_server, &mut to_client).await });
        while let Ok(byte) = from_client.read_u8().await {
            to_server.write_u8(if byte == "¿".as_bytes()[0] { 0xff } else { byte }).await.unwrap();
        }
    });
    url
}

#[tokio::test]
async fn a_message_that_cannot_be_parsed_does_not_keep_a_service_down() {
    let url = amqp_url().await;
    let bus = connect(&url).await;
    let mut reports = start(&bus, reports_queue()).await;
    let mut work = consume(&bus, "work", 2).await;
    bus.send(&queue("work"), text("in hand")).await.unwrap();
    let _in_hand = next(&mut work).await;
    let client = Bus::amqp_outsider(&garbling_relay(&outsider_url(&url)).await).unwrap();
    soon("the client", client.connected()).await;
    client
        .send_confirmed(&reports_exchange(), Message { correlation: Some("¿".to_owned()), ..text("") })
        .await
        .unwrap();

    let resend = eventually("the service answers", || async {
        client.send_confirmed(&reports_exchange(), text("readable")).await.unwrap();
        false
    });
    tokio::select! {
        () = resend => {}
        body = take(&mut reports) => assert_eq!(body, "readable"),
    }
    // Had this connection dropped too, the unacknowledged message would be redelivered first.
    bus.send(&queue("work"), text("next")).await.unwrap();
    assert_eq!(take(&mut work).await, "next");
}

#[tokio::test]
async fn both_buses_count_what_waits_and_who_consumes() {
    for bus in [Bus::in_process(), connect(&amqp_url().await).await] {
        assert_eq!(bus.backlog("work").await, Ok(Backlog::default()));
        let mut consumer = consume(&bus, "work", 1).await;
        for _ in 0..3 {
            bus.send_confirmed(&queue("work"), text("")).await.unwrap();
        }
        let in_hand = next(&mut consumer).await;
        assert_eq!(bus.backlog("work").await, Ok(Backlog { waiting: 2, consumers: 1 }));
        in_hand.park("on purpose").await;
        assert_eq!(bus.backlog(DEAD_LETTERS).await.unwrap().waiting, 1);
        assert_eq!(bus.consumed(), ["work"]);
    }
}

#[tokio::test]
async fn hosts_that_are_down_or_silent_are_passed_over_and_an_inbox_keeps_its_address() {
    let url = amqp_url().await;
    let (first, second) = (Proxy::start(&url).await, Proxy::start(&url).await);
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let down = format!("127.0.0.1:{}", warren_testkit::free_port());
    let hosts = [place(&first.url()), down, silent.local_addr().unwrap().to_string(), place(&second.url())];
    let bus = connect(&url.replace(&place(&url), &hosts.join(","))).await;
    let mut inbox = bus.inbox();
    let address = Address::Reply(inbox.handle().address().await);

    first.cut();
    eventually("it to move", || async { bus.interruptions() > 0 && inbox.handle().present_address().is_some() }).await;
    bus.send(&address, text("still here")).await.unwrap();
    assert_eq!(read(&mut inbox).await.body, "still here");

    second.cut();
    let names_all = || bus.last_error().is_some_and(|error| hosts.iter().all(|host| error.contains(host)));
    eventually("every host's failure to be told", || async { names_all() }).await;
}

#[tokio::test]
async fn the_queues_of_the_first_release_are_emptied_into_their_successors_and_deleted() {
    let url = amqp_url().await;
    let operator = Connection::connect(&url, ConnectionProperties::default()).await.unwrap();
    let (channel, bus) = (operator.create_channel().await.unwrap(), connect(&url).await);
    channel.confirm_select(Default::default()).await.unwrap();
    let (old, mut headers) = (["warren.lobby", "warren.reports", "warren.dead"], FieldTable::default());
    for (name, value) in [("warren-queue", "lobby"), ("warren-reason", "bad")] {
        headers.insert(name.into(), AMQPValue::LongString(value.into()));
    }
    for name in old {
        channel.queue_declare(name.into(), QueueDeclareOptions::durable(), FieldTable::default()).await.unwrap();
        let with = BasicProperties::default().with_headers(headers.clone());
        let sent = channel.basic_publish("".into(), name.into(), Default::default(), name.as_bytes(), with).await;
        sent.unwrap().await.unwrap();
    }
    let (options, arguments) = Default::default();
    channel.queue_bind(old[1].into(), "warren.reports".into(), "request".into(), options, arguments).await.unwrap();

    let (_lobby, mut reports) = (bus.consume_privately("lobby", 1), start(&bus, reports_queue()).await);
    assert_eq!(take(&mut reports).await, "warren.reports");
    for name in old {
        let look = QueueDeclareOptions { passive: true, ..QueueDeclareOptions::default() };
        eventually("an old queue to go", || async {
            let channel = operator.create_channel().await.unwrap();
            channel.queue_declare(name.into(), look, FieldTable::default()).await.is_err()
        })
        .await;
    }
    let message = Message { body: "warren.dead".into(), ..Message::default() };
    let parked = DeadLetter { queue: "lobby".to_owned(), reason: "bad".to_owned(), message };
    assert_eq!(bus.dead_letters().await.unwrap(), [parked]);
}
