//! What the operator reads straight from the database, whether or not a server is running.

use warren_protocol::Millis;
use warren_store::Db;

use crate::db::{self, leases, tables};

/// What is going on now.
pub struct Activity {
    pub online: i64,
    pub live_matches: i64,
}

pub async fn activity(db: &Db, now: Millis) -> Result<Activity, warren_store::Error> {
    db::migrate(db).await?;
    db.read(move |conn| {
        Ok(Activity { online: leases::online(conn, now)?.len() as i64, live_matches: tables::count_playing(conn)? })
    })
    .await
}
