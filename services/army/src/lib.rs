//! Army keeps uploaded armies, teams and generations, and follows each Tactics match with its own two search trees.
//! It also judges students' drawings.

mod drawings;
mod handlers;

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
    ReportOwner { route: Route::Army, game: Tactics::INFO.name, reports: reports::OF_ARMIES };
const CACHED_BYTES: usize = 64 << 20;

/// Brings the service's tables up to date, and serves until the runtime stops.
pub async fn start(runtime: &Runtime, db: Db, catalog: Catalog) -> Result<(), warren_store::Error> {
    db.migrate("army", MIGRATIONS).await?;
    serve(runtime, db, catalog);
    Ok(())
}

/// Not `async`, so that what follows each move is compiled in this crate and not in the caller's.
fn serve(runtime: &Runtime, db: Db, catalog: Catalog) {
    let uploads = Uploads::start(runtime, db, catalog, Shelf::Armies, "army");
    let matches = Follower::start(runtime, Tactics::INFO.name, CACHED_BYTES);
    let router = Router::new(matches).on(handlers::query).on(handlers::draw);
    drawings::routes(uploads.routes(router), runtime, catalog).serve(runtime, [Route::Army]);
}
