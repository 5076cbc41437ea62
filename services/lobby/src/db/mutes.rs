//! Those who may write nothing for others to read.

use diesel::prelude::*;
use warren_protocol::admin::{MAX_LISTED, Restricted};
use warren_protocol::{Millis, User, UserId};
use warren_store::{Conn, both, column};

use self::lobby_mutes as mutes;

diesel::table! {
    lobby_mutes (user_id) {
        user_id -> Text,
        name -> Text,
        muted_at -> BigInt,
    }
}

pub fn add(conn: &mut Conn, user: &User, now: Millis) -> QueryResult<()> {
    let row = (mutes::user_id.eq(user.id.as_str()), mutes::name.eq(&user.name), mutes::muted_at.eq(now));
    both!(conn, |c| diesel::insert_into(mutes::table).values(row).on_conflict_do_nothing().execute(c)).map(drop)
}

pub fn remove(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    diesel::delete(mutes::table.find(user.as_str())).execute(conn).map(drop)
}

pub fn has(conn: &mut Conn, user: &UserId) -> QueryResult<bool> {
    Ok(mutes::table.find(user.as_str()).count().get_result::<i64>(conn)? > 0)
}

pub fn among(conn: &mut Conn, ids: &[&str]) -> QueryResult<Vec<UserId>> {
    let muted = mutes::table.filter(mutes::user_id.eq_any(ids));
    muted.select(mutes::user_id).load(conn)?.into_iter().map(column::parse).collect()
}

pub fn list(conn: &mut Conn) -> QueryResult<Vec<Restricted>> {
    let latest = mutes::table.order(mutes::muted_at.desc()).limit(MAX_LISTED);
    let rows = latest.select((mutes::user_id, mutes::name)).load(conn)?;
    rows.into_iter().map(|(id, name)| Ok(Restricted { id: column::parse(id)?, name })).collect()
}

/// With no name, the account is deleted.
pub fn rename(conn: &mut Conn, user: &UserId, name: Option<&str>) -> QueryResult<()> {
    let Some(name) = name else { return remove(conn, user) };
    diesel::update(mutes::table.find(user.as_str())).set(mutes::name.eq(name)).execute(conn).map(drop)
}
