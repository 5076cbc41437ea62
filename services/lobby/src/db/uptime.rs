//! The uptime clock, which the gateways' reports drive.

use diesel::prelude::*;
use warren_protocol::Millis;
use warren_store::Conn;

use super::lobby_uptime as clock;
use crate::SECOND;
use crate::uptime::Uptime;

pub fn read(conn: &mut Conn) -> QueryResult<Uptime> {
    clock::table.select((clock::heard_at, clock::total, clock::unbroken)).first(conn)
}

/// Notes that a gateway has been heard from, at most once a second.
pub fn advance(conn: &mut Conn, now: Millis) -> QueryResult<()> {
    let old = read(conn)?;
    let new = old.heard(now);
    if (new.heard_at - old.heard_at).abs() >= SECOND {
        let reading = (clock::heard_at.eq(new.heard_at), clock::total.eq(new.total), clock::unbroken.eq(new.unbroken));
        diesel::update(clock::table).set(reading).execute(conn)?;
    }
    Ok(())
}
