//! Backups that either database can write and either can read, of whatever tables there are.
//!
//! A backup is lines of JSON: a header with the migrations that had run, then each table's name and columns followed
//! by its rows as arrays, then a checksum. Floating-point numbers are strings, so that no reader rounds them.

mod file;
mod read;
pub(crate) mod schema;
mod write;

use std::io::{self, BufRead, Write};

use serde::Serialize;

use crate::pool::Pool;
use crate::{Db, EmbeddedMigrations};

/// What a backup holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    pub tables: u64,
    pub rows: u64,
}

/// Why a backup was not written or not restored. A restore that fails changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] crate::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line}: {cause}")]
    Damaged { line: u64, cause: String },
    #[error("it was made by a newer Warren ({0}); upgrade this program")]
    Newer(String),
    #[error("the database already holds tables, and a restore never overwrites")]
    NotEmpty,
    #[error("the database holds nothing of Warren's")]
    Empty,
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Error {
        Error::Database(error.into())
    }
}

impl Db {
    /// Writes every table as it stood at one moment, a row at a time, without holding writers up. A standby will do.
    pub async fn back_up(&self, out: impl Write + Send + 'static) -> Result<Totals, Error> {
        if let Some(hosts) = self.readers.target.hosts() {
            let _any_host_will_do_otherwise = hosts.primary().await;
        }
        let reader = Pool::new(self.readers.target.for_reading(), 1);
        reader.run(None, |session| Ok(session.in_snapshot(|conn| write::all(conn, out)))).await?
    }

    /// Fills a database that has no tables, all or nothing. `services` are the names and migrations of all services:
    /// those that came after the backup run on its data, as they would in an upgrade.
    pub async fn restore(
        &self,
        input: impl BufRead + Send + 'static,
        services: Vec<(&'static str, EmbeddedMigrations)>,
    ) -> Result<Totals, Error> {
        self.writers.run(None, move |session| Ok(session.atomically(|conn| read::all(conn, input, &services)))).await?
    }
}
