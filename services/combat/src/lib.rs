//! The referee. It decides each input, commits it to the match's log, publishes it, and only then answers.
//!
//! A match's commands mostly come to one replica, but any may take any: matches in memory are a cache, and an input
//! is stored only on top of the history that it was decided on.

mod agenda;
mod bots;
mod bulletins;
mod cache;
mod clocks;
mod db;
mod endings;
mod handlers;
mod history;
mod live;
mod loading;
mod probe;
mod retention;
mod salvage;
mod secrets;
#[cfg(test)]
mod tests;
mod turn;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use warren_engine::Catalog;
use warren_protocol::{MatchId, Route};
use warren_runtime::{Router, Runtime, Trigger};
use warren_store::{Batcher, Db};

use crate::bulletins::Bulletins;
use crate::cache::Cache;
use crate::clocks::Pulses;
pub use crate::db::MIGRATIONS;
use crate::db::log::Append;
use crate::handlers::{importing, listing, looking, playing, replaying, starting};
pub use crate::probe::Replica;
pub use crate::retention::{Settings, forget_old_matches};
pub use crate::salvage::damaged_matches;

/// The most inputs that share one commit.
const MAX_BATCH: usize = 256;
/// The same for snapshots, which moves may have to wait behind.
const MAX_SNAPSHOTS: usize = 16;

struct Combat {
    runtime: Runtime,
    db: Db,
    catalog: Catalog,
    /// The games that this replica referees.
    games: Vec<String>,
    cache: Cache,
    /// Appends rows to logs, and says of each whether it went in.
    log: Batcher<Append, bool>,
    snapshots: Batcher<(MatchId, String), ()>,
    bulletins: Bulletins,
    pulses: Pulses,
    /// Bounds how many logs are being read from their start, so that replays cannot crowd out play.
    rereading: Semaphore,
    /// Checking a file takes a core and a good deal of memory, so imports go one at a time.
    importing: Semaphore,
    /// One for each of [`endings::LISTENERS`].
    ending_triggers: [Trigger; 2],
}

/// Starts refereeing `games`, or the whole catalog if none are named.
pub async fn start(
    runtime: &Runtime,
    db: Db,
    catalog: Catalog,
    games: &[String],
) -> Result<Replica, warren_store::Error> {
    db.migrate("combat", db::MIGRATIONS).await?;
    Ok(serve(runtime, db, catalog, games))
}

/// Not `async`, so that the handlers are compiled in this crate, which is optimised, and not in the caller's.
fn serve(runtime: &Runtime, db: Db, catalog: Catalog, games: &[String]) -> Replica {
    let names = catalog.iter().map(|rules| rules.info().name.to_owned());
    let combat = Arc::new(Combat {
        runtime: runtime.clone(),
        log: Batcher::new(db.clone(), MAX_BATCH, db::log::append),
        snapshots: Batcher::new(db.clone(), MAX_SNAPSHOTS, db::log::save_snapshots),
        db,
        catalog,
        games: names.filter(|name| games.is_empty() || games.contains(name)).collect(),
        cache: Cache::default(),
        bulletins: Bulletins::start(runtime),
        pulses: Pulses::default(),
        rereading: Semaphore::new(2),
        importing: Semaphore::new(1),
        ending_triggers: Default::default(),
    });
    Router::new(combat.clone())
        .on(starting::start)
        .on(playing::act)
        .on(playing::resign)
        .on(playing::stir)
        .on(playing::pause)
        .on(playing::set_clocks)
        .on(playing::close)
        .on(playing::give_order)
        .on(looking::look)
        .on(looking::query)
        .on(looking::follow)
        .on(replaying::draw)
        .on(replaying::replay)
        .on(replaying::export)
        .on(replaying::verify)
        .on(importing::import)
        .on(listing::list)
        .on(listing::heads)
        .on(listing::count_live)
        .on(listing::rename)
        .on(bots::nudge)
        .on(clocks::pulse)
        .on(probe::probe)
        .serve(runtime, combat.games.iter().cloned().map(Route::Game).chain([Route::Combat]));
    runtime.every("sweep", Duration::from_secs(1), &combat, clocks::sweep);
    endings::relay(&combat);
    Replica(combat)
}
