//! Who is online. Each change returns the channels that show it.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use warren_engine::text::fold;
use warren_protocol::{Channel, User, UserId};
use warren_store::{Conn, both, column};

use super::{all, lists, lobby_online as online, lobby_presence as presence, tables};

const SHOWN: i64 = 200;

/// Also for someone who is online under another name.
pub fn arrive(conn: &mut Conn, user: &User) -> QueryResult<Vec<Channel>> {
    let name_key: String = fold(&user.name).bytes().map(|byte| format!("{byte:02x}")).collect();
    let shown = (online::name_key.eq(&name_key), online::holder.eq(column::json(user)?));
    let row = (online::user_id.eq(user.id.as_str()), shown.clone());
    both!(conn, |c| diesel::insert_into(online::table)
        .values(row)
        .on_conflict(online::user_id)
        .do_update()
        .set(shown)
        .execute(c))?;
    changed(conn, &user.id)
}

/// For someone who has left one gateway, and may still be on another.
pub fn leave(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Channel>> {
    let connected = exists(presence::table.filter(presence::user_id.eq(user.as_str())));
    match diesel::delete(online::table.find(user.as_str()).filter(not(connected))).execute(conn)? {
        0 => Ok(Vec::new()),
        _ => changed(conn, user),
    }
}

fn changed(conn: &mut Conn, user: &UserId) -> QueryResult<Vec<Channel>> {
    // An open table is listed only while its host is online.
    let hosted = tables::has_listed(conn, user)?.then(Channel::tables);
    let channels: Vec<_> = [Channel::online()].into_iter().chain(hosted).collect();
    channels.iter().try_for_each(|list| lists::changed(conn, list))?;
    Ok(channels)
}

/// The first by name.
pub fn first(conn: &mut Conn) -> QueryResult<Vec<User>> {
    online::table.order(online::name_key).limit(SHOWN).select((online::user_id, online::holder)).load(conn).map(all)
}

pub fn count(conn: &mut Conn) -> QueryResult<i64> {
    online::table.count().get_result(conn)
}
