//! What to connect to, and the settings that every connection is opened with.

use std::path::Path;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use url::Url;

use crate::pool::DEADLINE;
use crate::{Conn, Error};

/// Defaults for libpq, so that a vanished server is noticed in seconds. The URL may override each.
const POSTGRES_PARAMETERS: [(&str, &str); 5] = [
    ("application_name", "warren"),
    ("connect_timeout", "10"),
    ("keepalives_idle", "5"),
    ("keepalives_interval", "2"),
    ("tcp_user_timeout", "15000"),
];

const TLS_MODES: [&str; 3] = ["require", "verify-ca", "verify-full"];

/// A frozen replica must not hold its locks for ever. A commit waits for the disk, and for a synchronous standby's,
/// whatever the server's default is or later becomes; only `remote_apply` asks for more than that.
///
/// A prepared statement keeps its plan, and a scan that suited a new table would stay while the table grew. Ruling scans
/// out makes those that remain look dear enough to compile, which they are not.
const POSTGRES_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '15s'; SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit',
        CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, false)";

/// How long a SQLite connection waits for another's lock.
pub(crate) const SQLITE_BUSY_TIMEOUT: &str = "PRAGMA busy_timeout = 15000";

/// A shared commit rewrites a page of the key for each match in it, so pages are small, and checkpoints 16 MiB apart.
/// On macOS only `fullfsync` gets past the drive's cache.
const SQLITE_SETTINGS: &str = "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 8192;
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;";

#[derive(Clone)]
pub(crate) enum Target {
    Postgres { url: String, read_only: bool },
    Sqlite { path: String, read_only: bool },
}

impl Target {
    pub fn postgres(url: &str) -> Result<Target, Error> {
        let mut url = Url::parse(url).map_err(|_| Error::BadUrl)?;
        if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() || url.fragment().is_some() {
            return Err(Error::BadUrl);
        }
        let needs_tls = url.query_pairs().any(|(name, mode)| name == "sslmode" && TLS_MODES.contains(&&*mode));
        if needs_tls && !cfg!(feature = "tls") {
            return Err(Error::NoTls);
        }
        for (name, value) in POSTGRES_PARAMETERS {
            if !url.query_pairs().any(|(given, _)| given == name) {
                url.query_pairs_mut().append_pair(name, value);
            }
        }
        Ok(Target::Postgres { url: url.into(), read_only: false })
    }

    pub fn sqlite(path: &Path) -> Result<Target, Error> {
        let failed = |cause: &dyn std::fmt::Display| Error::Failed(format!("{}: {cause}", path.display()));
        // SQLite would take a relative `file:…` for a URL, and `:memory:` for no file at all.
        let absolute = std::path::absolute(path).map_err(|error| failed(&error))?;
        if let Some(folder) = absolute.parent() {
            std::fs::create_dir_all(folder).map_err(|error| failed(&error))?;
        }
        let path = absolute.to_str().ok_or_else(|| failed(&"the path is not UTF-8"))?.to_owned();
        Ok(Target::Sqlite { path, read_only: false })
    }

    pub fn for_reading(&self) -> Target {
        match self.clone() {
            Target::Sqlite { path, .. } => Target::Sqlite { path, read_only: true },
            Target::Postgres { url, .. } => Target::Postgres { url, read_only: true },
        }
    }

    /// Unless it is only for reading, a connection that cannot write is refused: it may never learn that it can again,
    /// and what a standby reads may be out of date.
    pub fn connect(&self) -> Result<Conn, Error> {
        match self {
            Target::Postgres { url, read_only } => {
                let mut conn = Conn::Postgres(connect_postgres(url)?);
                conn.set_statement_timeout(Some(DEADLINE))?;
                if !read_only {
                    conn.require_writable()?;
                }
                Ok(conn)
            }
            Target::Sqlite { path, read_only } => connect_sqlite(path, *read_only).map(Conn::Sqlite),
        }
    }
}

fn connect_postgres(url: &str) -> Result<PgConnection, Error> {
    let mut conn = PgConnection::establish(url).map_err(|error| {
        let text = error.to_string();
        // libpq quotes the part of a URL that it cannot parse, which may be the password.
        if text.contains("percent-encoded") || text.contains("URI") {
            return Error::BadUrl;
        }
        Error::Unavailable(text.split_whitespace().collect::<Vec<_>>().join(" "))
    })?;
    conn.batch_execute(POSTGRES_SETTINGS)?;
    Ok(conn)
}

fn connect_sqlite(path: &str, read_only: bool) -> Result<SqliteConnection, Error> {
    let mut conn = SqliteConnection::establish(path).map_err(|error| Error::Unavailable(format!("{path}: {error}")))?;
    conn.batch_execute(SQLITE_BUSY_TIMEOUT)?;
    // Two processes that switch a new file to WAL together get "locked" at once, whatever the busy timeout.
    let give_up = std::time::Instant::now() + Duration::from_secs(10);
    while let Err(error) = conn.batch_execute(SQLITE_SETTINGS).map_err(Error::from) {
        match error {
            Error::Unavailable(_) if std::time::Instant::now() < give_up => {
                std::thread::sleep(Duration::from_millis(20))
            }
            Error::Failed(cause) => return Err(Error::Failed(format!("{path}: {cause}"))),
            error => return Err(error),
        }
    }
    conn.batch_execute(if read_only { "PRAGMA query_only = ON" } else { "PRAGMA cache_size = -8192" })?;
    Ok(conn)
}
