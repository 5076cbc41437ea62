//! Durable moves through all the services, and then the floors, in one run.

use std::fmt;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::json;
use warren_protocol::content::{ArmyQuery, BoardQuery};
use warren_protocol::matches::Resign;
use warren_sdk::Client;

use crate::Setup;
use crate::floors;
use crate::load::play_for;
use crate::server::Server;
use crate::tactics::{AT_ONCE, Battlefield, Host};
use crate::timings::{Timings, showing};

#[derive(Serialize)]
pub struct Figures {
    matches: u32,
    seconds: u64,
    moves_per_s: f64,
    p50_ms: f64,
    p99_ms: f64,
    /// How much the database grew. That of someone else's server is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes_per_move: Option<u64>,
    relay_per_s: f64,
    relay_p50_ms: f64,
    commit_per_s: f64,
    commit_p50_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    broker_per_s: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broker_p50_ms: Option<f64>,
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = [
            ("durable moves", Some((self.moves_per_s, self.p50_ms))),
            ("bare relay", Some((self.relay_per_s, self.relay_p50_ms))),
            ("broker round trip", self.broker_per_s.zip(self.broker_p50_ms)),
            ("commit, one at a time", Some((self.commit_per_s, self.commit_p50_ms))),
        ];
        writeln!(f, "{:<22}{:>10}{:>12}", format!("{} matches", self.matches), "a second", "median ms")?;
        for (name, (rate, median)) in rows.into_iter().filter_map(|(name, figures)| Some((name, figures?))) {
            writeln!(f, "{name:<22}{rate:>10}{median:>12.2}")?;
        }
        write!(f, "99 % of moves took less than {:.1} ms", self.p99_ms)?;
        self.bytes_per_move.map_or(Ok(()), |bytes| write!(f, ", and each took {bytes} bytes of the database"))
    }
}

pub async fn measure(server: Option<String>, setup: &Setup, matches: u32, length: Duration) -> anyhow::Result<Figures> {
    let server = Server::start(server, setup).await?;
    let moves = showing("Tactics", length, play(&server, matches, length)).await;
    server.stop().await;
    let ((moves, bytes_per_move), short) = (moves?, length.min(Duration::from_secs(3)));
    let relay = showing("a bare relay", short, floors::relay(matches, short)).await?;
    let commits = floors::commits(setup).await?;
    let broker = match &setup.broker_url {
        Some(url) => Some(showing("the broker", short, floors::broker(url, matches, short)).await?),
        None => None,
    };
    Ok(Figures {
        matches,
        seconds: length.as_secs(),
        moves_per_s: moves.per_second(),
        p50_ms: moves.percentile_ms(50),
        p99_ms: moves.percentile_ms(99),
        bytes_per_move,
        relay_per_s: relay.per_second(),
        relay_p50_ms: relay.percentile_ms(50),
        commit_per_s: commits.per_second(),
        commit_p50_ms: commits.percentile_ms(50),
        broker_per_s: broker.as_ref().map(Timings::per_second),
        broker_p50_ms: broker.as_ref().map(|broker| broker.percentile_ms(50)),
    })
}

/// Also says how many bytes each move took.
async fn play(server: &Server, matches: u32, length: Duration) -> anyhow::Result<(Timings, Option<u64>)> {
    let url = &server.url;
    let (pairs, hosts): (Vec<_>, Vec<Host>) =
        Battlefield::small(url).await?.start_many(matches).try_collect::<Vec<_>>().await?.into_iter().unzip();

    // Asked before, map-store and army follow these matches; asked after, they have caught up.
    let mut onlookers = Vec::new();
    for _ in 0..AT_ONCE {
        onlookers.push(Client::connect(url).await?);
    }
    let ask_followers = || {
        let asking = stream::iter(hosts.iter().zip(onlookers.iter().cycle())).map(Ok);
        asking.try_for_each_concurrent(AT_ONCE, async |(Host { id, .. }, client)| {
            client.call(&BoardQuery { id: id.clone(), query: json!({"type": "visits"}), at: None }).await?;
            client.call(&ArmyQuery { id: id.clone(), query: json!({"type": "troops"}), at: None }).await?;
            anyhow::Ok(())
        })
    };
    ask_followers().await?;
    let before = server.stored_bytes().await?;
    let timings = play_for(pairs, length, ask_followers()).await?;
    let grown = server.stored_bytes().await?.zip(before).map(|(after, before)| after.saturating_sub(before));
    let bytes_per_move = grown.and_then(|bytes| bytes.checked_div(timings.each.len() as u64));

    let resigning = stream::iter(&hosts).map(Ok).try_for_each_concurrent(AT_ONCE, async |Host { id, token }| {
        Client::resume(url, token).await?.call(&Resign { id: id.clone(), seat: None }).await.map(drop)
    });
    resigning.await?;
    Ok((timings, bytes_per_move))
}
