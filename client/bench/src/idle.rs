//! What a server costs with nobody playing, and how quick it is, empty and then beside very many unfinished matches.

use std::fmt;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use serde::Serialize;
use serde_json::json;
use tokio::time::sleep;
use warren_cli::bad_input;
use warren_protocol::lobby::ListTables;
use warren_protocol::matches::{ListMatches, Scope, Visibility};
use warren_sdk::Client;
use warren_store::{Conn, Db};

use crate::load::play_for;
use crate::server::Server;
use crate::tactics::Battlefield;
use crate::timings::{percentile_ms, progress, showing, timed};
use crate::usage::Used;
use crate::{Setup, dormant};

const WEEK_SECONDS: u32 = 7 * 24 * 3600;

#[derive(Serialize)]
pub struct Idle {
    matches: u64,
    empty: Costs,
    full: Costs,
}

#[derive(Serialize)]
struct Costs {
    idle_cpu_percent: f64,
    idle_written_kib_per_s: f64,
    move_p99_ms: f64,
    restart_ms: f64,
    /// The median for the open tables and a page of the public matches together.
    lists_ms: f64,
}

impl fmt::Display for Idle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Idle { matches, empty, full } = self;
        write!(f, "{:<32}{:>10}{matches:>10}{:>8}", "unfinished matches", "none", "ratio")?;
        for (name, empty, full) in [
            ("idle, % of a core", empty.idle_cpu_percent, full.idle_cpu_percent),
            ("idle, KiB written a second", empty.idle_written_kib_per_s, full.idle_written_kib_per_s),
            ("99th percentile of a move, ms", empty.move_p99_ms, full.move_p99_ms),
            ("restart to ready, ms", empty.restart_ms, full.restart_ms),
            ("lists of tables and matches, ms", empty.lists_ms, full.lists_ms),
        ] {
            write!(f, "\n{name:<32}{empty:>10.2}{full:>10.2}{:>8.2}", full / empty)?;
        }
        Ok(())
    }
}

pub async fn measure(setup: &Setup, matches: u64, length: Duration) -> anyhow::Result<Idle> {
    let mut server = Server::start(None, setup).await?;
    server.ready().await?;
    let db = server.database()?;
    if count(&db, "combat_matches").await? > 0 {
        return Err(bad_input("this workload fills its database with matches, so it needs an empty one"));
    }
    let (battlefield, mut originals) = (Battlefield::small(&server.url).await?, Vec::new());
    for options in [json!({"quiet_limit": false}), json!({"quiet_limit": false, "turn_seconds": WEEK_SECONDS})] {
        let (mut pair, host) = battlefield.start_with(Visibility::Public, options).await?;
        pair.play(|orders| orders < 2).await?;
        originals.push(host.id);
    }
    // Until their players are gone, and have been told whose turn it is.
    let soon_due = "combat_deadlines JOIN combat_clocks USING (game) WHERE due < pulsed + 3600000";
    while count(&db, "combat_attendance WHERE away_since IS NULL").await? + count(&db, soon_due).await? > 0 {
        sleep(Duration::from_millis(100)).await;
    }
    settle(&db).await?;
    let empty = costs(&mut server, length).await?;

    server.kill().await;
    let bar = progress("matches", matches);
    for id in &originals {
        dormant::copy(&db, id, matches / 2 - 1, &bar).await?;
    }
    drop(bar);
    settle(&db).await?;
    let full = costs(&mut server, length).await?;
    server.stop().await;
    Ok(Idle { matches, empty, full })
}

async fn count(db: &Db, rows: &str) -> anyhow::Result<i64> {
    let query = format!("COUNT(*) FROM {rows}");
    Ok(db.read(move |conn| diesel::select(sql::<BigInt>(&query)).get_result(conn)).await?)
}

/// Does now what the database would do in its own time after its last writes.
async fn settle(db: &Db) -> anyhow::Result<()> {
    let settle = |conn: &mut Conn| match conn {
        Conn::Postgres(c) => c.batch_execute("VACUUM ANALYZE").map(|()| _ = c.batch_execute("CHECKPOINT")),
        Conn::Sqlite(_) => Ok(()),
    };
    db.outside_transaction(settle).await?;
    Ok(db.empty_wal().await?)
}

async fn costs(server: &mut Server, length: Duration) -> anyhow::Result<Costs> {
    let mut restarts = Vec::new();
    for _ in 0..9 {
        server.kill().await;
        let restart = async {
            server.restart().await?;
            server.ready().await
        };
        restarts.push(timed(restart).await?);
    }
    let idle = showing("idle", length, Used::during(length, &server.processes().await?)).await?;

    let (client, mut lists) = (Client::connect(&server.url).await?, Vec::new());
    for _ in 0..9 {
        let listing = async {
            client.call(&ListTables {}).await?;
            Ok(client.call(&ListMatches { scope: Scope::Public, over: None, before: None }).await?)
        };
        lists.push(timed(listing).await?);
    }
    let (pair, _) = Battlefield::small(&server.url).await?.start().await?;
    let moves = showing("a live match", length, play_for(vec![pair], length, async { Ok(()) })).await?;
    Ok(Costs {
        idle_cpu_percent: idle.cpu_percent(),
        idle_written_kib_per_s: (idle.written as f64 / 1024.0 / idle.took.as_secs_f64()).round(),
        move_p99_ms: moves.percentile_ms(99),
        restart_ms: percentile_ms(&restarts, 50),
        lists_ms: percentile_ms(&lists, 50),
    })
}
