//! Changes to users that some service has yet to acknowledge.

use diesel::prelude::*;
use warren_protocol::accounts::UserChanged;
use warren_protocol::{Route, UserId, random_id};
use warren_store::{Conn, column};

use super::{accounts_outbox as outbox, accounts_users, admin, users};
use crate::notifier::EVERYONE;

const PAGE: i64 = 32;
/// Nothing comes after a deletion.
const DELETED: i64 = i64::MAX;

pub struct PendingChange {
    pub id: String,
    pub user: UserId,
}

/// Gives a user a new version, and has every service told of it.
pub fn announce(conn: &mut Conn, user: &UserId) -> QueryResult<()> {
    let raised = accounts_users::version.eq(accounts_users::version + 1);
    diesel::update(accounts_users::table.find(user.as_str())).set(raised).execute(conn)?;
    post(conn, user, EVERYONE)
}

pub fn post(conn: &mut Conn, user: &UserId, recipients: &[Route]) -> QueryResult<()> {
    let id = random_id();
    for to in recipients {
        let row = (outbox::recipient.eq(to.queue()), outbox::id.eq(&id), outbox::user_id.eq(user.as_str()));
        diesel::insert_into(outbox::table).values(row).execute(conn)?;
    }
    Ok(())
}

pub fn waiting(conn: &mut Conn, to: &Route) -> QueryResult<Vec<PendingChange>> {
    let theirs = outbox::table.filter(outbox::recipient.eq(to.queue()));
    let rows = theirs.select((outbox::id, outbox::user_id)).limit(PAGE).load(conn)?;
    rows.into_iter().map(|(id, user)| Ok(PendingChange { id, user: column::parse(user)? })).collect()
}

pub fn version(conn: &mut Conn, user: &UserId) -> QueryResult<i64> {
    let version = accounts_users::table.find(user.as_str()).select(accounts_users::version).first(conn).optional()?;
    Ok(version.unwrap_or(DELETED))
}

/// A user's version and state. The version is read first, so that it never vouches for an older state.
pub fn current(conn: &mut Conn, id: &UserId) -> QueryResult<(i64, UserChanged)> {
    let version = version(conn, id)?;
    let change = match users::by_id(conn, id)?.map(|account| account.user) {
        Some(user) => {
            let row = accounts_users::table.find(id.as_str());
            let password_changes = row.select(accounts_users::password_changes).first(conn).optional()?.unwrap_or(0);
            let banned = admin::is_banned(conn, &user)?;
            UserChanged { user: user.id, name: Some(user.name), guest: user.guest, banned, password_changes }
        }
        None => UserChanged { user: id.clone(), name: None, guest: false, banned: false, password_changes: 0 },
    };
    Ok((version, change))
}

pub fn remove(conn: &mut Conn, to: &Route, id: &str) -> QueryResult<()> {
    diesel::delete(outbox::table.find((to.queue(), id))).execute(conn).map(drop)
}

/// Drops all but `kept` of the changes that wait for a recipient.
pub fn trim(conn: &mut Conn, to: &Route, kept: i64) -> QueryResult<()> {
    let theirs = || outbox::table.filter(outbox::recipient.eq(to.queue()));
    let surplus: Option<String> = theirs().select(outbox::id).order(outbox::id).offset(kept).first(conn).optional()?;
    surplus.map_or(Ok(()), |first| diesel::delete(theirs().filter(outbox::id.ge(first))).execute(conn).map(drop))
}
