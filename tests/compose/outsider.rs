//! A grader's credentials, made as the manual says, and what they open.

use lapin::options::{BasicPublishOptions, ConfirmSelectOptions, QueueDeclareOptions};
use lapin::tcp::OwnedTLSConfig;
use lapin::{Channel, Connection, DefaultConnectionBuilder};
use serde_json::json;
use warren_bus::{Address, Bus, Door, Message};
use warren_protocol::MatchId;
use warren_testkit::soon;

use crate::stack::Stack;

pub async fn gets_a_report_and_nothing_else(stack: &Stack, played: &MatchId) {
    let printed = stack.compose(&["exec", "-T", "rabbitmq", "add-grader", "ada"]);
    let authority = stack.compose(&["exec", "-T", "rabbitmq", "cat", "/run/warren/ca.pem"]);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &authority).unwrap();
    let place = format!("@127.0.0.1:{}/", stack.amqps_port);
    let url =
        printed.trim().replace("@localhost:5671/", &place).replace("warren-ca.pem", file.path().to_str().unwrap());
    assert!(url.contains(&place));

    let bus = Bus::amqp_outsider(&url).unwrap();
    let mut inbox = bus.inbox();
    let reply_to = Some(soon("a reply queue", inbox.handle().address()).await);
    let request = Message::json(json!({"match": played, "report": "tokens", "format": "svg"}).to_string());
    let door = Address::Door(Door::Reports, "request".to_owned());
    bus.send_confirmed(&door, Message { reply_to, ..request }).await.unwrap();
    let report = soon("a report", inbox.recv()).await.unwrap();
    assert!(String::from_utf8_lossy(&report.body).contains("<svg"), "{report:?}");

    assert!(connect(&url, None).await.is_err(), "an unknown authority was trusted");
    let default_user = format!("amqps://guest:guest{place}warren");
    assert!(connect(&default_user, Some(&authority)).await.is_err(), "the default user exists");

    // A refusal closes its channel, so each try has a new one.
    let connection = connect(&url, Some(&authority)).await.unwrap();
    let channel = async || connection.create_channel().await.unwrap();
    for exchange in ["", "warren.topics", "amq.direct", "amq.topic"] {
        refused(publish(channel().await, exchange).await);
    }
    for queue in ["warren.accounts", "warren.combat.dice421", "warren.reports.requests", "warren.dead"] {
        refused(channel().await.basic_get(queue.into(), Default::default()).await);
        refused(channel().await.queue_purge(queue.into(), Default::default()).await);
        refused(channel().await.queue_delete(queue.into(), Default::default()).await);
    }
    let private = QueueDeclareOptions { exclusive: true, ..Default::default() };
    refused(channel().await.queue_declare("mine".into(), private, Default::default()).await);
    let own = channel().await.queue_declare("".into(), private, Default::default()).await.unwrap();
    for exchange in ["warren.topics", "warren.clients", "warren.reports"] {
        let (queue, key) = (own.name().clone(), "#".into());
        refused(channel().await.queue_bind(queue, exchange.into(), key, Default::default(), Default::default()).await);
    }
}

async fn connect(url: &str, authority: Option<&str>) -> lapin::Result<Connection> {
    let tls = OwnedTLSConfig { identity: None, cert_chain: authority.map(str::to_owned) };
    DefaultConnectionBuilder::new()?.with_uri_str(url.to_owned()).with_tls_config(tls).connect().await
}

async fn publish(channel: Channel, exchange: &str) -> lapin::Result<lapin::Confirmation> {
    channel.confirm_select(ConfirmSelectOptions::default()).await?;
    let (key, options) = ("warren.accounts".into(), BasicPublishOptions::default());
    channel.basic_publish(exchange.into(), key, options, b"{}", Default::default()).await?.await
}

#[track_caller]
fn refused<T>(outcome: lapin::Result<T>) {
    let error = outcome.err().expect("it was allowed").to_string();
    assert!(error.contains("ACCESS"), "{error}");
}
