//! The key that this server signs pushes with.

use diesel::prelude::*;
use warren_store::{Conn, both};

use super::notices_keys as keys;

const VAPID: &str = "vapid";

pub fn find(conn: &mut Conn) -> QueryResult<Option<String>> {
    keys::table.find(VAPID).select(keys::pkcs8).first(conn).optional()
}

/// Stores a key unless another replica was first, and gives the one that stands.
pub fn propose(conn: &mut Conn, pkcs8: &str) -> QueryResult<String> {
    let row = (keys::name.eq(VAPID), keys::pkcs8.eq(pkcs8));
    both!(conn, |c| diesel::insert_into(keys::table).values(row).on_conflict_do_nothing().execute(c))?;
    find(conn)?.ok_or(diesel::NotFound)
}
