//! The CPU time of a move when players think between moves, against the same moves from few matches.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::TryStreamExt;
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, sleep};

use crate::Setup;
use crate::load::Pair;
use crate::server::Server;
use crate::tactics::Battlefield;
use crate::timings::{progress, showing};
use crate::usage::Used;

const THINKING: Duration = Duration::from_secs(8);
const FEW_MATCHES: u32 = 100;

#[derive(Serialize)]
pub struct Thinking {
    many: Cost,
    few: Cost,
}

#[derive(Serialize)]
struct Cost {
    matches: u32,
    moves_per_s: f64,
    cpu_us_per_move: f64,
}

impl fmt::Display for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Cost { matches, moves_per_s, cpu_us_per_move } in [&self.many, &self.few] {
            writeln!(f, "{matches} matches: {moves_per_s} moves a second, {cpu_us_per_move} µs of CPU each")?;
        }
        write!(f, "ratio {:.2}", self.many.cpu_us_per_move / self.few.cpu_us_per_move)
    }
}

pub async fn measure(setup: &Setup, matches: u32, length: Duration) -> anyhow::Result<Thinking> {
    let between_moves = THINKING / matches;
    let many = cost(setup, matches, between_moves, length).await?;
    Ok(Thinking { many, few: cost(setup, FEW_MATCHES.min(matches), between_moves, length).await? })
}

/// The matches move in turn, one after each `between_moves`. All their sockets stay open, and their heartbeats count.
async fn cost(setup: &Setup, matches: u32, between_moves: Duration, length: Duration) -> anyhow::Result<Cost> {
    let server = Server::start(None, setup).await?;
    let (battlefield, bar) = (Battlefield::small(&server.url).await?, progress("matches", matches.into()));
    let (began, period, moves) = (Instant::now(), between_moves * matches, Arc::<AtomicU64>::default());
    let (mut started, mut playing) = (std::pin::pin!(battlefield.start_many(matches)), JoinSet::new());
    while let Some((pair, _)) = started.try_next().await? {
        playing.spawn(keep_playing(pair, began + between_moves * playing.len() as u32, period, moves.clone()));
        bar.inc(1);
    }
    drop(bar);
    // Whatever follows on a login or a start is over by then.
    sleep(length.min(Duration::from_secs(12))).await;
    let (processes, before) = (server.processes().await?, moves.load(Relaxed));
    let used = showing("thinking", length, Used::during(length, &processes)).await?;
    let moves = (moves.load(Relaxed) - before).max(1) as f64;
    playing.try_join_next().transpose()?.transpose()?;
    server.stop().await;
    let cpu_us_per_move = (used.cpu.as_micros() as f64 / moves).round();
    Ok(Cost { matches, moves_per_s: (moves / used.took.as_secs_f64()).round(), cpu_us_per_move })
}

async fn keep_playing(mut pair: Pair, first: Instant, period: Duration, moves: Arc<AtomicU64>) -> anyhow::Result<()> {
    let mut turns = interval_at(first, period);
    turns.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
    loop {
        let [first, second] = &mut pair.sockets;
        tokio::select! {
            _ = turns.tick() => {
                moves.fetch_add(pair.play(|orders| orders < 1).await?.len() as u64, Relaxed);
            }
            frame = first.next() => drop(frame?),
            frame = second.next() => drop(frame?),
        }
    }
}
