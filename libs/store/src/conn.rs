//! A connection to either database, and its transactions.

use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::result::Error as QueryError;
use diesel::sql_types::Bool;

use crate::Error;
use crate::pool::DEADLINE;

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

    /// A standby answers every query, and so does a session that began while the database was set to read only.
    pub(crate) fn require_writable(&mut self) -> Result<(), Error> {
        let Conn::Postgres(c) = self else { return Ok(()) };
        match diesel::select(sql::<Bool>("current_setting('transaction_read_only')::boolean")).get_result(c)? {
            true => Err(Error::ReadOnly("it is a standby, or default_transaction_read_only is on".to_owned())),
            false => Ok(()),
        }
    }

    /// Has PostgreSQL give up on a statement when its caller does, so that it neither holds its locks nor lands later.
    pub(crate) fn set_statement_timeout(&mut self, limit: Option<Duration>) -> QueryResult<()> {
        let Conn::Postgres(c) = self else { return Ok(()) };
        c.batch_execute(&format!("SET statement_timeout = {}", limit.unwrap_or_default().as_millis()))
    }

    /// Runs work whose deadline may not be the usual one.
    pub(crate) fn within<T>(
        &mut self,
        deadline: Option<Duration>,
        work: impl FnOnce(&mut Conn) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if deadline == Some(DEADLINE) {
            return work(self);
        }
        self.set_statement_timeout(deadline)?;
        let outcome = work(self);
        let _the_pool_finds_it_broken = self.set_statement_timeout(Some(DEADLINE));
        outcome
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
