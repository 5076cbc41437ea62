//! What this machine can do with no game in the way: relay a message, go round the broker, commit a row.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::Router;
use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::routing::get;
use axum::serve::ListenerExt;
use diesel::connection::SimpleConnection;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use warren_bus::{Address, Bus, Message};
use warren_protocol::{MatchId, random_id};
use warren_store::Db;

use crate::Setup;
use crate::load::{Pair, Socket, play_for};
use crate::server::{launch, ourselves, scratch, sqlite};
use crate::timings::Timings;

/// The same load as the real one, against a process that only passes each message to the opponent.
pub async fn relay(matches: u32, length: Duration) -> anyhow::Result<Timings> {
    let (_killed_on_drop, url) = launch(ourselves()?.args(["bench", "--relay"])).await?;
    let mut pairs = Vec::new();
    for _ in 0..matches {
        let id = MatchId::random("tactics").to_string();
        let sockets = [Socket::open(&url, &id).await?, Socket::open(&url, &id).await?];
        pairs.push(Pair::new(id, sockets, 0));
    }
    play_for(pairs, length, async { Ok(()) }).await
}

pub async fn be_relay() -> anyhow::Result<()> {
    type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;
    let join = async |State(waiting): State<Waiting>, Path(id): Path<String>, upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(4 << 10).on_upgrade(async move |socket| {
            let mut waiting = waiting.lock().await;
            match waiting.remove(&id) {
                Some(opponent) => _ = tokio::spawn(pass_between(socket, opponent)),
                None => _ = waiting.insert(id, socket),
            }
        })
    };
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!(r#"{{"http":"http://{}"}}"#, listener.local_addr()?);
    let routes = Router::new().route("/{id}", get(join)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|socket| _ = socket.set_nodelay(true)), routes).await?)
}

async fn pass_between(mut one: WebSocket, mut other: WebSocket) -> Option<()> {
    loop {
        tokio::select! {
            message = one.recv() => other.send(message?.ok()?).await.ok()?,
            message = other.recv() => one.send(message?.ok()?).await.ok()?,
        }
    }
}

/// Transient requests and replies between two connections, with one under way for each match.
pub async fn broker(url: &str, matches: u32, length: Duration) -> anyhow::Result<Timings> {
    let (asker, answerer) = (Bus::amqp(url)?, Bus::amqp(url)?);
    let (mut replies, mut requests) = (asker.inbox(), answerer.inbox());
    let addresses =
        async { (Address::Reply(requests.handle().address().await), Address::Reply(replies.handle().address().await)) };
    let (there, back) =
        tokio::time::timeout(Duration::from_secs(10), addresses).await.context("the broker cannot be reached")?;
    let echo = tokio::spawn(async move {
        while let Some(message) = requests.recv().await {
            let _shows_as_a_lower_rate = answerer.send(&back, message).await;
        }
    });

    let (began, mut times) = (Instant::now(), Vec::new());
    let stamped =
        || Message { correlation: Some(began.elapsed().as_nanos().to_string()), ..Message::json(vec![b' '; 300]) };
    for _ in 0..matches {
        asker.send(&there, stamped()).await?;
    }
    while let Ok(Some(reply)) = tokio::time::timeout_at((began + length).into(), replies.recv()).await {
        times.push(began.elapsed() - Duration::from_nanos(reply.correlation.unwrap_or_default().parse()?));
        asker.send(&there, stamped()).await?;
    }
    echo.abort();
    Ok(Timings::new(times, began.elapsed()))
}

/// Durable inserts, one at a time, into a table of its own.
pub async fn commits(setup: &Setup) -> anyhow::Result<Timings> {
    let folder = scratch()?;
    let db = setup.database_url.as_ref().map_or_else(|| sqlite(&folder), |url| Db::postgres_with(url, 2))?;
    let timing = db.outside_transaction(|conn| {
        let (table, row, mut times) = (format!("bench_{}", random_id()), "x".repeat(300), Vec::new());
        conn.batch_execute(&format!("CREATE TABLE {table} (number BIGINT PRIMARY KEY, entry TEXT)"))?;
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(1) {
            let (insert, sent) = (format!("INSERT INTO {table} VALUES ({}, '{row}')", times.len()), Instant::now());
            conn.batch_execute(&insert)?;
            times.push(sent.elapsed());
        }
        let timings = Timings::new(times, began.elapsed());
        conn.batch_execute(&format!("DROP TABLE {table}")).map(|()| timings)
    });
    Ok(timing.await?)
}
