//! What the operator reads straight from the database, whether or not a server is running.

use warren_protocol::Millis;
use warren_store::Db;

use crate::db::{self, online, tables, uptime};

/// What is going on now.
pub struct Activity {
    pub online: i64,
    pub live_matches: i64,
}

pub async fn activity(db: &Db, now: Millis) -> Result<Activity, warren_store::Error> {
    db::migrate(db).await?;
    db.with_deadline(None)
        .read(move |conn| {
            // With no lobby running, nobody has taken the last users off.
            let online = if uptime::read(conn)?.is_running(now) { online::count(conn)? } else { 0 };
            Ok(Activity { online, live_matches: tables::count_playing(conn)? })
        })
        .await
}
