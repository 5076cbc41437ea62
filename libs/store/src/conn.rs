//! A connection to either database.

use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Bool;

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

    /// Lets this transaction wait on a slow pipe.
    pub(crate) fn allow_idling(&mut self) -> QueryResult<()> {
        match self {
            Conn::Postgres(c) => c.batch_execute("SET LOCAL idle_in_transaction_session_timeout = 0"),
            Conn::Sqlite(_) => Ok(()),
        }
    }
}
