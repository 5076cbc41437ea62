//! The latest lines of each room.

use diesel::dsl::max;
use diesel::prelude::*;
use warren_protocol::chat::ChatLine;
use warren_protocol::{Channel, Millis, User, UserId};
use warren_store::{Conn, both, column};

use self::lobby_chat as chat;

diesel::table! {
    lobby_chat (id) {
        id -> Text,
        room -> Text,
        number -> BigInt,
        said_at -> BigInt,
        user_id -> Nullable<Text>,
        name -> Nullable<Text>,
        said -> Text,
    }
}

const KEPT: i64 = 100;

/// How many lines other than this one a user has said after one moment and up to another, in any room.
pub fn count_between(conn: &mut Conn, user: &UserId, besides: &str, moment: Millis, until: Millis) -> QueryResult<i64> {
    let recent =
        chat::user_id.eq(user.as_str()).and(chat::said_at.between(moment + 1, until)).and(chat::id.ne(besides));
    chat::table.filter(recent).count().get_result(conn)
}

/// Adds a line unless one with its id is there, and drops the oldest.
pub fn add(conn: &mut Conn, id: &str, room: &Channel, user: &User, said: &str, now: Millis) -> QueryResult<()> {
    let here = chat::room.eq(room.as_str());
    let last: Option<i64> = chat::table.filter(here).select(max(chat::number)).first(conn)?;
    let number = last.unwrap_or(0) + 1;
    let who = (chat::user_id.eq(user.id.as_str()), chat::name.eq(&user.name));
    let row = (chat::id.eq(id), here, chat::number.eq(number), chat::said_at.eq(now), who, chat::said.eq(said));
    if both!(conn, |c| diesel::insert_into(chat::table).values(row).on_conflict_do_nothing().execute(c))? > 0 {
        diesel::delete(chat::table.filter(here.and(chat::number.le(number - KEPT)))).execute(conn)?;
    }
    Ok(())
}

pub fn lines(conn: &mut Conn, room: &Channel) -> QueryResult<Vec<ChatLine>> {
    let latest = chat::table.filter(chat::room.eq(room.as_str())).order((chat::number.desc(), chat::id)).limit(KEPT);
    let rows = latest.select((chat::id, chat::said_at, chat::name, chat::said)).load(conn)?;
    Ok(rows.into_iter().rev().map(|(id, at, name, text)| ChatLine { id, at, name, text }).collect())
}

/// Gives a user's lines their new name, or parts them from a deleted account. Returns the rooms that they are in.
pub fn rename(conn: &mut Conn, user: &UserId, name: Option<&str>) -> QueryResult<Vec<Channel>> {
    let theirs = chat::table.filter(chat::user_id.eq(user.as_str()));
    let rooms = theirs.select(chat::room).distinct().load(conn)?;
    diesel::update(theirs).set((chat::name.eq(name), chat::user_id.eq(name.and(Some(user.as_str()))))).execute(conn)?;
    rooms.into_iter().map(column::parse).collect()
}

pub fn forget(conn: &mut Conn, moment: Millis) -> QueryResult<()> {
    diesel::delete(chat::table.filter(chat::said_at.le(moment))).execute(conn).map(drop)
}
