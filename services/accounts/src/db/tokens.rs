//! Logins, each known by the hash of its token.

use diesel::prelude::*;
use warren_protocol::accounts::Login;
use warren_protocol::{Millis, User, UserId};
use warren_store::{Conn, both};

use super::users::Row;
use super::{accounts_logged_out as logged_out, accounts_tokens as tokens, accounts_users as users, outbox};
use crate::notifier::GATEWAYS;
use crate::secrets::{digest, new_token};

/// Past this, a new login ends the one that has gone unused for longest.
pub const LOGINS_PER_USER: usize = 20;

const PAGE: i64 = 200;

pub fn issue(conn: &mut Conn, user: User, expires_at: Millis) -> QueryResult<Login> {
    let own = tokens::table.filter(tokens::user_id.eq(user.id.as_str()));
    let held: Vec<String> = own.select(tokens::hash).order(tokens::expires_at.desc()).load(conn)?;
    if let Some(surplus) = held.get(LOGINS_PER_USER - 1..).filter(|surplus| !surplus.is_empty()) {
        diesel::delete(tokens::table.filter(tokens::hash.eq_any(surplus))).execute(conn)?;
        outbox::post(conn, &user.id, GATEWAYS)?;
    }
    let token = new_token();
    let row =
        (tokens::hash.eq(digest(&token)), tokens::user_id.eq(user.id.as_str()), tokens::expires_at.eq(expires_at));
    diesel::insert_into(tokens::table).values(row).execute(conn)?;
    Ok(Login { token, user, recovery_code: None })
}

/// Whose token this is, and when it runs out, if it has not yet.
pub fn holder(conn: &mut Conn, hash: &str, now: Millis) -> QueryResult<Option<(User, Millis)>> {
    let valid = tokens::table.inner_join(users::table).filter(tokens::hash.eq(hash).and(tokens::expires_at.gt(now)));
    let found: Option<(Row, Millis)> = valid.select((users::all_columns, tokens::expires_at)).first(conn).optional()?;
    found.map(|(row, expires_at)| Ok((row.read()?.user, expires_at))).transpose()
}

pub fn extend(conn: &mut Conn, hash: &str, expires_at: Millis) -> QueryResult<()> {
    diesel::update(tokens::table.find(hash)).set(tokens::expires_at.eq(expires_at)).execute(conn).map(drop)
}

/// Ends a login, if it is this user's, and says whether it was.
pub fn revoke(conn: &mut Conn, user: &UserId, hash: &str) -> QueryResult<bool> {
    match diesel::delete(tokens::table.find(hash).filter(tokens::user_id.eq(user.as_str()))).execute(conn)? {
        0 => Ok(false),
        _ => revoked(conn, user).map(|()| true),
    }
}

pub fn revoke_all(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    diesel::delete(tokens::table.filter(tokens::user_id.eq(user.as_str()))).execute(conn)?;
    revoked(conn, user)
}

fn revoked(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    note_logged_out(conn, user.as_str())?;
    outbox::post(conn, user, GATEWAYS)
}

fn note_logged_out(conn: &mut Conn, user: &str) -> QueryResult<()> {
    let row = logged_out::user_id.eq(user);
    both!(conn, |c| diesel::insert_into(logged_out::table).values(row).on_conflict_do_nothing().execute(c)).map(drop)
}

/// Deletes a page of the logins that have run out, and says whether there were any. Needs a transaction.
pub fn forget_some_expired(conn: &mut Conn, now: Millis) -> QueryResult<bool> {
    let expired = tokens::table.filter(tokens::expires_at.le(now));
    let page: Vec<String> = expired.order(tokens::expires_at).limit(PAGE).select(tokens::hash).load(conn)?;
    let mut users: Vec<String> =
        diesel::delete(expired.filter(tokens::hash.eq_any(&page))).returning(tokens::user_id).load(conn)?;
    users.sort();
    users.iter().try_for_each(|user| note_logged_out(conn, user))?;
    Ok(!page.is_empty())
}
