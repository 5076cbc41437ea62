//! How large a database is, and keeping SQLite's write-ahead log short.

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::BigInt;

use crate::target::{SQLITE_BUSY_TIMEOUT, Target};
use crate::{Conn, Db, Error};

/// In bytes.
pub struct Size {
    /// With the write-ahead log.
    pub used: u64,
    /// SQLite's write-ahead log. It grows for as long as any reader stays on an old state.
    pub wal: u64,
    /// Freed inside the files, which do not shrink. PostgreSQL does not tell, and counts it as used.
    pub reusable: u64,
}

#[derive(QueryableByName)]
struct Measured {
    #[diesel(sql_type = BigInt)]
    total: i64,
    #[diesel(sql_type = BigInt)]
    free: i64,
}

impl Db {
    pub async fn size(&self) -> Result<Size, Error> {
        let measure = |conn: &mut Conn| {
            let query = match conn {
                Conn::Postgres(_) => "SELECT pg_database_size(current_database()) AS total, 0::BIGINT AS free",
                Conn::Sqlite(_) => {
                    "SELECT page_count * page_size AS total, freelist_count * page_size AS free
                     FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()"
                }
            };
            diesel::sql_query(query).get_result(conn)
        };
        let Measured { total, free } = self.read(measure).await?;
        let wal = match &self.writers.target {
            Target::Sqlite { path, .. } => wal_bytes(path),
            Target::Postgres { .. } => 0,
        };
        Ok(Size { used: (total - free) as u64 + wal, wal, reusable: free as u64 })
    }

    /// Empties SQLite's write-ahead log, unless a reader stays on it. Writes wait for that reader, but only a moment.
    pub async fn empty_wal(&self) -> Result<(), Error> {
        let empty = |conn: &mut Conn| {
            let Conn::Sqlite(c) = conn else { return Ok(()) };
            let emptied = c.batch_execute("PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)");
            c.batch_execute(SQLITE_BUSY_TIMEOUT).and(emptied)
        };
        self.write(empty).await
    }
}

/// SQLite keeps the log beside the file that a link leads to.
fn wal_bytes(database: &str) -> u64 {
    let mut path = std::fs::canonicalize(database).unwrap_or_default().into_os_string();
    path.push("-wal");
    std::fs::metadata(path).map_or(0, |file| file.len())
}
