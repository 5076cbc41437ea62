use diesel::result::{DatabaseErrorInformation, DatabaseErrorKind, Error as QueryError};

/// Why the database did not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Down or busy: worth trying again. A write that ends so may still have been committed.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// Unavailable: the call has passed its deadline.
    #[error("the database is locked or stalled: a call has timed out")]
    TimedOut,
    /// Unavailable, but only to writes that need more room.
    #[error("the database's disk is full: {0}")]
    Full(String),
    /// Unavailable until it takes writes again, or its address leads to a server that does.
    #[error("the database is read-only: {0}")]
    ReadOnly(String),
    /// Unavailable until a synchronous standby has caught up, or none is named any more.
    #[error("the database is waiting for a synchronous standby")]
    NoStandby,
    /// Unavailable until the pooler is set up otherwise, unless the connection broke by chance.
    #[error("the database's pooler has refused a transaction, as it does in statement mode")]
    NoTransactions,
    #[error("that row already exists: {0}")]
    UniqueViolation(String),
    #[error("the database holds {service} data from a newer Warren (migration {version}); upgrade this program")]
    Newer { service: String, version: String },
    /// Nothing of the URL is repeated, since it may hold a password.
    #[error(
        "the database's URL must look like postgres://user:password@host:5432/name, or be another that libpq takes: {0}"
    )]
    BadUrl(String),
    #[error("this Warren was built without TLS for PostgreSQL; build it with `--features postgres-tls`")]
    NoTls,
    #[error("the database failed: {0}")]
    Failed(String),
}

impl Error {
    /// Whether the same work may succeed later.
    pub fn is_unavailable(&self) -> bool {
        matches!(
            self,
            Error::Unavailable(_)
                | Error::TimedOut
                | Error::Full(_)
                | Error::ReadOnly(_)
                | Error::NoStandby
                | Error::NoTransactions
        )
    }

    /// Whether a primary key or unique index refused a row.
    pub fn is_unique_violation(&self) -> bool {
        matches!(self, Error::UniqueViolation(_))
    }
}

impl From<QueryError> for Error {
    fn from(error: QueryError) -> Error {
        let text = error.to_string().trim().to_owned();
        match error {
            QueryError::DatabaseError(DatabaseErrorKind::UniqueViolation, _) => Error::UniqueViolation(text),
            QueryError::DatabaseError(_, details) if is_full(&*details) => Error::Full(text),
            QueryError::DatabaseError(_, details) if is_cancelled(&*details) => Error::TimedOut,
            QueryError::DatabaseError(DatabaseErrorKind::ReadOnlyTransaction, _) => Error::ReadOnly(text),
            QueryError::DatabaseError(..) if text == "attempt to write a readonly database" => Error::ReadOnly(text),
            QueryError::DatabaseError(kind, details) if is_transient(kind, &*details) => Error::Unavailable(text),
            _ => Error::Failed(text),
        }
    }
}

fn is_full(details: &dyn DatabaseErrorInformation) -> bool {
    const POSTGRES_DISK_FULL: &str = "53100";
    match details.sqlstate() {
        Some(state) => state.as_str() == POSTGRES_DISK_FULL,
        None => details.message().contains("disk is full"),
    }
}

fn is_cancelled(details: &dyn DatabaseErrorInformation) -> bool {
    const POSTGRES_QUERY_CANCELLED: &str = "57014";
    details.sqlstate().is_some_and(|state| state.as_str() == POSTGRES_QUERY_CANCELLED)
}

fn is_transient(kind: DatabaseErrorKind, details: &dyn DatabaseErrorInformation) -> bool {
    use DatabaseErrorKind::{ClosedConnection, UnableToSendCommand};
    /// Connection, deadlock, resources, shutdown, system.
    const POSTGRES_CLASSES: [&str; 5] = ["08", "40", "53", "57", "58"];
    /// diesel passes on SQLite's words, but not its codes.
    const SQLITE_MESSAGES: [&str; 3] = ["database is locked", "disk I/O error", "unable to open"];

    matches!(kind, ClosedConnection | UnableToSendCommand)
        || match details.sqlstate() {
            Some(state) => POSTGRES_CLASSES.contains(&state.class().as_str()),
            None => SQLITE_MESSAGES.iter().any(|words| details.message().contains(words)),
        }
}
