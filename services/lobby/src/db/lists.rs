//! The versions of the lists that everyone asks for.

use diesel::prelude::*;
use warren_protocol::Channel;
use warren_store::Conn;

use super::lobby_lists as lists;

/// A list is named after its channel.
pub fn version(conn: &mut Conn, list: &Channel) -> QueryResult<i64> {
    lists::table.find(list.as_str()).select(lists::version).first(conn)
}

/// Belongs in the transaction that changes the list.
pub fn changed(conn: &mut Conn, list: &Channel) -> QueryResult<()> {
    diesel::update(lists::table.find(list.as_str()))
        .set(lists::version.eq(rand::random::<i64>()))
        .execute(conn)
        .map(drop)
}
