//! Whom each person has blocked. Neither side of a block is a bot.

use diesel::prelude::*;
use warren_protocol::{User, UserId};
use warren_store::{Conn, column};

use super::users::Row;
use super::{accounts_blocks as blocks, accounts_users as users};

/// How many one person may block.
pub const LIMIT: i64 = 500;
/// How many of those who have blocked one person are kept apart from them.
const MAX_BLOCKERS: i64 = 5_000;

/// Adds a block of a user whose row is locked. Says false if they have no room for it.
pub fn add(conn: &mut Conn, user: &UserId, blocked: &UserId) -> QueryResult<bool> {
    remove(conn, user, blocked)?;
    if blocks::table.filter(blocks::user_id.eq(user.as_str())).count().get_result::<i64>(conn)? >= LIMIT {
        return Ok(false);
    }
    let row = (blocks::user_id.eq(user.as_str()), blocks::blocked.eq(blocked.as_str()));
    diesel::insert_into(blocks::table).values(row).execute(conn).map(|_| true)
}

pub fn remove(conn: &mut Conn, user: &UserId, blocked: &UserId) -> QueryResult<()> {
    diesel::delete(blocks::table.find((user.as_str(), blocked.as_str()))).execute(conn).map(drop)
}

/// Those whom a user has blocked, by name.
pub fn of(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<User>> {
    let blocked = blocks::table.filter(blocks::user_id.eq(user.as_str())).select(blocks::blocked);
    let rows: Vec<Row> = users::table.filter(users::id.eq_any(blocked)).order(users::name_key).load(conn)?;
    rows.into_iter().map(|row| Ok(row.read()?.user.public())).collect()
}

/// Those on the other side of a block from a person, in either direction, and their bots.
pub fn with(conn: &mut Conn, person: &UserId) -> QueryResult<Vec<UserId>> {
    let blocked = blocks::table.filter(blocks::user_id.eq(person.as_str())).select(blocks::blocked);
    let blockers = blocks::table.filter(blocks::blocked.eq(person.as_str())).select(blocks::user_id);
    let mut ids: Vec<String> = blocked.load(conn)?;
    ids.extend(blockers.limit(MAX_BLOCKERS).load::<String>(conn)?);
    ids.sort();
    ids.dedup();
    if !ids.is_empty() {
        let bots: Vec<String> = users::table.filter(users::owner.eq_any(&ids)).select(users::id).load(conn)?;
        ids.extend(bots);
    }
    ids.into_iter().map(column::parse).collect()
}
