//! The server's resident memory before and after many matches are left waiting, each with both its sockets open.

use std::fmt;

use futures_util::{StreamExt, TryStreamExt};
use serde::Serialize;
use tokio::task::JoinSet;

use crate::Setup;
use crate::server::Server;
use crate::tactics::{AT_ONCE, Battlefield};
use crate::timings::progress;

#[derive(Serialize)]
pub struct Memory {
    matches: u32,
    before_kib: u64,
    after_kib: u64,
    kib_per_match: u64,
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = (self.before_kib >> 10, self.after_kib >> 10);
        write!(f, "{} idle matches: from {before} to {after} MiB, or {} KiB each", self.matches, self.kib_per_match)
    }
}

pub async fn measure(setup: &Setup, matches: u32) -> anyhow::Result<Memory> {
    let server = Server::start(None, setup).await?;
    let battlefield = Battlefield::small(&server.url).await?;
    let (before_kib, bar) = (server.resident_kib()?, progress("matches", matches.into()));
    let begun = battlefield.start_many(matches).map(async |started| {
        let (mut pair, _) = started?;
        pair.play(|orders| orders < 4).await?;
        anyhow::Ok(pair)
    });
    let (mut begun, mut waiting) = (std::pin::pin!(begun.buffer_unordered(AT_ONCE)), JoinSet::new());
    while let Some(pair) = begun.try_next().await? {
        for socket in pair.sockets {
            waiting.spawn(socket.stay());
        }
        bar.inc(1);
    }
    let after_kib = server.resident_kib()?;
    if let Some(closed) = waiting.try_join_next() {
        closed??;
    }
    server.stop().await;
    Ok(Memory {
        matches,
        before_kib,
        after_kib,
        kib_per_match: after_kib.saturating_sub(before_kib) / u64::from(matches),
    })
}
