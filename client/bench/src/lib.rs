//! `warren bench`: what the server does on this machine, beside the floors that the machine sets.

mod castles;
mod dormant;
mod floors;
mod growth;
mod home;
mod idle;
mod leaderboard;
mod load;
mod memory;
mod moves;
mod rules;
mod server;
mod start;
mod tactics;
mod thinking;
mod timings;
mod usage;

use std::fmt::Display;
use std::time::Duration;

use clap::ValueEnum;
use futures_util::future::LocalBoxFuture;
use serde::Serialize;
use warren_cli::Output;
use warren_cli::bad_input;
use warren_engine::Catalog;

#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    #[arg(default_value = "tactics")]
    workload: Workload,
    /// How many matches are played at once [default: 100; 3000 for thinking, 5000 for memory]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    matches: Option<u32>,
    /// How long they are played for
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3_600))]
    seconds: u64,
    /// How many events the long match gets, people the home page, results the leaderboard, or matches the idle server
    /// [default: 100000, 5000, 1000000 and 1000000]
    #[arg(long, value_parser = clap::value_parser!(u64).range(10..=1_000_000))]
    size: Option<u64>,
    /// A server of yours that admits guests, for tactics or castles [default: one started for the run, on the broker
    /// and the database that are set, or else embedded]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Be the bare relay that the benchmark measures
    #[arg(long, hide = true)]
    relay: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Workload {
    /// Moves a second and their latency, in two-player Tactics
    Tactics,
    /// How punctual the ticks of ten-player Castles are
    Castles,
    /// The CPU time of a move among many matches with a move every 8 s, against the same moves from 100
    Thinking,
    /// An idle server's CPU time and writes, a move and a restart, with no matches and with very many unfinished ones
    Idle,
    /// CPU time with a crowd on the home page, and one more arriving each second
    Home,
    /// The memory that an idle match takes, with both its sockets
    Memory,
    /// A move on a large map and in a long match, and reopening that match
    Growth,
    /// The leaderboard and a profile, over many results in an embedded database
    Leaderboard,
    /// The rules of each game alone, in random play on one core
    Rules,
    /// From starting an embedded server to its first page
    Start,
}

impl Workload {
    /// The game that a server must host for it.
    fn game(self) -> Option<&'static str> {
        match self {
            Workload::Tactics | Workload::Thinking | Workload::Idle | Workload::Memory | Workload::Growth => {
                Some("tactics")
            }
            Workload::Castles => Some("castles"),
            Workload::Home | Workload::Leaderboard | Workload::Rules | Workload::Start => None,
        }
    }
}

/// What the program that is measured runs, and on what.
pub struct Setup {
    pub catalog: Catalog,
    /// The names that its `serve` command takes, the gateway's first.
    pub services: Vec<String>,
    pub broker_url: Option<String>,
    pub database_url: Option<String>,
}

/// Measures the program that calls this, by starting copies of it.
// Boxed, so that the load generator is compiled at this crate's level of optimisation, and not at its caller's.
pub fn run(args: Args, setup: &Setup, output: Output) -> LocalBoxFuture<'_, anyhow::Result<()>> {
    Box::pin(measure(args, setup, output))
}

async fn measure(args: Args, setup: &Setup, output: Output) -> anyhow::Result<()> {
    let Args { workload, matches, seconds, size, server, relay } = args;
    if relay {
        return floors::be_relay().await;
    }
    if server.is_some() && !matches!(workload, Workload::Tactics | Workload::Castles) {
        return Err(bad_input("this workload needs a server of its own; only tactics and castles take --server"));
    }
    if server.as_ref().is_some_and(|url| !url.starts_with("http")) {
        return Err(bad_input("the benchmark plays over WebSocket, so --server must start with http:// or https://"));
    }
    if let Some(game) = workload.game().filter(|_| server.is_none()) {
        setup.catalog.get(game)?;
    }
    let length = Duration::from_secs(seconds);
    match workload {
        Workload::Tactics => print(output, moves::measure(server, setup, matches.unwrap_or(100), length).await?),
        Workload::Castles => print(output, castles::measure(server, setup, matches.unwrap_or(100), length).await?),
        Workload::Thinking => print(output, thinking::measure(setup, matches.unwrap_or(3_000), length).await?),
        Workload::Idle => print(output, idle::measure(setup, size.unwrap_or(1_000_000), length).await?),
        Workload::Home => print(output, home::measure(setup, size.unwrap_or(5_000), length).await?),
        Workload::Memory => print(output, memory::measure(setup, matches.unwrap_or(5_000)).await?),
        Workload::Growth => print(output, growth::measure(setup, size.unwrap_or(100_000)).await?),
        Workload::Leaderboard => print(output, leaderboard::measure(size.unwrap_or(1_000_000)).await?),
        Workload::Rules => print(output, rules::measure(setup.catalog)?),
        Workload::Start => print(output, start::measure().await?),
    }
}

fn print(output: Output, figures: impl Serialize + Display) -> anyhow::Result<()> {
    output.print(&figures, || figures.to_string())
}
