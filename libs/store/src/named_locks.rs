//! Locks by name, for what has no one row to lock: a count that must still hold when the insert after it commits.

use diesel::prelude::*;
use diesel::sql_types::BigInt;
use sha2::{Digest, Sha256};

use crate::Conn;

impl Conn {
    /// Waits until no other transaction holds any of these names, and holds them until this one ends. Later statements
    /// see all that the earlier holders committed.
    ///
    /// Call it once in a [`Db::transaction`](crate::Db::transaction), before any write. All locks are then taken in
    /// one order, and none can deadlock.
    pub fn lock_names(&mut self, names: impl IntoIterator<Item = String>) -> QueryResult<()> {
        let mut keys: Vec<i64> = names.into_iter().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().try_for_each(|key| self.lock("SELECT pg_advisory_xact_lock($1)", key))
    }

    /// Holds a name against [`lock_names`](Self::lock_names), but beside others who share it.
    pub(crate) fn share_name(&mut self, name: String) -> QueryResult<()> {
        self.lock("SELECT pg_advisory_xact_lock_shared($1)", key(name))
    }

    fn lock(&mut self, statement: &str, key: i64) -> QueryResult<()> {
        // SQLite runs one transaction at a time as it is.
        let Conn::Postgres(conn) = self else { return Ok(()) };
        diesel::sql_query(statement).bind::<BigInt, _>(key).execute(conn).map(drop)
    }
}

fn key(name: String) -> i64 {
    Sha256::digest(name).iter().take(8).fold(0, |key, &byte| key << 8 | i64::from(byte))
}
