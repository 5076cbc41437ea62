//! A table of uploads. Its name differs from service to service, so the SQL is written out.

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{BigInt, Bool, Text};
use warren_protocol::Millis;
use warren_store::Conn;

/// How many uploads, and how many bytes of them.
#[derive(Clone, Copy, Default, QueryableByName)]
pub(crate) struct Amount {
    #[diesel(sql_type = BigInt)]
    pub count: i64,
    #[diesel(sql_type = BigInt)]
    pub bytes: i64,
}

impl Amount {
    pub fn plus(self, bytes: i64) -> Amount {
        Amount { count: self.count + 1, bytes: self.bytes + bytes }
    }

    pub fn fits(self, limit: Amount) -> bool {
        self.count <= limit.count && self.bytes <= limit.bytes
    }
}

/// An upload. Its last four fields are JSON.
pub(crate) struct Row {
    pub id: String,
    pub owner: String,
    pub saved: bool,
    pub created_at: Millis,
    pub item: String,
    pub warnings: String,
    pub content: String,
    pub summary: String,
}

impl Row {
    pub fn bytes(&self) -> i64 {
        (self.item.len() + self.warnings.len() + self.content.len() + self.summary.len()) as i64
    }
}

/// The two large parts of an upload, of which a reader wants only one.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Content,
    Summary,
}

#[derive(QueryableByName)]
pub(crate) struct Found {
    #[diesel(sql_type = Text)]
    pub owner: String,
    #[diesel(sql_type = Bool)]
    pub saved: bool,
    #[diesel(sql_type = Text)]
    pub item: String,
    #[diesel(sql_type = Text)]
    pub warnings: String,
    #[diesel(sql_type = Text)]
    pub part: String,
}

#[derive(QueryableByName)]
struct Listed {
    #[diesel(sql_type = Text)]
    item: String,
}

/// The start of the names of a service's tables.
#[derive(Clone, Copy)]
pub(crate) struct Table(pub &'static str);

impl Table {
    /// SQLite numbers parameters as it meets them, so they must first appear in order.
    pub fn sql(self, statement: &str) -> diesel::query_builder::SqlQuery {
        sql_query(statement.replace("SHELF", self.0))
    }

    /// What is saved counts against everyone's bound, so all changes to it take turns under this name.
    pub fn saved_lock(self) -> String {
        format!("{}_uploads", self.0)
    }

    /// Does nothing if the id is there already.
    pub fn insert(self, conn: &mut Conn, row: &Row) -> QueryResult<usize> {
        self.sql(
            "INSERT INTO SHELF_uploads (id, owner, saved, created_at, bytes, item, warnings, content, summary)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        )
        .bind::<Text, _>(&row.id)
        .bind::<Text, _>(&row.owner)
        .bind::<Bool, _>(row.saved)
        .bind::<BigInt, _>(row.created_at)
        .bind::<BigInt, _>(row.bytes())
        .bind::<Text, _>(&row.item)
        .bind::<Text, _>(&row.warnings)
        .bind::<Text, _>(&row.content)
        .bind::<Text, _>(&row.summary)
        .execute(conn)
    }

    pub fn find(self, conn: &mut Conn, id: &str, part: Part) -> QueryResult<Option<Found>> {
        let query = self.sql(match part {
            Part::Content => "SELECT owner, saved, item, warnings, content AS part FROM SHELF_uploads WHERE id = $1",
            Part::Summary => "SELECT owner, saved, item, warnings, summary AS part FROM SHELF_uploads WHERE id = $1",
        });
        query.bind::<Text, _>(id).get_result(conn).optional()
    }

    pub fn has(self, conn: &mut Conn, id: &str) -> QueryResult<bool> {
        let query = self.sql("SELECT item FROM SHELF_uploads WHERE id = $1");
        Ok(query.bind::<Text, _>(id).get_result::<Listed>(conn).optional()?.is_some())
    }

    /// A user's newest uploads of one kind, saved or not, with their contents.
    pub fn latest_of(self, conn: &mut Conn, owner: &str, kind: &str, count: i64) -> QueryResult<Vec<Found>> {
        self.sql(
            "SELECT owner, saved, item, warnings, content AS part FROM SHELF_uploads WHERE owner = $1 AND item LIKE $2
             ORDER BY created_at DESC, id LIMIT $3",
        )
        .bind::<Text, _>(owner)
        .bind::<Text, _>(format!(r#"%"kind":"{kind}"%"#))
        .bind::<BigInt, _>(count)
        .load(conn)
    }

    /// The items that a user has saved, newest first.
    pub fn saved_by(self, conn: &mut Conn, owner: &str) -> QueryResult<Vec<String>> {
        let query = self.sql("SELECT item FROM SHELF_uploads WHERE owner = $1 AND saved ORDER BY created_at DESC, id");
        Ok(query.bind::<Text, _>(owner).load::<Listed>(conn)?.into_iter().map(|listed| listed.item).collect())
    }

    /// What one user has saved, or everyone, not counting the upload `except`.
    pub fn amount_saved(self, conn: &mut Conn, owner: Option<&str>, except: &str) -> QueryResult<Amount> {
        let all = "SELECT COUNT(*) AS count, CAST(COALESCE(SUM(bytes), 0) AS BIGINT) AS bytes
                   FROM SHELF_uploads WHERE saved AND id <> $1";
        match owner {
            None => self.sql(all).bind::<Text, _>(except).get_result(conn),
            Some(owner) => {
                let own = self.sql(&format!("{all} AND owner = $2"));
                own.bind::<Text, _>(except).bind::<Text, _>(owner).get_result(conn)
            }
        }
    }

    /// Of the unsaved uploads of one user, or of everyone, keeps the newest that fit `limit`.
    pub fn trim(self, conn: &mut Conn, owner: Option<&str>, limit: Amount) -> QueryResult<usize> {
        let whose = if owner.is_some() { "owner = $1" } else { "$1 = ''" };
        self.sql(&format!(
            "DELETE FROM SHELF_uploads WHERE id IN (
                 SELECT id FROM (
                     SELECT id, COUNT(*) OVER newer AS place, SUM(bytes) OVER newer AS total
                     FROM SHELF_uploads WHERE {whose} AND NOT saved WINDOW newer AS (ORDER BY created_at DESC, id)
                 ) AS ranked WHERE place > $2 OR total > $3)"
        ))
        .bind::<Text, _>(owner.unwrap_or_default())
        .bind::<BigInt, _>(limit.count)
        .bind::<BigInt, _>(limit.bytes)
        .execute(conn)
    }

    /// Gives an upload another item, which is JSON.
    pub fn set_item(self, conn: &mut Conn, id: &str, item: &str) -> QueryResult<usize> {
        let query = self.sql("UPDATE SHELF_uploads SET item = $1 WHERE id = $2");
        query.bind::<Text, _>(item).bind::<Text, _>(id).execute(conn)
    }

    /// Lets a saved upload expire, as if it had been made now.
    pub fn unsave(self, conn: &mut Conn, id: &str, now: Millis) -> QueryResult<usize> {
        let query = self.sql("UPDATE SHELF_uploads SET saved = FALSE, created_at = $1 WHERE id = $2");
        query.bind::<BigInt, _>(now).bind::<Text, _>(id).execute(conn)
    }

    pub fn expire(self, conn: &mut Conn, before: Millis) -> QueryResult<usize> {
        self.sql("DELETE FROM SHELF_uploads WHERE saved = FALSE AND created_at < $1")
            .bind::<BigInt, _>(before)
            .execute(conn)
    }

    pub fn delete(self, conn: &mut Conn, owner: &str, id: &str) -> QueryResult<usize> {
        let query = self.sql("DELETE FROM SHELF_uploads WHERE owner = $1 AND id = $2");
        query.bind::<Text, _>(owner).bind::<Text, _>(id).execute(conn)
    }

    pub fn delete_all_of(self, conn: &mut Conn, owner: &str) -> QueryResult<usize> {
        self.sql("DELETE FROM SHELF_uploads WHERE owner = $1").bind::<Text, _>(owner).execute(conn)
    }
}
