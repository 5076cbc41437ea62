//! Ten-player Castles at its usual speed: nine bots, and one socket that notes when each tick arrives.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::json;
use tokio::sync::watch;
use warren_protocol::lobby::SeatPlan;
use warren_protocol::matches::Resign;
use warren_protocol::{Level, MatchId};
use warren_sdk::Client;

use crate::Setup;
use crate::load::{Socket, number_after};
use crate::server::Server;
use crate::tactics::{self, unlisted};
use crate::timings::{Timings, showing};

const TICK_MS: u64 = 500;
const LATE: Duration = Duration::from_millis(50);

#[derive(Serialize)]
pub struct Ticks {
    matches: u32,
    ticks: usize,
    late_p50_ms: f64,
    late_p99_ms: f64,
    /// The share of ticks less than 50 ms late.
    on_time: f64,
}

impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Ticks { matches, ticks, late_p50_ms, late_p99_ms, on_time } = self;
        writeln!(f, "{ticks} ticks in {matches} ten-player matches; {:.2} % less than 50 ms late", on_time * 100.0)?;
        write!(f, "late by {late_p50_ms:.1} ms at the median, {late_p99_ms:.1} ms at the 99th percentile")
    }
}

pub async fn measure(server: Option<String>, setup: &Setup, matches: u32, length: Duration) -> anyhow::Result<Ticks> {
    let server = Server::start(server, setup).await?;
    let ticks = showing("Castles", length, listen(&server.url, matches, length)).await;
    server.stop().await;
    ticks
}

async fn listen(url: &str, matches: u32, length: Duration) -> anyhow::Result<Ticks> {
    let (window, opened) = watch::channel(None);
    let starting = stream::iter(0..matches).map(async |number| {
        // Matches that all began in one instant would tick in one instant for ever, which real ones do not.
        tokio::time::sleep(Duration::from_millis(u64::from(number) * 37 % TICK_MS)).await;
        let (client, id, socket) = start(url).await?;
        anyhow::Ok((client, id, tokio::spawn(lateness(socket, opened.clone()))))
    });
    let running: Vec<_> = starting.buffer_unordered(tactics::AT_ONCE).try_collect().await?;
    window.send_replace(Some((Instant::now(), Instant::now() + length)));

    let (mut late, mut hosts) = (Vec::new(), Vec::new());
    for (client, id, listening) in running {
        late.extend(listening.await??);
        hosts.push((client, id));
    }
    for (client, id) in hosts {
        let _beaten_already = client.call(&Resign { id, seat: None }).await;
    }
    let late = Timings::new(late, length);
    let (ticks, on_time) = (late.each.len(), late.each.partition_point(|&by| by < LATE));
    let (late_p50_ms, late_p99_ms) = (late.percentile_ms(50), late.percentile_ms(99));
    Ok(Ticks { matches, ticks, late_p50_ms, late_p99_ms, on_time: on_time as f64 / ticks.max(1) as f64 })
}

async fn start(url: &str) -> anyhow::Result<(Client, MatchId, Socket)> {
    let client = Client::connect(url).await?;
    let token = client.guest().await?.token;
    let seats =
        [SeatPlan::Me { pick: None }].into_iter().chain(vec![SeatPlan::Bot { level: Level::Casual, pick: None }; 9]);
    let table = client.call(&unlisted("castles", seats.collect(), json!({"tick_ms": TICK_MS}))).await?;
    let id = table.started.context("a match did not start")?;
    let (socket, _) = tactics::watch(url, &token, &id).await?;
    Ok((client, id, socket))
}

/// How far behind the beat each tick in the window arrived, committed and delivered. The match's most punctual tick
/// sets the beat, so a match that slips once counts as late from then on.
async fn lateness(
    mut socket: Socket,
    window: watch::Receiver<Option<(Instant, Instant)>>,
) -> anyhow::Result<Vec<Duration>> {
    let (began, mut offsets) = (Instant::now(), Vec::new());
    loop {
        let (frame, now, window) = (socket.next().await?, Instant::now(), *window.borrow());
        if window.is_some_and(|(_, closes)| now >= closes) {
            break;
        }
        if let Some(tick) = number_after(r#""type":"tick","tick":"#, &frame).filter(|_| window.is_some()) {
            offsets.push((now - began).as_micros() as i64 - (tick * TICK_MS * 1000) as i64);
        }
    }
    let beat = offsets.iter().copied().min().unwrap_or_default();
    Ok(offsets.iter().map(|offset| Duration::from_micros(offset.abs_diff(beat))).collect())
}
