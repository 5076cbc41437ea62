//! Map-store keeps uploaded maps and boards, and follows each Tactics match with its own sparse matrices, layer ring
//! and visit counters.

mod handlers;
#[cfg(test)]
mod tests;

use warren_engine::{Catalog, Game};
use warren_protocol::reports::ReportOwner;
use warren_protocol::{Route, Shelf};
use warren_runtime::{Follower, Router, Runtime};
use warren_store::{Db, EmbeddedMigrations, embed_migrations};
use warren_tactics::{Tactics, reports};
use warren_uploads::Uploads;

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();
/// The reports that it draws.
pub const REPORTS: ReportOwner =
    ReportOwner { route: Route::MapStore, game: Tactics::INFO.name, reports: reports::OF_BOARD };
/// A miss only costs a replay.
const CACHED_BYTES: usize = 128 << 20;

/// Brings the service's tables up to date, and serves until the runtime stops.
pub async fn start(runtime: &Runtime, db: Db, catalog: Catalog) -> Result<(), warren_store::Error> {
    db.migrate("map-store", MIGRATIONS).await?;
    serve(runtime, db, catalog);
    Ok(())
}

/// Not `async`, so that what follows each move is compiled in this crate and not in the caller's.
fn serve(runtime: &Runtime, db: Db, catalog: Catalog) {
    let uploads = Uploads::start(runtime, db, catalog, Shelf::Maps, "map");
    let boards = Follower::start(runtime, Tactics::INFO.name, CACHED_BYTES);
    uploads.routes(Router::new(boards).on(handlers::query).on(handlers::draw)).serve(runtime, [Route::MapStore]);
}
