//! Each user's name, standing and preferences.

use std::collections::HashMap;

use diesel::prelude::*;
use warren_protocol::accounts::UserChanged;
use warren_protocol::notices::Preferences;
use warren_protocol::{Millis, UserId};
use warren_store::{Conn, both, column};

use super::{notices_inbox, notices_targets, notices_users as users};

#[derive(Queryable)]
pub struct UserRow {
    _user_id: String,
    pub name: Option<String>,
    pub banned: bool,
    pub deleted_at: Option<Millis>,
    preferences: String,
    pub last_number: i64,
    pub forgotten_through: Millis,
    pub tests_rested_at: Millis,
    pub last_test: Option<String>,
    password_changes: i64,
}

impl UserRow {
    pub fn preferences(&self) -> QueryResult<Preferences> {
        column::from_json(&self.preferences)
    }
}

pub fn find(conn: &mut Conn, user: &UserId) -> QueryResult<Option<UserRow>> {
    users::table.find(user.as_str()).first(conn).optional()
}

/// Locks a user, who gets a row if they are new. Gives nothing if their account is deleted.
pub fn lock(conn: &mut Conn, user: &UserId) -> QueryResult<Option<UserRow>> {
    let row = (
        users::user_id.eq(user.as_str()),
        users::banned.eq(false),
        users::preferences.eq("{}"),
        users::last_number.eq(0),
        users::forgotten_through.eq(0),
        users::tests_rested_at.eq(0),
    );
    both!(conn, |c| {
        let upsert = diesel::insert_into(users::table).values(row).on_conflict(users::user_id).do_update();
        upsert.set(users::banned.eq(users::banned)).execute(c)
    })?;
    Ok(find(conn, user)?.filter(|row| row.deleted_at.is_none()))
}

pub fn set_name(conn: &mut Conn, user: &UserId, name: &str) -> QueryResult<()> {
    diesel::update(users::table.find(user.as_str())).set(users::name.eq(name)).execute(conn).map(drop)
}

/// Follows a change of name or password, a ban, or the deletion of an account, after which nothing changes it.
pub fn follow(conn: &mut Conn, change: &UserChanged, now: Millis) -> QueryResult<()> {
    let Some(row) = lock(conn, &change.user)? else { return Ok(()) };
    let id = change.user.as_str();
    let standing = (users::name.eq(&change.name), users::banned.eq(change.banned));
    diesel::update(users::table.find(id)).set(standing).execute(conn)?;
    if change.name.is_none() {
        let blank = (users::deleted_at.eq(now), users::preferences.eq("{}"));
        diesel::update(users::table.find(id)).set(blank).execute(conn)?;
        diesel::delete(notices_inbox::table.filter(notices_inbox::user_id.eq(id))).execute(conn)?;
    }
    // A lost phone, or whoever knew the old password, must hear no more.
    if change.name.is_none() || change.password_changes > row.password_changes {
        diesel::update(users::table.find(id)).set(users::password_changes.eq(change.password_changes)).execute(conn)?;
        diesel::delete(notices_targets::table.filter(notices_targets::user_id.eq(id))).execute(conn)?;
    }
    Ok(())
}

/// The names of those of these users who still exist, by id.
pub fn names(conn: &mut Conn, ids: Vec<String>) -> QueryResult<HashMap<String, String>> {
    let named = users::table.filter(users::user_id.eq_any(ids).and(users::name.is_not_null()));
    Ok(named.select((users::user_id, users::name.assume_not_null())).load(conn)?.into_iter().collect())
}

pub fn set_preferences(conn: &mut Conn, user: &UserId, preferences: &Preferences) -> QueryResult<()> {
    let preferences = users::preferences.eq(column::json(preferences)?);
    diesel::update(users::table.find(user.as_str())).set(preferences).execute(conn).map(drop)
}

pub fn set_inbox_bounds(conn: &mut Conn, user: &UserId, last: i64, forgotten_through: Millis) -> QueryResult<()> {
    let bounds = (users::last_number.eq(last), users::forgotten_through.eq(forgotten_through));
    diesel::update(users::table.find(user.as_str())).set(bounds).execute(conn).map(drop)
}

pub fn note_test(conn: &mut Conn, user: &UserId, request: &str, rested_at: Millis) -> QueryResult<()> {
    let test = (users::last_test.eq(request), users::tests_rested_at.eq(rested_at));
    diesel::update(users::table.find(user.as_str())).set(test).execute(conn).map(drop)
}

pub fn forget_deleted(conn: &mut Conn, before: Millis) -> QueryResult<()> {
    diesel::delete(users::table.filter(users::deleted_at.lt(before))).execute(conn).map(drop)
}
