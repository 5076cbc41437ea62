//! What both buses promise. That a message did not arrive is shown by a later one arriving first.

use std::time::Duration;

use futures_util::future::join_all;
use warren_testkit::{amqp_url, eventually};

use super::*;

macro_rules! on_both_buses {
    ($(async fn $name:ident($bus:ident: Bus) $body:block)*) => {$(
        mod $name {
            use super::*;

            async fn check($bus: Bus) $body

            #[tokio::test]
            async fn in_process() {
                check(Bus::in_process()).await;
            }

            #[tokio::test]
            async fn on_rabbitmq() {
                check(connect(&amqp_url().await).await).await;
            }
        }
    )*};
}

on_both_buses! {
    async fn a_request_and_its_reply_arrive_whole(bus: Bus) {
        let (mut server, mut inbox) = (consume(&bus, "work", 1).await, bus.inbox());
        let request = Message {
            reply_to: Some(inbox.handle().address().await),
            correlation: Some("número 7".to_owned()),
            expires: Some(Duration::from_secs(600)),
            ..text("ping")
        };
        bus.send(&queue("work"), request.clone()).await.unwrap();
        assert_eq!(next(&mut server).await.message, request);

        let reply_to = request.reply_to.unwrap();
        assert!(reply_to.starts_with("warren.inbox."));
        bus.send(&Address::Reply(reply_to), Message::default()).await.unwrap();
        assert_eq!(read(&mut inbox).await, Message::default());
    }

    async fn one_callers_messages_keep_their_order(bus: Bus) {
        let mut inbox = bus.inbox();
        for name in ["count.0", "count.1", "count.2"] {
inbox.handle().bind(name).await;
}
        for number in 0..2000 {
            bus.send(&topic(&format!("count.{}", number % 3)), text(&number.to_string())).await.unwrap();
        }
        for number in 0..2000 {
            assert_eq!(read(&mut inbox).await.body, number.to_string());
        }
    }

    async fn a_busy_replica_leaves_the_work_to_others(bus: Bus) {
        let mut busy = consume(&bus, "work", 1).await;
        bus.send(&queue("work"), text("first")).await.unwrap();
        let held = next(&mut busy).await;
        bus.send_confirmed(&queue("work"), text("second")).await.unwrap();

        let mut idle = consume(&bus, "work", 1).await;
        tokio::select! {
            biased;
            _ = busy.recv() => panic!("a delivery beyond the prefetch"),
            body = take(&mut idle) => assert_eq!(body, "second"),
        }
        assert_eq!(held.message.body, "first");
    }

    async fn what_is_not_acknowledged_comes_again(bus: Bus) {
        let mut consumer = consume(&bus, "work", 1).await;
        for body in ["dropped", "kept", "last"] {
            bus.send_confirmed(&queue("work"), text(body)).await.unwrap();
        }
        assert!(!next(&mut consumer).await.redelivered);
        let again = next(&mut consumer).await;
        assert!(again.redelivered && again.message.body == "dropped");
        again.ack().await;

        let kept = next(&mut consumer).await;
        drop(consumer);
        kept.ack().await;
        assert_eq!(take(&mut consume(&bus, "work", 1).await).await, "last");
    }

    async fn topics_reach_each_bound_inbox_once(bus: Bus) {
        let (mut one, mut all) = (bus.inbox(), bus.inbox());
        for name in ["match.dice.a", "end", "#", "match.*.b"] {
            one.handle().bind(name).await;
        }
        for name in ["match.dice.b", "match.dice.a", "match.dice.a", "end"] {
            all.handle().bind(name).await;
        }
        for name in ["match.dice", "match.dice.a.x", "match.dice.a", "match.dice.b", "end"] {
            bus.send(&topic(name), text(name)).await.unwrap();
        }
        for name in ["match.dice.a", "end"] {
            assert_eq!(read(&mut one).await.body, name);
        }
        for name in ["match.dice.a", "match.dice.b", "end"] {
            assert_eq!(read(&mut all).await.body, name);
        }

        one.handle().unbind("match.dice.a").await;
        for name in ["match.dice.a", "end"] {
            bus.send(&topic(name), text(name)).await.unwrap();
        }
        assert_eq!(read(&mut one).await.body, "end");
    }

    async fn an_outsider_sends_only_to_public_exchanges(bus: Bus) {
        let (mut reports, mut gateway) = (start(&bus, reports_queue()).await, bus.inbox());
        gateway.handle().bind_public(PublicExchange::Clients, "gateway-1").await;
        let outsider = bus.as_outsider();
        let mut inbox = outsider.inbox();

        let request = Message { reply_to: Some(inbox.handle().address().await), ..text("draw") };
        outsider.send(&reports_exchange(), request).await.unwrap();
        let reply_to = outsider_reply(&next(&mut reports).await.message.reply_to.unwrap()).unwrap();
        bus.send(&reply_to, text("drawn")).await.unwrap();
        assert_eq!(read(&mut inbox).await.body, "drawn");

        outsider.send(&Address::Public(PublicExchange::Clients, "gateway-1".to_owned()), text("hello")).await.unwrap();
        assert_eq!(read(&mut gateway).await.body, "hello");
        assert_eq!(outsider.send(&queue("reports"), text("")).await, Err(Error::Forbidden));
        assert!(outsider.consume(reports_queue()).recv().await.is_none());
    }

    async fn each_confirmation_tells_of_its_own_message(bus: Bus) {
        let _consumer = consume(&bus, "work", 1).await;
        let places = [queue("work"), topic("nobody"), queue("work"), Address::Reply("gone".to_owned())];
        let sends = places.iter().cycle().take(40).map(|to| bus.send_confirmed(to, text("")));
        for pair in join_all(sends).await.chunks(2) {
            assert_eq!(pair, [Ok(()), Err(Error::Unroutable)]);
        }
        assert_eq!(bus.send(&topic("nobody"), text("")).await, Ok(()));
    }

    async fn a_dropped_inbox_is_deleted(bus: Bus) {
        let inbox = bus.inbox();
        inbox.handle().bind("news").await;
        assert_eq!(bus.send_confirmed(&topic("news"), text("")).await, Ok(()));
        drop(inbox);
        let gone = || async { bus.send_confirmed(&topic("news"), text("")).await == Err(Error::Unroutable) };
        eventually("the inbox is gone", gone).await;
    }

    async fn a_full_queue_refuses_and_does_not_block(bus: Bus) {
        let mut consumer = consume(&bus, "work", 1).await;
        bus.send(&queue("work"), text("held")).await.unwrap();
        let _held = next(&mut consumer).await;
        for _ in 0..MAX_WAITING {
            bus.send(&queue("work"), Message::default()).await.unwrap();
        }
        let full = || async { bus.send_confirmed(&queue("work"), Message::default()).await == Err(Error::Full) };
        eventually("the queue is full", full).await;
        assert_eq!(bus.send(&queue("work"), text("dropped")).await, Ok(()));
    }

    async fn expired_messages_vanish(bus: Bus) {
        let mut consumer = consume(&bus, "work", 1).await;
        bus.send(&queue("work"), text("held")).await.unwrap();
        let held = next(&mut consumer).await;
        let life = Duration::from_millis(1);
        for (body, life) in [("stale", life), ("fresh", Duration::MAX)] {
            bus.send_confirmed(&queue("work"), Message { expires: Some(life), ..text(body) }).await.unwrap();
        }
        tokio::time::sleep(20 * life).await;
        held.ack().await;
        assert_eq!(take(&mut consumer).await, "fresh");
        assert_eq!(bus.dead_letters().await, Ok(Vec::new()));
    }

    async fn parked_messages_are_listed_and_retried(bus: Bus) {
        let mut consumer = consume(&bus, "work", 1).await;
        let poison = Message { correlation: Some("7".to_owned()), ..text("poison") };
        bus.send(&queue("work"), Message { expires: Some(Duration::from_secs(600)), ..poison.clone() }).await.unwrap();
        bus.send(&queue("work"), text("good")).await.unwrap();
        next(&mut consumer).await.park(&"é".repeat(200_000)).await;
        assert_eq!(take(&mut consumer).await, "good");

        let parked = [DeadLetter { queue: "work".to_owned(), reason: "é".repeat(1000), message: poison.clone() }];
        assert_eq!(bus.dead_letters().await.unwrap(), parked);
        // RabbitMQ 4 would drop it at the twentieth.
        for _ in 0..25 {
            assert_eq!(bus.dead_letters().await.unwrap(), parked, "listing takes nothing away");
        }
        assert_eq!(bus.retry_dead(|_| None).await, Ok(0));
        assert_eq!(bus.retry_dead(|name| Some(queue(name))).await, Ok(1));
        assert_eq!(next(&mut consumer).await.message, poison);
        assert_eq!(bus.dead_letters().await, Ok(Vec::new()));
    }

    async fn private_work_is_bounded_counted_and_parked(bus: Bus) {
        let (inbox, mut private) = bus.consume_privately("work", 1);
        let address = Address::Reply(inbox.address().await);
        for body in ["poison", "good"] {
            bus.send(&address, text(body)).await.unwrap();
        }
        let poison = next(&mut private).await;
        eventually("the second to wait", || async { bus.backlog("work").await.unwrap().waiting == 1 }).await;
        assert!(futures_util::FutureExt::now_or_never(private.recv()).is_none());

        poison.park("bad").await;
        assert_eq!(take(&mut private).await, "good");
        assert_eq!(bus.retry_dead(|name| (name == "work").then(|| address.clone())).await, Ok(1));
        assert_eq!(take(&mut private).await, "poison");
    }

    async fn limits_are_clear_errors(bus: Bus) {
        let mut consumer = consume(&bus, "work", 1).await;
        let (work, long) = (queue("work"), "x".repeat(256));
        assert_eq!(bus.send(&work, Message::json(vec![0; MAX_BODY + 1])).await, Err(Error::TooLarge(MAX_BODY + 1)));
        assert_eq!(bus.send(&topic(&long), text("")).await, Err(Error::BadName("routing key")));
        assert_eq!(bus.send(&queue(&long[..250]), text("")).await, Err(Error::BadName("queue's name")));
        for correlation in [long.as_str(), "a\0b"] {
            let message = Message { correlation: Some(correlation.to_owned()), ..text("") };
            assert_eq!(bus.send_confirmed(&work, message).await, Err(Error::BadName("correlation id")));
        }
        assert!(consume(&bus, &long, 1).await.recv().await.is_none());

        bus.send(&work, Message::json(vec![0; MAX_BODY])).await.unwrap();
        assert_eq!(take(&mut consumer).await.len(), MAX_BODY);
    }

    async fn closing_ends_everything(bus: Bus) {
        let (mut consumer, mut inbox) = (consume(&bus, "work", 1).await, bus.inbox());
        let closing = async { tokio::join!(consumer.recv(), inbox.recv(), bus.close()) };
        let (delivery, message, ()) = soon("the end", closing).await;
        assert!(delivery.is_none() && message.is_none() && !bus.is_connected());
        assert_eq!(bus.send(&queue("work"), text("")).await, Err(Error::Closed));
    }
}

#[tokio::test]
async fn in_process_work_waits_for_its_first_consumer() {
    let bus = Bus::in_process();
    bus.send(&queue("work"), text("early")).await.unwrap();
    assert_eq!(take(&mut consume(&bus, "work", 1).await).await, "early");
}

#[test]
fn outsiders_are_not_answered_into_our_queues() {
    for bad in ["warren.combat", "warren.inbox.1", "", "\nwarren.combat", &"x".repeat(256)] {
        assert_eq!(outsider_reply(bad), None, "{bad:?}");
    }
    for good in ["amq.gen-x", "amq.rabbitmq.reply-to.g1h2", "my-replies"] {
        assert_eq!(outsider_reply(good), Some(Address::Reply(good.to_owned())));
    }
}
