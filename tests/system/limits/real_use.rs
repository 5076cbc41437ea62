//! The heaviest honest use, which no default limit may touch; and the limits on the broker's public exchanges.

use std::collections::HashSet;

use futures_util::future::join_all;
use warren_bus::{Address, Bus, Inbox, Message, PublicExchange};
use warren_protocol::reports::GetReport;

use super::*;

#[tokio::test]
async fn a_class_of_sixty_behind_one_address_plays_at_once() {
    let server = embedded("", 512).await;
    let pupil = async |number: usize| {
        assert_eq!(server.gateway().get("/").await.0, 200);
        let mut first = Socket::from(&server, "192.0.2.1").await.unwrap();
        let login = first.ok(json!({"type": "account.guest"})).await;
        let mut second = Socket::from(&server, "192.0.2.1").await.unwrap();
        second.ok(json!({"type": "hello", "token": login["token"]})).await;
        first.ok(upload(100 << 10)).await;
        first.ok(json!({"type": "chat.say", "text": format!("Number {number} is here")})).await;
        let seats = json!([{"type": "me"}, {"type": "me"}]);
        let table = first.ok(json!({"type": "table.create", "game": "tactics", "seats": seats})).await;
        second.ok(json!({"type": "match.watch", "match": table["match"]})).await;
        first.ok(json!({"type": "match.act", "match": table["match"], "action": {"type": "end"}})).await;
        (first, second)
    };
    let _seated = join_all((0..60).map(pupil)).await;
    assert_eq!(server.gateway().metric("warren_connections").await, 120.0);
}

/// Sends as an outsider, to be answered in `inbox`.
async fn post(
    bus: &Bus,
    inbox: &Inbox,
    (exchange, key): (PublicExchange, &str),
    correlation: String,
    body: impl ToString,
) {
    let (reply_to, correlation) = (Some(inbox.handle().address().await), Some(correlation));
    let message = Message { reply_to, correlation, ..Message::json(body.to_string()) };
    bus.send_confirmed(&Address::Public(exchange, key.to_owned()), message).await.unwrap();
}

#[tokio::test]
async fn a_grader_gets_500_reports_at_once_and_the_queues_refuse_what_is_too_much() {
    const REPORTS: (PublicExchange, &str) = (PublicExchange::Reports, "request");
    const CLIENTS: (PublicExchange, &str) = (PublicExchange::Clients, "connect");
    let server = capped(Server::cluster(&[]).await, "", 256).await;
    let (client, _) = guest(&server.url()).await;
    let id = start_match(&client, &table("tactics", [me(), me()], json!({}))).await;
    let request = |n: usize| json!({"match": id, "report": "layers", "format": if n < 10 { "svg" } else { "dot" }});

    let requests: Vec<GetReport> = (0..500).map(|n| serde_json::from_value(request(n)).unwrap()).collect();
    for report in join_all(requests.iter().map(|request| client.call(request))).await {
        assert!(!report.unwrap().data.0.is_empty());
    }

    let bus = Bus::amqp_outsider(&server.amqp_url()).unwrap();
    let mut inbox = bus.inbox();
    for n in 0..500 {
        post(&bus, &inbox, REPORTS, n.to_string(), request(n)).await;
    }
    let mut answered = HashSet::new();
    while answered.len() < 500 {
        let reply = soon("a report", inbox.recv()).await.unwrap();
        assert_ne!(reply.content_type.unwrap(), "application/json", "{:?}", reply.body);
        answered.insert(reply.correlation);
    }

    let deep = |depth| format!(r#"{{"type":"ping","report":{}{}}}"#, "[".repeat(depth), "]".repeat(depth));
    let cases = [
        (REPORTS, deep(5_000), "malformed"),
        (REPORTS, "x".repeat(20_000), "too-large"),
        (CLIENTS, deep(33), "too-large"),
        (CLIENTS, deep(5_000), "malformed"),
        (CLIENTS, "x".repeat(70_000), "too-large"),
        (CLIENTS, "x".repeat(13 << 20), "too-large"),
    ];
    for (exchange, body, code) in cases {
        let mut inbox = bus.inbox();
        post(&bus, &inbox, exchange, warren_protocol::random_id(), body).await;
        let reply: Value = serde_json::from_slice(&soon("a refusal", inbox.recv()).await.unwrap().body).unwrap();
        assert_eq!(reply["error"]["code"], code, "{reply}");
    }
    assert!(server.gateway().metric("warren_database_bytes").await > 0.0);
}
