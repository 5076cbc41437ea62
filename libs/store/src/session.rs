//! A connection with Warren's settings, and its transactions.
//!
//! A pooler such as PgBouncer may give each transaction another of the server's connections. Behind one, nothing is left
//! on the server between transactions: no statement is prepared, and each call is a transaction that sets its own settings.

use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, CacheSize, SimpleConnection, TransactionManager};
use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::result::Error as QueryError;
use diesel::sql_types::Bool;

use crate::pool::DEADLINE;
use crate::{Conn, Error};

type Transactions = <Conn as Connection>::TransactionManager;

/// A direct client names itself as it connects. A pooler opens the server's connections itself, and sets the name later.
const IS_POOLED: &str = "(SELECT source <> 'client' FROM pg_settings WHERE name = 'application_name')";
/// What a connection is called until that has been asked: a name that no pooler is set to open its own with.
pub(crate) const FIRST_NAME: &str = "warren-connecting";
const AWAITS_APPLY: &str = "current_setting('synchronous_commit') = 'remote_apply'";

/// An open connection.
pub(crate) struct Connected {
    pub conn: Conn,
    pub is_pooled: bool,
    awaits_apply: bool,
}

impl Connected {
    pub fn sqlite(conn: SqliteConnection) -> Connected {
        Connected { conn: Conn::Sqlite(conn), is_pooled: false, awaits_apply: false }
    }

    pub fn postgres(mut conn: PgConnection) -> Result<Connected, Error> {
        let (is_pooled, awaits_apply) =
            diesel::select((sql::<Bool>(IS_POOLED), sql::<Bool>(AWAITS_APPLY))).get_result(&mut conn)?;
        conn.batch_execute(&format!(
            "SELECT set_config('application_name', 'warren', false) WHERE current_setting('application_name') = '{FIRST_NAME}'"
        ))?;
        if is_pooled {
            conn.set_prepared_statement_cache_size(CacheSize::Disabled);
            // The pooler's own words are lost with the connection.
            conn.transaction(|_| QueryResult::Ok(())).map_err(|_| Error::NoTransactions)?;
        }
        let mut connected = Connected { conn: Conn::Postgres(conn), is_pooled, awaits_apply };
        connected.session().apply_settings()?;
        Ok(connected)
    }

    pub fn session(&mut self) -> Session<'_> {
        Session { is_pooled: self.is_pooled, awaits_apply: self.awaits_apply, ..Session::direct(&mut self.conn) }
    }

    pub fn is_in_transaction(&mut self) -> bool {
        Transactions::is_broken_transaction_manager(&mut self.conn)
    }
}

/// A connection as it is lent to one call.
pub(crate) struct Session<'a> {
    pub conn: &'a mut Conn,
    is_pooled: bool,
    awaits_apply: bool,
    deadline: Option<Duration>,
}

impl Session<'_> {
    pub fn direct(conn: &mut Conn) -> Session<'_> {
        Session { conn, is_pooled: false, awaits_apply: false, deadline: Some(DEADLINE) }
    }

    /// PostgreSQL gives up on a statement when its caller does, so that it neither holds its locks nor lands later, and
    /// a frozen replica does not hold its locks for ever. A commit waits for the disk, and for a synchronous standby's,
    /// whatever the server's default is or later becomes; only `remote_apply` asks for more than that.
    ///
    /// A prepared statement keeps its plan, and a scan that suited a new table would stay while the table grew. Ruling
    /// scans out makes those that remain look dear enough to compile, which they are not.
    fn settings(&self, set: &str) -> String {
        let limit = self.deadline.unwrap_or_default().as_millis();
        let commit = if self.awaits_apply { "remote_apply" } else { "on" };
        format!(
            "{set} statement_timeout = {limit}; {set} idle_in_transaction_session_timeout = '15s';
             {set} synchronous_commit = {commit}; {set} enable_seqscan = off; {set} jit = off"
        )
    }

    fn apply_settings(&mut self) -> QueryResult<()> {
        if self.is_pooled || matches!(self.conn, Conn::Sqlite(_)) {
            return Ok(());
        }
        let settings = self.settings("SET");
        self.conn.batch_execute(&settings)
    }

    /// Runs work whose deadline may not be the usual one.
    pub fn within<T>(
        &mut self,
        deadline: Option<Duration>,
        work: impl FnOnce(&mut Session) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if deadline == Some(DEADLINE) {
            return work(self);
        }
        self.deadline = deadline;
        let outcome = self.apply_settings().map_err(Error::from).and_then(|()| work(self));
        self.deadline = Some(DEADLINE);
        let _the_pool_finds_it_broken = self.apply_settings();
        outcome
    }

    /// Runs statements that need not commit together.
    pub fn statements<T>(&mut self, work: impl FnOnce(&mut Conn) -> Result<T, Error>) -> Result<T, Error> {
        let began = self.is_pooled.then(|| self.begin_atomically()).transpose()?;
        let outcome = work(self.conn);
        if began.is_some() { self.end(outcome) } else { outcome }
    }

    pub fn atomically<T, E: From<QueryError>>(&mut self, work: impl FnOnce(&mut Conn) -> Result<T, E>) -> Result<T, E> {
        self.begin_atomically()?;
        let outcome = work(self.conn);
        self.end(outcome)
    }

    /// Reads the database as it stands at the first statement.
    pub fn in_snapshot<T, E: From<QueryError>>(
        &mut self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "BEGIN DEFERRED")?;
        let outcome = work(self.conn);
        self.end(outcome)
    }

    fn begin_atomically(&mut self) -> QueryResult<()> {
        self.begin("BEGIN ISOLATION LEVEL READ COMMITTED", "BEGIN IMMEDIATE")
    }

    fn begin(&mut self, postgres: &str, sqlite: &str) -> QueryResult<()> {
        let with_settings = self.is_pooled.then(|| format!("{postgres}; {}", self.settings("SET LOCAL")));
        let postgres = with_settings.as_deref().unwrap_or(postgres);
        match self.conn {
            Conn::Postgres(c) => AnsiTransactionManager::begin_transaction_sql(c, postgres),
            Conn::Sqlite(c) => AnsiTransactionManager::begin_transaction_sql(c, sqlite),
        }
    }

    fn end<T, E: From<QueryError>>(&mut self, outcome: Result<T, E>) -> Result<T, E> {
        // After a failure that the work ignored, PostgreSQL would roll back on COMMIT and call that success.
        let outcome = outcome.and_then(|value| Ok(self.conn.probe().map(|()| value)?));
        if outcome.is_ok() {
            Transactions::commit_transaction(self.conn)?;
        } else {
            let _pool_discards_it_otherwise = Transactions::rollback_transaction(self.conn);
        }
        outcome
    }
}
