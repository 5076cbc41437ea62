//! Large texts that many rows have in common, each stored once under its hash.

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Text;
use sha2::{Digest, Sha256};

use crate::Conn;

/// A service's table of such texts. Its changes need a transaction.
pub struct SharedTexts {
    /// It has the columns `hash`, which is its key, and `body`.
    pub table: &'static str,
    /// The table that refers to it, by an indexed column `hash`.
    pub users: &'static str,
}

#[derive(QueryableByName)]
struct Found {
    #[diesel(sql_type = Text)]
    found: String,
}

impl SharedTexts {
    /// Stores a text unless it is there, and returns its hash.
    pub fn insert(&self, conn: &mut Conn, body: &str) -> QueryResult<String> {
        let hash = hex::encode(Sha256::digest(body));
        conn.share_name(self.lock_name(&hash))?;
        if self.select(conn, "hash", &hash).optional()?.is_none() {
            let insert = format!("INSERT INTO {} (hash, body) VALUES ($1, $2) ON CONFLICT DO NOTHING", self.table);
            sql_query(insert).bind::<Text, _>(&hash).bind::<Text, _>(body).execute(conn)?;
        }
        Ok(hash)
    }

    pub fn get(&self, conn: &mut Conn, hash: &str) -> QueryResult<String> {
        self.select(conn, "body", hash)
    }

    /// Deletes a text if nothing refers to it any more.
    pub fn release(&self, conn: &mut Conn, hash: &str) -> QueryResult<()> {
        let SharedTexts { table, users } = self;
        conn.lock_names([self.lock_name(hash)])?;
        let unused =
            format!("DELETE FROM {table} WHERE hash = $1 AND NOT EXISTS (SELECT 1 FROM {users} WHERE hash = $1)");
        sql_query(unused).bind::<Text, _>(hash).execute(conn).map(drop)
    }

    fn select(&self, conn: &mut Conn, column: &str, hash: &str) -> QueryResult<String> {
        let query = sql_query(format!("SELECT {column} AS found FROM {} WHERE hash = $1", self.table));
        query.bind::<Text, _>(hash).get_result(conn).map(|Found { found }| found)
    }

    fn lock_name(&self, hash: &str) -> String {
        format!("{}.{hash}", self.table)
    }
}
