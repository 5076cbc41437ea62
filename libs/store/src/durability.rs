//! Settings of a PostgreSQL server that can undo a commit, and that no session can override.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Bool;

use crate::{Conn, Db, Error};

/// Each condition, and what it means.
const RISKS: [(&str, &str); 3] = [
    ("current_setting('fsync') = 'off'", "fsync=off"),
    ("current_setting('full_page_writes') = 'off'", "full_page_writes=off"),
    (
        "version() LIKE '%darwin%' AND current_setting('wal_sync_method') <> 'fsync_writethrough'",
        "a wal_sync_method other than fsync_writethrough, on macOS",
    ),
];

impl Db {
    /// The settings with which a power cut can take back what was committed.
    pub async fn unsafe_settings(&self) -> Result<Vec<&'static str>, Error> {
        let find = |conn: &mut Conn| {
            let (Conn::Postgres(c), mut found) = (conn, Vec::new()) else { return Ok(Vec::new()) };
            for (condition, setting) in RISKS {
                if diesel::select(sql::<Bool>(condition)).get_result(c)? {
                    found.push(setting);
                }
            }
            Ok(found)
        };
        self.read(find).await
    }
}
