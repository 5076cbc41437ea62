//! Whether a move costs more on a large map or late in a long match, and what it costs to open that match again.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use warren_protocol::content::BoardQuery;
use warren_sdk::Client;

use crate::Setup;
use crate::load::Pair;
use crate::server::Server;
use crate::tactics::{Battlefield, watch};
use crate::timings::{percentile_ms, progress, timed};

/// Medians, in milliseconds.
#[derive(Serialize)]
pub struct Growth {
    events: u64,
    small_ms: f64,
    large_ms: f64,
    long_ms: f64,
    /// From a new socket to the match's view, on a server that has just been killed and started again.
    reopen_ms: f64,
    /// Map-store's first answer after that, for which it rebuilds its matrices from the log.
    rebuild_ms: f64,
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Growth { events, small_ms, large_ms, long_ms, reopen_ms, rebuild_ms } = self;
        writeln!(f, "a move on 20×20 cells: {small_ms:.2} ms")?;
        writeln!(f, "on 200×200 with 1,000 troops a side: {large_ms:.2} ms")?;
        writeln!(f, "after {events} events: {long_ms:.2} ms")?;
        write!(f, "reopening that match: {reopen_ms:.1} ms; map-store's first answer about it: {rebuild_ms:.0} ms")
    }
}

pub async fn measure(setup: &Setup, events: u64) -> anyhow::Result<Growth> {
    let mut server = Server::start(None, setup).await?;
    let small = Battlefield::small(&server.url).await?;
    let (mut long, host) = small.start().await?;
    let bar = progress("a long match", events);
    long.play(|orders| {
        bar.set_position(orders);
        orders < events
    })
    .await?;
    drop(bar);

    // The three take turns, so that whatever else the machine does falls on all alike.
    let large = Battlefield::upload(&server.url, 200, 1_000).await?;
    let mut pairs: [(Pair, Vec<Duration>); 3] =
        [small.start().await?.0, large.start().await?.0, long].map(|pair| (pair, Vec::new()));
    for _ in 0..events.div_ceil(2_000) {
        for (pair, times) in &mut pairs {
            times.extend(pair.play(|orders| orders < 40).await?);
        }
    }
    let [small_ms, large_ms, long_ms] = pairs.map(|(_, times)| percentile_ms(&times, 50));

    let (mut reopenings, mut rebuilds) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        server.restart().await?;
        let (client, id) = (Client::resume(&server.url, &host.token).await?, host.id.clone());
        reopenings.push(timed(watch(&server.url, &host.token, &id)).await?);
        let visits = BoardQuery { id, query: json!({"type": "visits"}), at: None };
        rebuilds.push(timed(async { Ok(client.call(&visits).await?) }).await?);
    }
    server.stop().await;
    let (reopen_ms, rebuild_ms) = (percentile_ms(&reopenings, 50), percentile_ms(&rebuilds, 50));
    Ok(Growth { events, small_ms, large_ms, long_ms, reopen_ms, rebuild_ms })
}
