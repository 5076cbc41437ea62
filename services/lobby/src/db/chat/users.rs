//! The newest that accounts has told of each user who has changed.

use diesel::prelude::*;
use warren_protocol::UserId;
use warren_protocol::accounts::UserChanged;
use warren_runtime::Call;
use warren_store::{Conn, column};

use self::lobby_users as users;

diesel::table! {
    lobby_users (user_id) {
        user_id -> Text,
        sender -> Text,
        number -> BigInt,
        name -> Text,
        guest -> Bool,
        banned -> Bool,
    }
}

/// Stores a change unless a later one is there, and says whether it did. The user's name must be locked.
pub fn record(conn: &mut Conn, call: &Call, change: &UserChanged) -> QueryResult<bool> {
    let (theirs, number) = (users::table.find(change.user.as_str()), call.id as i64);
    let later = theirs.filter(users::sender.eq(&call.sender).and(users::number.gt(number)));
    if later.count().get_result::<i64>(conn)? > 0 {
        return Ok(false);
    }
    diesel::delete(theirs).execute(conn)?;
    let Some(name) = &change.name else { return Ok(true) };
    let request = (users::user_id.eq(change.user.as_str()), users::sender.eq(&call.sender), users::number.eq(number));
    let state = (users::name.eq(name), users::guest.eq(change.guest), users::banned.eq(change.banned));
    diesel::insert_into(users::table).values((request, state)).execute(conn).map(|_| true)
}

pub fn get(conn: &mut Conn, user: &UserId) -> QueryResult<Option<UserChanged>> {
    let row = users::table.find(user.as_str()).select((users::name, users::guest, users::banned));
    let known = |(name, guest, banned)| UserChanged {
        user: user.clone(),
        name: Some(name),
        guest,
        banned,
        password_changes: 0,
    };
    Ok(row.first::<(String, bool, bool)>(conn).optional()?.map(known))
}

pub fn banned_among(conn: &mut Conn, ids: &[&str]) -> QueryResult<Vec<UserId>> {
    let banned = users::table.filter(users::user_id.eq_any(ids).and(users::banned));
    banned.select(users::user_id).load(conn)?.into_iter().map(column::parse).collect()
}
