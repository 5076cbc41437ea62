//! Changes to users that some service has yet to acknowledge.

use diesel::prelude::*;
use warren_protocol::{Route, UserId, random_id};
use warren_store::{Conn, column};

use super::{accounts_outbox as outbox, accounts_users as users};

const PAGE: i64 = 32;

pub struct PendingChange {
    pub id: String,
    pub user: UserId,
    /// The name as it is when the change is sent, so that a late change never carries an old name.
    pub name: Option<String>,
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
    let theirs = outbox::table.left_join(users::table).filter(outbox::recipient.eq(to.queue()));
    let rows = theirs.select((outbox::id, outbox::user_id, users::name.nullable())).limit(PAGE).load(conn)?;
    rows.into_iter().map(|(id, user, name)| Ok(PendingChange { id, user: column::parse(user)?, name })).collect()
}

pub fn remove(conn: &mut Conn, to: &Route, id: &str) -> QueryResult<()> {
    diesel::delete(outbox::table.find((to.queue(), id))).execute(conn).map(drop)
}
