//! A connection to either database, and the settings it is opened with.

use std::path::Path;
use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::prelude::*;
use diesel::result::Error as QueryError;
use url::Url;

use crate::Error;

/// A connection to either database. Most of diesel works on it directly; for the rest there is [`both!`](crate::both).
#[derive(diesel::MultiConnection)]
pub enum Conn {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Compiles one expression for each database, for what diesel cannot do through [`Conn`]: `on_conflict` and inserts of
/// several rows. Written `both!(conn, |c| insert_into(logs).values(rows).on_conflict_do_nothing().execute(c))`.
#[macro_export]
macro_rules! both {
    ($conn:expr, |$c:ident| $body:expr) => {
        match &mut *$conn {
            $crate::Conn::Postgres($c) => $body,
            $crate::Conn::Sqlite($c) => $body,
        }
    };
}

/// Inserts those of `rows` that conflict with nothing, in one commit, and returns the column `key` of each that went in.
/// Written `insert_new!(conn, logs, rows, id)`, where `logs` is the table's module and `rows` yields references.
///
/// Use this and not [`both!`](crate::both): on SQLite, diesel fails that statement as `NotFound` if it skips a row.
#[macro_export]
macro_rules! insert_new {
    ($conn:expr, $table:ident, $rows:expr, $key:ident) => {{
        use ::diesel::prelude::*;
        let rows = $rows.into_iter();
        match &mut *$conn {
            $crate::Conn::Postgres(c) => {
                let insert = ::diesel::insert_into($table::table).values(rows.collect::<Vec<_>>());
                insert.on_conflict_do_nothing().returning($table::$key).load(c)
            }
            // Counting is much cheaper there than `RETURNING`, which builds a table for each statement. And with
            // `ON CONFLICT`, diesel would write the SQL afresh for each row.
            $crate::Conn::Sqlite(c) => c.transaction(|c| {
                let mut keys = Vec::new();
                for row in rows {
                    if ::diesel::insert_or_ignore_into($table::table).values(row).execute(c)? == 1 {
                        keys.push(row.$key.to_owned());
                    }
                }
                QueryResult::Ok(keys)
            }),
        }
    }};
}

type Transactions = <Conn as Connection>::TransactionManager;

impl Conn {
    pub(crate) fn probe(&mut self) -> QueryResult<()> {
        self.batch_execute("SELECT 1")
    }

    pub(crate) fn is_in_transaction(&mut self) -> bool {
        Transactions::is_broken_transaction_manager(self)
    }

    /// Lets this transaction wait on a slow pipe.
    pub(crate) fn allow_idling(&mut self) -> QueryResult<()> {
        match self {
            Conn::Postgres(c) => c.batch_execute("SET LOCAL idle_in_transaction_session_timeout = 0"),
            Conn::Sqlite(_) => Ok(()),
        }
    }

    pub(crate) fn atomically<T, E: From<QueryError>>(
        &mut self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact("BEGIN ISOLATION LEVEL READ COMMITTED", "BEGIN IMMEDIATE", work)
    }

    /// Reads the database as it stands at the first statement.
    pub(crate) fn in_snapshot<T, E: From<QueryError>>(
        &mut self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transact("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "BEGIN DEFERRED", work)
    }

    fn transact<T, E: From<QueryError>>(
        &mut self,
        postgres: &str,
        sqlite: &str,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        match self {
            Conn::Postgres(c) => AnsiTransactionManager::begin_transaction_sql(c, postgres),
            Conn::Sqlite(c) => AnsiTransactionManager::begin_transaction_sql(c, sqlite),
        }?;
        // After a failure that `work` ignored, PostgreSQL would roll back on COMMIT and call that success.
        let outcome = work(self).and_then(|value| Ok(self.probe().map(|()| value)?));
        if outcome.is_ok() {
            Transactions::commit_transaction(self)?;
        } else {
            let _pool_discards_it_otherwise = Transactions::rollback_transaction(self);
        }
        outcome
    }
}

/// Defaults for libpq, so that a vanished server is noticed in seconds. The URL may override each.
const POSTGRES_PARAMETERS: [(&str, &str); 5] = [
    ("application_name", "warren"),
    ("connect_timeout", "10"),
    ("keepalives_idle", "5"),
    ("keepalives_interval", "2"),
    ("tcp_user_timeout", "15000"),
];

const TLS_MODES: [&str; 3] = ["require", "verify-ca", "verify-full"];

/// A frozen replica must not hold its locks for ever.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '15s'";

/// A shared commit rewrites a page of the key for each match in it, so pages are small, and checkpoints 16 MiB apart.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 15000; PRAGMA page_size = 2048; PRAGMA journal_mode = WAL;
    PRAGMA wal_autocheckpoint = 8192; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";

/// What to connect to.
#[derive(Clone)]
pub(crate) enum Target {
    Postgres { url: String },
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
        Ok(Target::Postgres { url: url.into() })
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
            postgres => postgres,
        }
    }

    pub fn connect(&self) -> Result<Conn, Error> {
        match self {
            Target::Postgres { url } => connect_postgres(url).map(Conn::Postgres),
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
    conn.batch_execute(if read_only { "PRAGMA query_only = ON" } else { "PRAGMA cache_size = -16384" })?;
    Ok(conn)
}
