//! The server's CPU time with a crowd on the home page, and one more person arriving each second.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::Setup;
use crate::load::Socket;
use crate::server::Server;
use crate::tactics::AT_ONCE;
use crate::timings::{progress, showing};
use crate::usage::Used;

#[derive(Serialize)]
pub struct Home {
    people: u64,
    cpu_percent: f64,
    notices_per_s: f64,
}

impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Home { people, cpu_percent, notices_per_s } = self;
        write!(f, "{people} people on the home page: {cpu_percent} % of a core, for {notices_per_s} notices a second")
    }
}

pub async fn measure(setup: &Setup, people: u64, length: Duration) -> anyhow::Result<Home> {
    let server = Server::start(None, setup).await?;
    let (url, bar, notices) = (&server.url, progress("people", people), Arc::<AtomicU64>::default());
    let (mut arrivals, mut pages) =
        (stream::iter(0..people).map(|_| arrive(url)).buffer_unordered(AT_ONCE), JoinSet::new());
    while let Some(socket) = arrivals.try_next().await? {
        pages.spawn(stay(socket, notices.clone()));
        bar.inc(1);
    }
    drop((bar, arrivals));
    let measuring = async {
        // Whatever follows on the crowd's logins is over by then.
        tokio::time::sleep(length.min(Duration::from_secs(12))).await;
        let (processes, before) = (server.processes().await?, notices.load(Relaxed));
        let used = showing("the home page", length, Used::during(length, &processes)).await?;
        let notices_per_s = ((notices.load(Relaxed) - before) as f64 / used.took.as_secs_f64()).round();
        Ok(Home { people, cpu_percent: used.cpu_percent(), notices_per_s })
    };
    let arriving = async {
        let mut seconds = tokio::time::interval(Duration::from_secs(1));
        loop {
            seconds.tick().await;
            pages.spawn(stay(arrive(url).await?, notices.clone()));
            pages.try_join_next().transpose()?.transpose()?;
        }
    };
    let home = tokio::select! {
        home = measuring => home,
        failed = arriving => failed,
    };
    server.stop().await;
    home
}

/// What the page asks for when a channel has changed.
fn lists(channel: &str) -> Vec<Value> {
    let unfinished = |scope| json!({"type": "match.list", "scope": scope, "over": false});
    match channel.split('.').next() {
        Some("online") => vec![json!({"type": "online.list"})],
        Some("chat") => vec![json!({"type": "chat.list"})],
        Some("tables") => vec![json!({"type": "table.list"}), unfinished("public")],
        Some("user") => vec![json!({"type": "table.list"}), unfinished("mine")],
        _ => vec![json!({"type": "tournament.list", "mine": true}), json!({"type": "quick.get"})],
    }
}

/// A new guest, who has subscribed to all that the page follows and been sent it.
async fn arrive(url: &str) -> anyhow::Result<Socket> {
    let mut socket = Socket::open(url, "ws").await?;
    let login = call(&mut socket, json!({"type": "account.guest"})).await?;
    let user = serde_json::from_str::<Value>(&login)?["ok"]["user"]["id"].as_str().context("no user")?.to_owned();
    for channel in ["online", "chat", "tables", &format!("user.{user}"), &format!("calls.{user}")] {
        for command in [json!({"type": "subscribe", "channel": channel})].into_iter().chain(lists(channel)) {
            call(&mut socket, command).await?;
        }
    }
    Ok(socket)
}

async fn call(socket: &mut Socket, command: Value) -> anyhow::Result<String> {
    socket.send(command.to_string()).await?;
    loop {
        let frame = socket.next().await?;
        if frame.starts_with(r#"{"type":"reply""#) {
            return Ok(frame.as_str().to_owned());
        }
    }
}

async fn stay(mut socket: Socket, notices: Arc<AtomicU64>) -> anyhow::Result<()> {
    loop {
        if let Some(rest) = socket.next().await?.strip_prefix(r#"{"type":"changed","channel":""#) {
            notices.fetch_add(1, Relaxed);
            for list in lists(rest.trim_end_matches(['"', '}'])) {
                socket.send(list.to_string()).await?;
            }
        }
    }
}
